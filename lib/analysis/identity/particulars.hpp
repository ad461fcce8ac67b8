#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "record/record.hpp"

namespace kifu {

/// What a record says, beside its moves, about which game it is.
struct Particulars {
  static Particulars of(const Record& record);
  bool operator==(const Particulars&) const = default;
  std::uint64_t digest() const;
  /// What each of the copies in `notes` has said.
  std::vector<Particulars> of_merged_copies() const;

  /// Without ranks and titles; empty where the player is not known.
  std::array<std::string, 2> players;
  std::optional<Date> date;
  /// The time of day at which it started.
  std::optional<int> minute;
  /// Who plays first from a Go position that is set up.
  std::optional<Color> to_play;
  /// The lines in which a merge has noted other players or dates, without their sources.
  std::string notes;
};

}  // namespace kifu
