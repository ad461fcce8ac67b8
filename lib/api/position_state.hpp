#pragma once

#include <variant>

#include "kifu/position.hpp"
#include "record/node_positions.hpp"

namespace kifu::detail {

struct GoState : go::KeptPosition {
  go::Suicide suicide = go::Suicide::forbidden;
  go::Move last;

  /// A board to play on. It is this thread's, and holds the position until the next call.
  go::Board& board() const;
};

struct ShogiState {
  shogi::Position position;
  bool has_handicap;
  shogi::Move last;
};

struct PositionState {
  std::variant<GoState, ShogiState> value;
};

Position position_of(PositionState state);
/// Throws `IllegalMove` if there is none.
Position legal_position(std::optional<Position> position);

/// The positions of a record, which must outlive it.
class GamePositions {
 public:
  explicit GamePositions(const Record& record);

  /// Nothing if the node is illegal, or the record is not whole.
  std::optional<Position> after(NodeId node) const;

 private:
  const Record& record_;
  std::optional<go::NodePositions> go_;
  std::vector<std::optional<shogi::KeptPosition>> shogi_;
};

/// The text of a record that starts from a position.
std::string record_starting_from(const Position& start);

}  // namespace kifu::detail
