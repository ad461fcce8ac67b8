#include "api/page/page_search.hpp"

#include <fmt/ranges.h>

#include "analysis/mate/missed_mates.hpp"
#include "analysis/problems/posed_problems.hpp"
#include "record/rules/words.hpp"
#include "render/check_answers.hpp"
#include "render/game_words.hpp"
#include "render/go_answers.hpp"
#include "render/line_words.hpp"
#include "render/mate_answers.hpp"
#include "render/report/words.hpp"

namespace kifu {
namespace {

using Sentences = std::vector<std::string>;

Sentences missed_mates_in(const LoadedGame& game, Language language) {
  expect_legal_start(game);
  Sentences sentences;
  for (const Finding& finding : game.findings) {
    if (finding.rule == &rules::missed_mate)
      sentences.push_back(say_in(language, {"Move {}: {}", "{}手目: {}"}, finding.move.value_or(0), finding.worded()));
  }
  if (sentences.empty())
    sentences.push_back(
        say_in(language, {"No missed mate of up to {} moves was found.", "{}手以内の詰み逃しは見つかりませんでした。"},
               shogi::longest_short_mate));
  if (std::ranges::count(game.findings, &rules::undecided, &Finding::rule) > 0)
    sentences.push_back(
        say_in(language, {"Some positions were too hard to decide.", "判定できなかった局面もあります。"}));
  if (!game.replay.is_main_line_legal())
    sentences.push_back(
        say_in(language, {"The search stopped at the illegal move.", "不正な手より先は調べていません。"}));
  return sentences;
}

Sentences count_in(const LoadedGame& game, const GameSheet& sheet, Language language) {
  expect_countable(game);
  if (can_be_counted(game)) return sheet.count_lines;
  const Result& result = game.record.info.result;
  if (result.ending == Ending::unknown)
    return {say_in(language, {"Not counted: the record has too few moves for a finished game.",
                              "手数が少なく、終局していないため数えられません。"})};
  return {say_in(
      language,
      {"Not counted: the game was not played to the end ({}).", "最後まで打たれていないため数えられません（{}）。"},
      result_words(game.record))};
}

void add_solution(Sentences& sentences, const LoadedGame& problem, Language language) {
  const auto add = [&](const Phrase& verdict, const Sentences& moves) {
    sentences.push_back(say_in(language, {"Solver: {}", "解答: {}"}, verdict));
    if (!moves.empty()) sentences.push_back(fmt::format("{}", fmt::join(moves, " ")));
  };
  if (problem.record.game == GameKind::go) {
    go::LifeSolver solver;
    const LifeSolution solution = solve_life(problem, {}, solver);
    return add(verdict_in_words(solution), go_line_words(problem.record.go.size, solution.plays(), language));
  }
  shogi::MateSolver solver;
  const MateSolution solution = solve_mate(problem, {.wants_shortest = true}, solver);
  add(verdict_in_words(solution), in_ki2(solution.line.positions[solution.index], solution.answer.line));
}

void add_checks(Sentences& sentences, const LoadedGame& problem, Language language) {
  for (const ProblemCheck& check : check_problems(problem, {})) {
    const Unchecked reason = check.unchecked.value_or(Unchecked::out_of_nodes);
    const Words why = reason == Unchecked::out_of_nodes ? Words{"the search reached its limit", "探索の上限に達した"}
                                                        : words_for(reason);
    sentences.push_back(say_in(language, {"Check of the problem: {}", "問題の検査: {}"}, verdict_in_words(check, why)));
    for (const Defect& defect : check.defects) sentences.push_back(defect_in_words(defect, language));
  }
}

std::string refusal_in_words(const Unsolvable& refusal, Language language) {
  return say_in(language, {"No answer: {}.", "答えを出せません: {}。"}, refusal.reason);
}

Sentences solutions_of(const LoadedGame& game, Language language) {
  Sentences sentences;
  for_each_problem(game, [&](const LoadedGame& problem, int number, int /*variation*/) {
    if (number > 0) sentences.push_back(say_in(language, word::problem, number));
    try {
      add_solution(sentences, problem, language);
      add_checks(sentences, problem, language);
    } catch (const Unsolvable& refusal) {
      sentences.push_back(refusal_in_words(refusal, language));
    }
  });
  return sentences;
}

}  // namespace

PageSearch search_for(const LoadedGame& game) {
  const bool is_go = game.record.game == GameKind::go;
  if (!problems_posed_by(game.replay).empty()) return PageSearch::solve;
  return is_go ? PageSearch::count : PageSearch::missed_mates;
}

std::string_view name_of(PageSearch search) {
  constexpr std::array<std::string_view, 3> names{"findMissed", "count", "solve"};
  return names.at(static_cast<std::size_t>(search));
}

Sentences answers_of(PageSearch search, const LoadedGame& game, const GameSheet& sheet, Language language) {
  try {
    if (search == PageSearch::solve) return solutions_of(game, language);
    return search == PageSearch::count ? count_in(game, sheet, language) : missed_mates_in(game, language);
  } catch (const Unsolvable& refusal) {
    return {refusal_in_words(refusal, language)};
  }
}

}  // namespace kifu
