#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>

namespace kifu {

/// One for each row of the table in lint/rules.cpp, in its order.
enum class RuleId : std::uint8_t {
  turn_order,
  ambiguous_move,
  illegal_move,
  illegal_drop,
  illegal_promotion,
  dead_piece,
  double_pawn,
  king_in_check,
  pawn_drop_mate,
  perpetual_check,
  piece_count,
  king_count,
  missing_piece,
  impossible_position,
  play_after_end,
  bad_declaration,
  move_number,
  clock_mismatch,
  occupied_point,
  off_board,
  ko,
  suicide,
  superko,
  double_move,
  no_liberties,
  handicap_mismatch,
  score_mismatch,
  syntax,
  limit,
  recorded_foul,
  result_mismatch,
  bad_header,
  encoding,
  damaged_text,
  unsupported_game,
  nonstandard,
  duplicate_game,
};
inline constexpr std::size_t rule_count = static_cast<std::size_t>(RuleId::duplicate_game) + 1;

class RuleSelection {
 public:
  bool has(RuleId rule) const { return rules_[static_cast<std::size_t>(rule)]; }
  void set(RuleId rule, bool on) { rules_[static_cast<std::size_t>(rule)] = on; }

 private:
  std::bitset<rule_count> rules_;
};

}  // namespace kifu
