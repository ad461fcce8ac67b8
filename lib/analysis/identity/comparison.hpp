#pragma once

#include "analysis/identity/game_trace.hpp"
#include "base/language.hpp"

/// How the main lines of two records differ.
namespace kifu {

enum class Relation : std::uint8_t { best, same, shorter, reordered, altered };

/// The English is the name in JSON and CSV.
constexpr Words words_for(Relation relation) {
  constexpr std::array<Words, 5> words{Words{"best", "最良"},
                                       {"same", "同一"},
                                       {"shorter", "途中まで"},
                                       {"reordered", "手順前後"},
                                       {"altered", "異同あり"}};
  return words[static_cast<std::size_t>(relation)];
}
constexpr std::string_view name_of(Relation relation) { return words_for(relation).english; }

/// How a copy stands to an original.
struct Comparison {
  /// What turns the copy as the original lies.
  go::Symmetry symmetry{0};
  bool has_same_start = false;
  /// How many moves they share from the start on.
  std::size_t shared = 0;
  Relation relation = Relation::altered;
};

/// For any two games of one kind, under the symmetry that makes them most alike.
Comparison compare(const GameTrace& original, const GameTrace& copy);

}  // namespace kifu
