#include "analysis/review/schedule.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include "analysis/review/game_review.hpp"
#include "analysis/review/game_searcher.hpp"
#include "analysis/review/suspects.hpp"

namespace kifu {
namespace {

constexpr std::size_t round_count = 3;
using RoundNodes = std::array<std::uint64_t, round_count>;

/// They depend on the mean alone, so that all games search their openings alike.
RoundNodes nodes_of_rounds(std::uint64_t mean) {
  // With one visit, KataGo names no move.
  return {std::min(mean, std::max<std::uint64_t>(2, mean / 5)), mean + (mean + 3) / 4, mean * 4};
}

std::set<std::size_t> all_positions_of(const GameSearcher& searcher) {
  std::set<std::size_t> positions;
  while (positions.size() < searcher.positions()) positions.insert(positions.end(), positions.size());
  return positions;
}

/// What the rounds have found in one game. The budget is charged with the nodes that were asked for, even where another
/// game has paid for them, so that no game's review depends on another's.
class Rounds {
 public:
  /// Makes the first round.
  Rounds(const Replay& game, const GameSearcher& searcher, std::uint64_t mean)
      : game_{game},
        searcher_{searcher},
        nodes_{nodes_of_rounds(mean)},
        budget_{mean * searcher.positions()},
        findings_(searcher.positions()) {
    search(all_positions_of(searcher), 0);
  }

  /// Spends that part of what is left on the two positions of each of the most suspect moves.
  void deepen_suspects(std::size_t round, double part) {
    search(ends_to_deepen(suspects_in(review()), round, part), round);
  }

  /// Beside a deepened position, a move can look bad only because the other search saw less. That one is deepened too.
  void deepen_uneven_faults(std::size_t round) {
    constexpr int most_passes = 4;
    for (int pass = 0; pass < most_passes; ++pass) {
      std::vector<std::size_t> faults = uneven_faults();
      std::erase_if(faults, [&](std::size_t move) { return std::max(round_at(move), round_at(move + 1)) != round; });
      const std::set<std::size_t> positions = ends_to_deepen(faults, round, 1);
      if (positions.empty()) return;
      search(positions, round);
    }
  }

  /// Where the budget has not reached, goes back to the shallower round. That can make the next move uneven, so the
  /// reach doubles, which keeps the passes few in any game.
  void give_up_uneven_faults() {
    for (std::size_t reach = 1;; reach *= 2) {
      const std::vector<std::size_t> faults = uneven_faults();
      if (faults.empty()) return;
      for (const std::size_t move : faults) {
        if (round_at(move) == round_at(move + 1)) continue;
        const std::size_t kept = std::min(round_at(move), round_at(move + 1));
        const std::size_t end = std::min(findings_.size(), move + 1 + reach);
        for (std::size_t position = move + 1 - std::min(move + 1, reach); position < end; ++position) {
          while (round_at(position) > kept) findings_[position].pop_back();
        }
      }
    }
  }

  std::vector<Assessment> deepest() const {
    std::vector<Assessment> assessments;
    assessments.reserve(findings_.size());
    for (const std::vector<RoundResult>& results : findings_) assessments.push_back(results.back().assessment);
    return assessments;
  }

 private:
  struct RoundResult {
    std::size_t round = 0;
    Assessment assessment;
  };

  std::size_t round_at(std::size_t position) const { return findings_[position].back().round; }
  GameReview review() const { return judge_moves(game_, deepest()); }

  /// The moves that are not sound by two searches of different rounds.
  std::vector<std::size_t> uneven_faults() const {
    const GameReview judged = review();
    std::vector<std::size_t> faults;
    for (std::size_t move = 0; move + 1 < findings_.size(); ++move) {
      if (judged.moves[move].grade != MoveClass::sound && round_at(move) != round_at(move + 1)) faults.push_back(move);
    }
    return faults;
  }

  /// The positions that bring the first of these moves to a round, as far as that part of the budget goes.
  std::set<std::size_t> ends_to_deepen(const std::vector<std::size_t>& moves, std::size_t round, double part) const {
    const std::uint64_t affordable = budget_ / nodes_[round];
    const auto most = static_cast<std::size_t>(std::ceil(static_cast<double>(affordable) * part));
    std::set<std::size_t> positions;
    for (const std::size_t move : moves) {
      std::vector<std::size_t> ends{move, move + 1};
      std::erase_if(ends, [&](std::size_t end) { return round_at(end) >= round || positions.contains(end); });
      if (positions.size() + ends.size() > most) break;
      positions.insert(ends.begin(), ends.end());
    }
    return positions;
  }

  void search(const std::set<std::size_t>& positions, std::size_t round) {
    budget_ -= positions.size() * nodes_[round];
    std::vector<Assessment> assessments = searcher_.search(positions, nodes_[round]);
    auto assessment = assessments.begin();
    for (const std::size_t position : positions) {
      if (round == 0 || !assessment->continuations.empty())
        findings_[position].push_back({round, std::move(*assessment)});
      ++assessment;
    }
  }

  const Replay& game_;
  const GameSearcher& searcher_;
  RoundNodes nodes_;
  std::uint64_t budget_;
  /// For each position, the rounds that have searched it, from the first.
  std::vector<std::vector<RoundResult>> findings_;
};

}  // namespace

std::vector<Assessment> assess_game(const Replay& game, const Schedule& schedule, const Assessor& assess,
                                    SharedOpenings& openings) {
  if (!game.has_played()) return {};
  // Days for one position, and far from overflowing the budget.
  constexpr std::uint64_t most_nodes = std::uint64_t{1} << 40;
  const std::uint64_t mean = std::clamp<std::uint64_t>(schedule.mean_nodes, 1, most_nodes);
  const GameSearcher searcher{game, schedule.candidates, assess, openings};
  if (schedule.is_even) return searcher.search(all_positions_of(searcher), mean);

  // What a round leaves of its part is for its uneven faults, and for the next round.
  constexpr std::array<double, round_count> parts{0, 0.4, 0.8};
  Rounds rounds{game, searcher, mean};
  for (std::size_t round = 1; round < round_count; ++round) {
    rounds.deepen_suspects(round, parts[round]);
    rounds.deepen_uneven_faults(round);
  }
  rounds.give_up_uneven_faults();
  return rounds.deepest();
}

}  // namespace kifu
