#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "record/assessment.hpp"

/// What kifu-review stores in a node. Users' files hold it, in the form that docs/reviewed-records.md gives.
namespace kifu {

struct ReviewNote {
  /// The name of its SGF property, and how its line in a shogi comment starts.
  static constexpr std::string_view sgf_key = "KFR";
  static constexpr std::string_view comment_start = "#kifu-review=";

  /// In the root: digests of what was assessed and of the record that was copied, and who assessed it.
  std::string game;
  std::string source;
  std::string engine;
  std::uint64_t mean_nodes = 0;

  /// Of the position after the node.
  std::optional<Assessment> assessment;
  /// In the first node of a variation that the review has added: a digest of its moves.
  std::string variation;
  /// A digest of each other property or comment line that the review has added to the node.
  std::vector<std::string> own;
};

/// Without the key or the start of the comment. Numbers read back exactly.
std::string to_string(const ReviewNote& note);
/// Nothing for a text that is damaged, or of a later version.
std::optional<ReviewNote> parse_review_note(std::string_view text);
std::optional<ReviewNote> review_note_in(const Property& property);

}  // namespace kifu
