#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "analysis/mate/proof_search.hpp"

namespace kifu::shogi {

enum class Answer : std::uint8_t { yes, no, open };

/// Answers questions about the positions of one mate problem, from one table. Its lengths are those of composers: a
/// block is futile, and does not count, if a piece can take it with check and mate as soon without using it.
class ProblemSearch {
 public:
  ProblemSearch(const Position& start, Color attacker, NodeBudget& budget);

  /// A question that takes more nodes stays open. Asked again, it goes on where it was.
  void allow(std::uint64_t nodes) { allowance_ = nodes; }

  /// At any length, without coming back to an earlier position.
  Answer mates(const Position& position, std::span<const mate::MateBoard> earlier = {});
  Answer mates_within(const Position& position, int moves);
  /// Whether a defence is futile, or mated within so many moves, itself included.
  Answer loses_within(const Position& position, Move defence, int moves);
  bool is_futile(const Position& position, Move defence, int moves);
  /// Nothing if there is no mate, or its length stays open.
  std::optional<int> length_of(const Position& position);

  /// For a position whose length is `moves`: the checks that keep to it, or the defences that last as long. Open
  /// questions may leave some out.
  std::vector<Move> best_moves(const Position& position, int moves);
  /// Calls `visit` for each line of best moves, until that gives false.
  void for_each_best_line(const Position& position, int moves, const std::function<bool(std::span<const Move>)>& visit);

  std::vector<Move> checks_or_evasions(const Position& position) const;

 private:
  mate::Knowledge search(int within);
  bool extend(std::vector<Move>& line, const Position& position, int moves,
              const std::function<bool(std::span<const Move>)>& visit);

  Color attacker_;
  NodeBudget& budget_;
  std::uint64_t allowance_ = 0;
  mate::ProofSearch search_{mate::ProofTable::usual_capacity};
};

inline Position after(Position position, Move move) {
  position.play(move);
  return position;
}

}  // namespace kifu::shogi
