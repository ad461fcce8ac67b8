#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "record/format.hpp"
#include "record/go_walk.hpp"
#include "record/shogi_walk.hpp"

namespace kifu {

/// What one walk through a record finds out. Rules look here first, and walk again only to report something. One thread
/// reuses one replay for game after game.
class Replay {
 public:
  /// The last legal position of the main line of a shogi game.
  struct LineEnd {
    shogi::Position position;
    NodeId last_move = root_node;
    int moves = 0;
    /// How often the position has stood, and whether any of the line has stood four times.
    int occurrence = 1;
    bool has_repeated = false;
  };

  /// Notes in the record which fouls its comments allow, and corrects its winner where a recorded foul shows who really
  /// lost. All three arguments must outlive the results.
  void run(Record& record, std::string_view text, const Format& format);
  /// Forgets the last game, for a record that was not read whole.
  void skip() { has_played_ = false; }

  const Record& record() const { return *record_; }
  std::string_view text() const { return text_; }
  const Format& format() const { return *format_; }

  /// Whether the record was whole and had a start that can be played from, so that its moves were played.
  bool has_played() const { return has_played_; }
  bool is_main_line_legal() const { return first_unplayed_ == no_node; }
  /// The node whose foul ends the main line, if one does.
  NodeId first_unplayed() const { return first_unplayed_; }
  bool has_fouls() const { return faults_ != 0; }
  /// Whether some line has that foul, allowed or not.
  bool has(go::Fault fault) const { return (faults_ & bit_of(fault)) != 0; }
  bool has(shogi::Fault fault) const { return (faults_ & bit_of(fault)) != 0; }

  // Shogi.
  /// The start position breaks a rule, even if a comment allows that.
  bool has_faulty_start() const { return has_faulty_start_; }
  /// The move of a node that was played; otherwise one with no destination.
  shogi::Move move_at(NodeId node) const { return moves_[node]; }
  const LineEnd& line_end() const { return line_end_; }
  /// The first node of the main line, perhaps the root, that was played only because a comment allows it.
  NodeId first_allowed_foul() const { return first_allowed_foul_; }
  bool has_passes() const { return has_passes_; }
  /// False if the colours alternate in all the Go moves that were played.
  bool may_have_double_move() const { return may_have_double_move_; }
  /// Whether some line may go on after an ending or a fourfold repetition.
  bool may_go_on_after_end() const { return may_go_on_after_end_; }

  // Go.
  /// The last legal position of the main line.
  go::Board final_board() const;

 private:
  struct GoVisitor;
  struct ShogiVisitor;

  static constexpr std::uint32_t bit_of(auto fault) { return 1U << static_cast<unsigned>(fault); }
  void walk();
  void check_shogi_start();

  Record* record_ = nullptr;
  std::string_view text_;
  const Format* format_ = nullptr;
  bool has_played_ = false;
  NodeId first_unplayed_ = no_node;
  std::uint32_t faults_ = 0;

  bool has_faulty_start_ = false;
  bool has_passes_ = false;
  bool may_have_double_move_ = false;
  bool may_go_on_after_end_ = false;
  NodeId first_allowed_foul_ = no_node;
  std::vector<shogi::Move> moves_;
  LineEnd line_end_;
  History history_;
  go::Board board_;
};

}  // namespace kifu
