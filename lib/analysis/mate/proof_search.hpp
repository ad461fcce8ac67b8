#pragma once

#include <span>
#include <vector>

#include "analysis/mate/plays.hpp"
#include "analysis/mate/proof_table.hpp"
#include "analysis/mate/search_path.hpp"
#include "base/node_budget.hpp"

namespace kifu::shogi::mate {

/// Depth-first proof-number search (df-pn) for a mate by checks, after Nagai and Imai. Thresholds are widened on cycles
/// as in Kishimoto's threshold controlling algorithm, and results by repetition are stored with their path.
class ProofSearch {
 public:
  /// No longer mate is looked for.
  static constexpr Length longest_mate = 3999;

  explicit ProofSearch(std::size_t table_capacity) : table_{table_capacity} {}

  /// Forgets all that it has learned. The search lets no avoided board come up, whatever the hands, and does not try
  /// the banned moves in this position.
  void start(const MateBoard& board, std::span<const MateBoard> avoided = {}, std::span<const Move> banned = {});
  /// Goes to another position with the same pieces, and keeps what it has learned. The earlier ones must not come back.
  /// Once futile blocks have been left out, every known length may be such a one.
  void move_to(const MateBoard& board, std::span<const MateBoard> earlier, bool skips_futile_blocks);
  /// Whether the present position is a mate within so many moves. It stays open if the budget runs out.
  Knowledge search(Length within, NodeBudget& budget);

  // For reading off a line.
  const MateBoard& board() const { return board_; }
  struct Option {
    Play play;
    Knowledge knowledge;
  };
  /// The plays of the present position, with what is known of each without a search.
  std::vector<Option> options(Length within);
  void go_on(Play play);
  void go_back(Play play);

 private:
  struct Child {
    Play play;
    /// It is not looked at until the child before it has failed.
    bool waits = false;
    bool is_new = true;
    Knowledge knowledge;
    Repetitions repetitions;
    ProofTable::Index entry = ProofTable::none;
    std::uint64_t key = 0;
  };

  /// In the terms of the side to move: the number that it wants to bring to 0, and the other.
  struct Numbers {
    Number own = infinite;
    Number other = 0;
  };

  struct Frame {
    std::size_t first_child = 0;
    std::size_t best = 0;
    Surroundings surroundings;
    ProofTable::Index entry = ProofTable::none;
    Length within = 0;
    bool is_attacker = true;
    /// The children that lead to the same positions, of whose numbers only the greatest counts.
    std::uint64_t overlapping = 0;
    Numbers numbers;
    Number second_best = infinite;
    /// The part of `numbers.other` that the best child does not change.
    Number beside_best = 0;
    Numbers limits;
    /// How many cycles have been met that no new position has made up for, at the start.
    int cycles_before = 0;
    bool is_fresh = true;
    std::uint64_t nodes_before = 0;
  };

  std::span<Child> children_of(const Frame& frame) { return std::span{children_}.subspan(frame.first_child); }
  static Numbers numbers_of(const Frame& frame, const Knowledge& knowledge);

  Surroundings list_plays(Length within);
  void enter(Length within, Numbers limits, NodeBudget& budget);
  bool list_children(Frame& frame);
  bool look_up(const Frame& frame, Child& child);
  bool recall(Child& child, Hand hand, Length within) const;
  std::size_t wake_followers(Frame& frame, std::size_t index);
  void weigh(Frame& frame);
  bool goes_on(const Frame& frame) const;
  void descend(Frame& frame, NodeBudget& budget);
  void note_overlap(const Child& child);
  Child conclude(Frame& frame);
  void conclude_win(const Frame& frame, Child& result);
  void conclude_loss(const Frame& frame, Child& result);
  void store_repetition(const Child& result, std::uint8_t work);
  Child leave(const NodeBudget& budget);

  MateBoard board_;
  ProofTable table_;
  SearchPath path_;
  std::size_t root_depth_ = 0;
  std::vector<Move> banned_;
  std::vector<Frame> frames_;
  std::vector<Child> children_;
  std::vector<Play> plays_;
  int cycles_ = 0;
  bool skips_futile_blocks_ = false;
};

}  // namespace kifu::shogi::mate
