#pragma once

#include <map>
#include <string>

#include "analysis/names/tagger.hpp"
#include "record/record.hpp"
#include "render/rows.hpp"

namespace kifu {

/// How often each tag occurs, in all and for each player.
class TagStatistics {
 public:
  /// With players, as `--player` gives them, only their moves count.
  explicit TagStatistics(std::span<const std::string> only_players = {}) : only_players_{only_players} {}

  /// Tags a game and counts its moves.
  void add(const Record& record, go::Tagger& tagger);
  /// Adds the counts of the other, and empties it.
  void take_over(TagStatistics& other);
  /// Only the tags in `wanted`, unless it is empty.
  std::string render(RowFormat format, Language language, go::TagSet wanted) const;

 private:
  struct Counts {
    std::uint64_t moves = 0;
    std::array<std::uint64_t, go::tag_count> as_name{};
    std::array<std::uint64_t, go::tag_count> in_all{};

    Counts& operator+=(const Counts& other);
  };

  static void render(std::string& out, const std::string* player, const Counts& counts, RowFormat format,
                     Language language, go::TagSet wanted);

  std::span<const std::string> only_players_;
  /// Games that do not name a player count under the empty name.
  std::map<std::string, Counts> players_;
};

}  // namespace kifu
