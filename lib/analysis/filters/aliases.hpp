#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "record/headers/player.hpp"

namespace kifu {

/// The one name to use for each spelling of a player.
class Aliases {
 public:
  /// From lines of a spelling and a name, as a spreadsheet saves them. Throws `std::invalid_argument`, whose text
  /// starts with the line.
  static Aliases parse(std::string_view table);

  bool empty() const { return by_plain_spelling_.empty(); }
  /// The player's text with the name replaced, and what stands around it kept. Empty if the table does not have it.
  std::string respell(const Player& player) const;

 private:
  struct Name {
    std::string text;
    std::size_t line;
  };

  void add(const std::string& spelling, const Name& name);
  std::string name_for(std::string_view spelling) const;

  std::unordered_map<std::string, Name> by_plain_spelling_;
  /// Empty where the table itself tells two forms of a name apart.
  std::unordered_map<std::string, std::string> by_folded_spelling_;
};

}  // namespace kifu
