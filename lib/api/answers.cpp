#include "analysis/count/game_count.hpp"
#include "api/parsed_game.hpp"
#include "document/solving/solutions.hpp"
#include "formats/format_table.hpp"
#include "run/jobs/query_reader.hpp"

namespace kifu {
namespace {

const LoadedGame& whole_game(const detail::ParsedGame& parsed) {
  if (!parsed.loaded().is_replayed) throw std::runtime_error{"the game could not be read in full; lint() says why"};
  return parsed.loaded();
}

/// A query is worth preparing once, since callers put the same one to game after game.
class PreparedSearch {
 public:
  explicit PreparedSearch(const FindOptions& options)
      : options_{options},
        query_{read_query({options.position, options.region, options.pattern, options.pieces, false}, all_formats())},
        search_{query_, {options.variations, options.swap_colors}} {}

  bool is_for(const FindOptions& other) const {
    const auto parts = [](const FindOptions& each) {
      return std::tie(each.position, each.region, each.pattern, each.pieces, each.variations, each.swap_colors);
    };
    return parts(options_) == parts(other);
  }
  std::optional<Hit> find(const Record& record) { return search_.find(record, false).hit; }

 private:
  FindOptions options_;
  Query query_;
  GameSearch search_;
};

Solution solution_of(const LoadedGame& problem, const SolveRequest& request, int variation) {
  if (problem.record.game == GameKind::shogi) {
    static thread_local shogi::MateSolver solver;
    const MateSolution found = solve_mate(problem, request, solver);
    return {std::string{name_of(found.verdict())}, found.plays(), found.nodes, variation};
  }
  static thread_local go::LifeSolver solver;
  const LifeSolution found = solve_life(problem, request, solver);
  return {std::string{name_of(found.answer.verdict)},
          found.plays(),
          found.nodes,
          variation,
          go::sgf_points(found.answer.moves),
          found.answer.has_every_move};
}

}  // namespace

std::optional<Match> Game::find(const FindOptions& query) const {
  static thread_local std::optional<PreparedSearch> latest;
  PreparedSearch& search = latest && latest->is_for(query) ? *latest : latest.emplace(query);
  const std::optional<Hit> hit = search.find(whole_game(*parsed_).record);
  return hit ? std::optional{Match{hit->variation, hit->move, hit->next}} : std::nullopt;
}

std::vector<Solution> Game::solve(const SolveOptions& options) const {
  if (options.move.value_or(0) < 0) throw std::invalid_argument{"moves count from 0"};
  const SolveRequest request{options.move, {options.nodes}, options.shortest, options.target};
  std::vector<Solution> solutions;
  for_each_problem(whole_game(*parsed_), [&](const LoadedGame& problem, int number, int variation) {
    try {
      solutions.push_back(solution_of(problem, request, variation));
    } catch (const Unsolvable&) {
      if (number == 0 || options.move || !options.target.empty()) throw;
      solutions.push_back({.verdict = "unknown", .variation = variation});
    }
  });
  return solutions;
}

std::vector<Soundness> Game::check(std::optional<std::uint64_t> nodes) const {
  std::vector<Soundness> answers;
  for (const ProblemCheck& found : check_problems(whole_game(*parsed_), {nodes})) {
    Soundness& answer =
        answers.emplace_back(Soundness{.verdict = std::string{found.verdict()},
                                       .length = found.length,
                                       .unchecked = std::string{found.unchecked ? name_of(*found.unchecked) : ""},
                                       .variation = found.place.variation,
                                       .nodes = found.nodes});
    for (const Defect& defect : found.defects)
      (is_fatal(defect.kind) ? answer.faults : answer.flaws)
          .push_back({std::string{words_for(defect.kind).english}, defect.finding.move, defect.line});
  }
  return answers;
}

Score Game::count() const {
  const LoadedGame& game = whole_game(*parsed_);
  if (game.record.game != GameKind::go) throw std::runtime_error{"only a game of Go can be counted"};
  expect_countable(game);
  const go::GameCount found = count_game(game.record.go);
  const std::optional<double> margin = margin_of(game.record.go, found, game.record.info.komi);
  if (!margin) return {go::sgf_points(found.dead), margin, found.is_sure};
  return {go::sgf_points(found.dead), margin, found.is_sure, *margin - found.may_fall, *margin + found.may_rise};
}

}  // namespace kifu
