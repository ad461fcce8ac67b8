#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "analysis/merge/outline.hpp"

namespace kifu {

/// What one node says under one key.
struct Saying {
  Loss kind;
  std::string key;
  /// Its values, or the lines of its text.
  std::vector<std::string> lines;
  /// Indexes into the properties of its record.
  std::vector<std::size_t> properties;

  Role role() const { return role_of(key); }
  /// A comment or the like, of which a node may have any amount.
  bool is_text() const { return is_one_of(key, {"", "C", "GC", "OUTSIDE"}); }
  /// A mark or a label, which a comment may speak of.
  bool is_markup() const { return is_one_of(key, {"CR", "MA", "SQ", "TR", "SL", "LB", "AR", "LN"}); }
  /// Whether it says all that the other says. A text must stand in it whole.
  bool holds(const Saying& other) const;
  /// For two values of one header: whether this is only a vaguer form of the other, as `?`, `1968` or `B+` can be.
  bool is_vaguer_than(const Saying& other) const;
};

using Sayings = std::vector<Saying>;

/// By node. The headers count as the root's, and the text of a shogi ending as that of the node before it, unless
/// `stands_apart` says that the ending is a variation.
std::map<NodeId, Sayings> sayings_of(const Replay& game, const Outline& outline,
                                     const std::function<bool(NodeId)>& stands_apart);

/// The one with the same kind and key; null if there is none.
const Saying* find_like(const Sayings& sayings, const Saying& wanted);

}  // namespace kifu
