#pragma once

#include <span>
#include <vector>

#include "analysis/life/life_table.hpp"
#include "analysis/life/move_scores.hpp"
#include "base/node_budget.hpp"

namespace kifu::go::life {

/// Depth-first proof-number search (df-pn) for life and death. A position that comes back is life, and such a result is
/// stored with its path. Each result has the zone that it depends on, so once a pass or a far move has been refuted,
/// only the moves in its zone are left to try: the relevance zones of Shih, Wu and others. A result also has the
/// numbers of ko threats that it holds for, so a search with other threats repeats only the lines with a ko.
class LifeSearch {
 public:
  /// Forgets all that it has learned. The fight must outlive its use.
  void start(Fight& fight);
  /// It stays open if the budget runs out. If any first moves are banned, so is a pass.
  Knowledge search(const Situation& root, NodeBudget& budget, Points banned = 0);
  /// The winner's moves and the loser's longest resistance, after a search that was decided.
  std::vector<Spot> line_from(Situation situation, Spot first);

 private:
  struct Child {
    std::uint64_t key = 0;
    /// In the terms of the parent.
    Number win = 1;
    Number loss = 1;
    Spot move = no_spot;
    std::int8_t threat_balance = 0;
    bool is_new = true;
  };

  struct Frame {
    Situation situation;
    Tactics tactics;
    Knowledge knowledge;
    std::uint64_t path_key = 0;
    std::size_t first_child = 0;
    std::size_t best = 0;
    Number second_best = infinite;
    Number win_limit = infinite;
    Number loss_limit = infinite;
    Spot last_move = no_spot;
    /// The move that refuted the latest child.
    Spot latest_answer = no_spot;
    /// The only moves that can still win.
    Points must_play = 0;
    bool is_pass_refuted = false;
    /// What a new pass counts once some move has failed.
    Number pass_after_failure = 1;
    /// The depth of the first position whose repetition the result rests on.
    std::size_t first_repeated = 0;
    std::uint32_t longest_resistance = 0;
    std::uint64_t nodes_before = 0;
  };

  /// A child's result, as its parent takes it in.
  struct Result {
    Knowledge knowledge;
    std::size_t first_repeated;
  };

  void enter(const Situation& situation, Spot last_move, Number win_limit, Number loss_limit, const NodeBudget& budget);
  bool is_left_to_try(const Frame& frame, const Child& child) const;
  void list_children(Frame& frame, const EyeRoom& room);
  std::optional<Result> recall(const Frame& frame, const Child& child) const;
  void take_in(Frame& frame, Child& child, const Result& result);
  void weigh(Frame& frame);
  static Balances balances_of(const Frame& frame);
  Result leave(const NodeBudget& budget);

  Fight* fight_ = nullptr;
  LifeTable table_;
  std::vector<Frame> frames_;
  std::vector<Child> children_;
  Points banned_ = 0;
  /// How many positions of the path have a key that ends so.
  std::array<std::uint8_t, 1024> on_path_{};
  /// By role and the move before, the move that last won.
  std::array<std::array<Spot, no_spot + 1>, 2> answers_{};
};

}  // namespace kifu::go::life
