#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "record/headers/player.hpp"

namespace kifu {

/// The one name to use for each spelling of a player.
class Aliases {
 public:
  /// From CSV lines of a spelling and a name. Throws `std::invalid_argument`, whose text starts with the line.
  static Aliases parse(std::string_view csv);

  bool empty() const { return names_.empty(); }
  /// The name with its spelling replaced, and any rank at its end kept. Empty if the table does not have it.
  std::string respell(const Player& player) const;

 private:
  struct Name {
    std::string text;
    std::size_t line;
  };

  void add(const std::string& spelling, const Name& name);

  /// By folded spelling.
  std::unordered_map<std::string, Name> names_;
};

}  // namespace kifu
