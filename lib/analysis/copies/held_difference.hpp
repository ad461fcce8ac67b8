#pragma once

#include "analysis/contents/places.hpp"
#include "analysis/copies/difference.hpp"

namespace kifu {

struct PlacedTranscript {
  const Transcript& transcript;
  const Places& places;
};

/// Adds the headers, times, comments and marks in which two records differ. The main lines have been compared.
void compare_holdings(const PlacedTranscript& first, const PlacedTranscript& second, Difference& difference);

}  // namespace kifu
