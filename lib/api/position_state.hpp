#pragma once

#include <variant>

#include "kifu/position.hpp"
#include "record/record.hpp"

namespace kifu::detail {

struct GoState {
  go::Board board;
  Color to_move;
  go::Suicide suicide;
  go::Move last;
};

struct ShogiState {
  shogi::Position position;
  bool has_handicap;
  shogi::Move last;
};

struct PositionState {
  std::variant<GoState, ShogiState> value;
};

/// The position after a node of a whole record. Throws `IllegalMove` if the walk does not get there.
Position position_at(const Record& record, NodeId node);
/// The text of a record that starts from a position.
std::string record_starting_from(const Position& start);

}  // namespace kifu::detail
