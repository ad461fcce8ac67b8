#pragma once

#include "analysis/contents/difference.hpp"
#include "analysis/contents/places.hpp"

namespace kifu {

struct PlacedTranscript {
  const Transcript& transcript;
  const Places& places;
};

/// Adds the headers, times, comments and marks in which two records differ. The main lines have been compared.
void compare_holdings(const PlacedTranscript& first, const PlacedTranscript& second, Difference& difference);

}  // namespace kifu
