#include "analysis/mate/mate_solver.hpp"

#include <algorithm>
#include <optional>

#include "analysis/mate/proof_search.hpp"

namespace kifu::shogi {
namespace {

using mate::Length;
using mate::ProofSearch;

/// Reads the line of a mate off the table, and searches again for what is not there.
class LineReader {
 public:
  LineReader(ProofSearch& search, NodeBudget& budget) : search_{search}, budget_{budget} {}

  /// With `is_exact`, no mate is shorter than `length`, and the defender must hold out as long. Nothing if the budget
  /// runs out. The search is left where it was.
  std::optional<std::vector<Move>> read(Length length, bool is_exact) {
    std::vector<mate::Play> plays;
    std::vector<Move> line;
    bool is_whole = false;
    while (const std::optional<ProofSearch::Option> next = choose(length, is_exact, is_whole)) {
      line.push_back(search_.board().as_move(next->play));
      search_.go_on(plays.emplace_back(next->play));
      length = is_exact ? static_cast<Length>(length - 1) : next->knowledge.length;
    }
    for (; !plays.empty(); plays.pop_back()) search_.go_back(plays.back());
    return is_whole ? std::optional{line} : std::nullopt;
  }

 private:
  using Options = std::vector<ProofSearch::Option>;

  /// The shortest for the attacker, and the longest for the defender, come first.
  Options proved_among(Options options) const {
    std::erase_if(options, [](const ProofSearch::Option& option) { return !option.knowledge.is_proved(); });
    const int sign = search_.board().to_move() == mate::attacker ? 1 : -1;
    std::ranges::stable_sort(options, {},
                             [sign](const ProofSearch::Option& option) { return sign * option.knowledge.length; });
    return options;
  }

  std::optional<ProofSearch::Option> choose(Length length, bool is_exact, bool& is_whole) {
    Options all = search_.options(length);
    is_whole = all.empty();
    if (is_whole) return std::nullopt;
    Options proved = proved_among(all);
    if (proved.empty() && search_.search(length, budget_).is_proved()) proved = proved_among(search_.options(length));
    if (!is_exact || search_.board().to_move() == mate::attacker || length == 2)
      return proved.empty() ? std::nullopt : std::optional{proved[0]};
    const auto shorter = static_cast<Length>(length - 3);
    std::ranges::copy_if(all, std::back_inserter(proved),
                         [](const auto& option) { return !option.knowledge.is_proved(); });
    for (const ProofSearch::Option& option : proved) {
      if (option.knowledge.is_proved() && option.knowledge.length <= shorter) continue;
      search_.go_on(option.play);
      const mate::Knowledge quicker = search_.search(shorter, budget_);
      search_.go_back(option.play);
      if (quicker.is_disproved()) return option;
    }
    return std::nullopt;
  }

  ProofSearch& search_;
  NodeBudget& budget_;
};

}  // namespace

MateSolver::MateSolver() : MateSolver{mate::ProofTable::usual_capacity} {}
MateSolver::MateSolver(std::size_t capacity) : search_{std::make_unique<ProofSearch>(capacity)} {}
MateSolver::~MateSolver() = default;

MateAnswer MateSolver::solve(const MateQuestion& question, NodeBudget& budget) {
  std::vector<mate::MateBoard> avoided;
  avoided.reserve(question.avoided.size());
  for (const Position& position : question.avoided) avoided.emplace_back(position, question.attacker);
  search_->start({question.position, question.attacker}, avoided, question.banned);
  const bool is_attackers_turn = question.position.to_move() == question.attacker;
  const auto bound_for = [is_attackers_turn](int moves) {
    return static_cast<Length>(moves - (moves + (is_attackers_turn ? 1 : 0)) % 2);
  };
  // Without a bound on the length, a search is mostly the quicker one, for both answers.
  mate::Knowledge known = budget.with_at_most(budget.left() / (question.longest ? 2 : 1), [&](NodeBudget& share) {
    return search_->search(bound_for(ProofSearch::longest_mate), share);
  });
  if (question.longest && (known.is_open() || (known.is_proved() && known.length > question.longest)))
    known = search_->search(bound_for(std::min<int>(*question.longest, ProofSearch::longest_mate)), budget);
  if (known.is_open() || (known.is_disproved() && known.length != mate::any_length && !question.longest)) return {};
  if (known.is_disproved()) return {MateVerdict::no_mate};
  if (question.line == MateQuestion::Line::none) return {MateVerdict::mate};

  LineReader reader{*search_, budget};
  std::optional<std::vector<Move>> line = reader.read(known.length, false);
  if (!line) return {};
  if (question.line == MateQuestion::Line::any) return {MateVerdict::mate, *line, known.length <= 1};
  Length length = known.length;
  while (length > 1 && (known = search_->search(static_cast<Length>(length - 2), budget)).is_proved())
    length = known.length;
  const bool is_exact = !known.is_open();
  std::optional<std::vector<Move>> shortest = is_exact ? reader.read(length, true) : std::nullopt;
  return {MateVerdict::mate, shortest ? *shortest : reader.read(length, false).value_or(*line), shortest.has_value()};
}

}  // namespace kifu::shogi
