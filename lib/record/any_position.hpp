#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "board/go/board.hpp"
#include "board/shogi/position.hpp"

namespace kifu {

namespace go {

/// What stands on a board at one moment. Unlike a `Board`, it is cheap to keep, and cannot be played on.
class Snapshot {
 public:
  explicit Snapshot(const Board& board, std::optional<Color> to_move = {});
  /// An empty board.
  explicit Snapshot(Size size)
      : size_{size}, stones_(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height)) {}

  Size size() const { return size_; }
  Stone at(Point point) const { return stones_.at(point.y * static_cast<std::size_t>(size_.width) + point.x); }
  void set(Point point, Stone stone) { stones_.at(point.y * static_cast<std::size_t>(size_.width) + point.x) = stone; }
  /// Row by row from the top left.
  const std::vector<Stone>& stones() const { return stones_; }
  /// A Go record need not say it.
  std::optional<Color> to_move() const { return to_move_; }
  /// As `Board::rows` gives them.
  std::string rows() const;

  bool operator==(const Snapshot&) const = default;

 private:
  Size size_;
  std::vector<Stone> stones_;
  std::optional<Color> to_move_;
};

}  // namespace go

/// A position of either game, as a value.
class AnyPosition {
 public:
  explicit AnyPosition(const shogi::Position& position) : value_{position} {}
  explicit AnyPosition(const go::Board& board, std::optional<Color> to_move = {})
      : value_{go::Snapshot{board, to_move}} {}

  /// SFEN without a move number, or the rows of a Go board. Baselines store a hash of it, so it must never change.
  std::string text() const;
  std::optional<Color> to_move() const;

  /// Calls `visitor` with a `shogi::Position` or a `go::Snapshot`.
  template <typename Visitor>
  decltype(auto) visit(Visitor&& visitor) const {
    return std::visit(std::forward<Visitor>(visitor), value_);
  }
  bool is_go() const { return std::holds_alternative<go::Snapshot>(value_); }
  /// For code that knows the game.
  const shogi::Position& as_shogi() const { return std::get<shogi::Position>(value_); }
  const go::Snapshot& as_go() const { return std::get<go::Snapshot>(value_); }

  /// Board, hands and turn. The box of a handicap game does not count.
  bool operator==(const AnyPosition& other) const;

 private:
  std::variant<shogi::Position, go::Snapshot> value_;
};

inline std::optional<std::string> text_of(const std::optional<AnyPosition>& position) {
  return position ? std::optional{position->text()} : std::nullopt;
}

}  // namespace kifu
