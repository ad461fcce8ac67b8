#pragma once

#include <array>
#include <mutex>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/language.hpp"
#include "record/format.hpp"
#include "record/record.hpp"

/// What `--player` means. A pattern is a whole name as `folded_name` gives it, in which `*` stands for any text.
namespace kifu {

/// Whether a pattern fits the player's text as written, or the name alone.
bool is_named(const Player& player, std::span<const std::string> patterns);
/// For each side, whether rows about its moves are wanted. With no patterns, both are.
std::array<bool, 2> chosen_sides(const Record& record, std::span<const std::string> patterns);

/// Finds out whether a name that was asked for is only a part of the names in the records.
class PlayerSearch {
 public:
  /// The names as the user wrote them.
  explicit PlayerSearch(std::span<const std::string> names);

  /// On any thread. Every game of a tree counts.
  void look_at(const Record& record, const Format* format);
  bool has_found_anyone() const;
  bool has_found_everyone() const;
  /// Lists who may have been meant by each name that nobody has. Empty if there is nobody to list.
  Phrase doubt() const;

 private:
  struct Wanted {
    std::string name;
    std::string pattern;
    bool is_found = false;
    /// The first in alphabetical order, so that threads do not change them.
    std::set<std::string> holders;
  };

  void look_at(const Player& player);

  mutable std::mutex mutex_;
  std::vector<Wanted> wanted_;
};

}  // namespace kifu
