#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kifu/position.hpp"

namespace kifu {

namespace detail {
class ParsedGame;
}

/// A place in the tree of a game: the start, a move, or in Go a node that only sets up stones or holds a comment. It
/// keeps its game alive, is cheap to copy, and is safe to use from several threads.
class [[gnu::visibility("default")]] Node {
 public:
  /// As `Position` spells it; empty if the node has none. An illegal shogi move whose origin is not known starts with
  /// `?`.
  std::string move() const;
  /// Who made the move.
  std::optional<Side> color() const;
  /// How many moves lead here, this one included.
  int number() const;
  /// False for an illegal move, and for all that follows one.
  bool is_legal() const;
  /// After the move. Throws `IllegalMove` unless the node `is_legal()`.
  Position position() const;

  std::string comment() const;
  /// How long the move took, where the record tells.
  std::optional<double> seconds() const;
  /// Of the position before the move, as `kifu-info --moves` gives it.
  std::optional<double> evaluation() const;
  /// The values of an SGF property other than a move, such as `LB`.
  std::vector<std::string> values(std::string_view property) const;

  std::optional<Node> parent() const;
  /// The first continues this line, and the others are variations.
  std::vector<Node> children() const;

  friend bool operator==(const Node& one, const Node& other) {
    return one.game_ == other.game_ && one.id_ == other.id_;
  }
  friend bool operator!=(const Node& one, const Node& other) { return !(one == other); }

 private:
  friend detail::Access;

  Node(std::shared_ptr<const detail::ParsedGame> game, std::uint32_t id) : game_{std::move(game)}, id_{id} {}

  std::shared_ptr<const detail::ParsedGame> game_;
  std::uint32_t id_;
};

}  // namespace kifu
