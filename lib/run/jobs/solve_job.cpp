#include "run/jobs/solve_job.hpp"

#include <tbb/enumerable_thread_specific.h>

#include "record/rules/words.hpp"
#include "render/check_answers.hpp"
#include "render/go_answers.hpp"
#include "render/headline.hpp"
#include "render/labels.hpp"
#include "render/mate_answers.hpp"
#include "run/jobs/engine_count.hpp"
#include "run/writing/outcome.hpp"

namespace kifu {
namespace {

using Task = SolveJob::Task;
/// How often each answer was given, for the summary.
using AnswerCounts = std::map<std::string_view, std::uint64_t>;

class SolveRun {
 public:
  SolveRun(const Run& run, const SolveJob& job)
      : job_{job}, style_{run.style_of(Stream::output)}, error_style_{run.style_of(Stream::error)} {
    if (job.engine && engines_.emplace(EngineSettings{*job.engine}, *job.limits.progress).game() != GameKind::go)
      throw UsageError{{"--engine takes KataGo here, and this one plays shogi",
                        "ここでは --engine に KataGo を指定してください。これは将棋のエンジンです"}};
  }

  /// On any thread.
  std::optional<AnswerCounts> answer(const LoadedGame& game, Output& output) {
    if (game.record.completeness != Completeness::whole) {
      append_why_unread(output.standard_error, game, error_style_);
      return AnswerCounts{{"failed", 1}};
    }
    if (!job_.filter.accepts(game.row())) return std::nullopt;
    const AnswerSheet sheet{output.standard_output, game, job_.format, style_};
    AnswerCounts counts;
    if (job_.task == Task::check) {
      check(sheet, counts);
    } else if (job_.task == Task::solve) {
      for_each_problem(game, [&](const LoadedGame& problem, int number, int variation) {
        solve_or_say_why_not({sheet.out, problem, sheet.format, sheet.style, number, variation}, counts,
                             output.standard_error);
      });
    } else {
      solve_or_say_why_not(sheet, counts, output.standard_error);
    }
    return counts;
  }

 private:
  void check(AnswerSheet sheet, AnswerCounts& counts) const {
    const std::vector<ProblemCheck> checks = check_problems(sheet.game, job_.limits);
    for (const ProblemCheck& result : checks) {
      if (checks.size() > 1) ++sheet.problem;
      sheet.variation = result.place.variation;
      ++counts[result.unchecked && !result.has_fault() ? name_of(*result.unchecked) : result.verdict()];
      add_check(sheet, result);
    }
  }

  void solve_or_say_why_not(const AnswerSheet& sheet, AnswerCounts& counts, std::string& errors) {
    try {
      solve(sheet, counts, errors);
    } catch (const Unsolvable& refusal) {
      ++counts["failed"];
      if (job_.task == Task::solve) add_unknown_row(sheet);
      const RawGame& raw = sheet.game.raw;
      Phrase reason =
          sheet.problem == 0 ? refusal.reason : say({"in problem {}, {}", "第{}問: {}"}, sheet.problem, refusal.reason);
      if (dynamic_cast<const NoEvidentGroup*>(&refusal) != nullptr)
        reason.append(msg::next_clause, {"if it is about life and death, name a stone of the group with --target",
                                         "死活なら --target で石を1つ指定してください"});
      if (raw.is_one_of_several()) reason = say({"in {}, {}", "{}: {}"}, raw.name(), reason);
      errors += error_style_.notice(place_of(raw), Severity::error, reason);
    }
  }

  void solve(const AnswerSheet& sheet, AnswerCounts& counts, std::string& errors) {
    const bool is_go = sheet.game.record.game == GameKind::go;
    if (job_.task == (is_go ? Task::find_missed : Task::count)) {
      ++counts["skipped"];
    } else if (job_.task == Task::find_missed) {
      list_missed_mates(sheet, counts);
      if (const std::optional<Halt> halt = first_halt(sheet.game.replay, {.plays_allowed_fouls = false})) {
        append_halt(errors, sheet.game, *halt, error_style_);
        ++counts["halted"];
      }
    } else if (job_.task == Task::count) {
      count_board(sheet, counts);
    } else if (is_go) {
      const LifeSolution solution = solve_life(sheet.game, job_, life_solvers_.local());
      ++counts[name_of(solution.answer.verdict)];
      add_life_answer(sheet, solution);
    } else {
      const MateSolution solution = solve_mate(sheet.game, job_, mate_solvers_.local());
      ++counts[name_of(solution.verdict())];
      add_mate_answer(sheet, solution);
    }
  }

  void list_missed_mates(const AnswerSheet& sheet, AnswerCounts& counts) {
    expect_legal_start(sheet.game);
    const shogi::PlayedLine line{sheet.game.replay};
    const shogi::Inquiry inquiry =
        find_missed_mates(line, has_resigned_after(sheet.game.replay, line), mate_solvers_.local(), job_.limits,
                          job_.longest.value_or(shogi::longest_short_mate));
    const std::array<bool, 2> reviewed = chosen_sides(sheet.game.record, job_.filter.players);
    const auto is_reviewed = [&](std::size_t index) { return reviewed[index_of(line.positions[index].to_move())]; };
    for (const shogi::Discovery& mate : inquiry.found) {
      if (!is_reviewed(mate.index)) continue;
      ++counts["missed"];
      add_missed_mate(sheet, line, mate);
    }
    counts["undecided"] += static_cast<std::uint64_t>(std::ranges::count_if(inquiry.undecided, is_reviewed));
  }

  void count_board(const AnswerSheet& sheet, AnswerCounts& counts) {
    expect_countable(sheet.game);
    constexpr std::uint64_t usual_visits = 4;
    go::GameCount count;
    try {
      count = engines_ ? count_with_engine(sheet.game, *engines_, job_.limits.nodes.value_or(usual_visits))
                       : count_game(sheet.game.record.go);
    } catch (const EngineFailure& failure) {
      throw Unsolvable{failure.reason};
    }
    ++counts[count.is_sure ? "sure" : "not-sure"];
    add_count(sheet, count);
  }

  const SolveJob& job_;
  Style style_;
  Style error_style_;
  std::optional<EnginePool> engines_;
  tbb::enumerable_thread_specific<shogi::MateSolver> mate_solvers_;
  tbb::enumerable_thread_specific<go::LifeSolver> life_solvers_;
};

Phrase summary_of(const AnswerCounts& counts, const Totals& totals) {
  constexpr std::array<std::pair<std::string_view, Wording<1>>, 15> wordings{{
      {"sound", {"{} sound", "完全{}題"}},
      {"unsound", {"{} unsound", "不完全{}題"}},
      {"mate", {"{} with a mate", "詰み{}局"}},
      {"no-mate", {"{} with none", "不詰{}局"}},
      {"lives", {"{} lived", "生き{}局"}},
      {"kills", {"{} killed", "死に{}局"}},
      {"ko", {"{} with a ko", "コウ{}局"}},
      {"fails", {"{} with no way to succeed", "手なし{}局"}},
      {"sure", {"{} sure", "確実{}局"}},
      {"not-sure", {"{} not sure", "不確実{}局"}},
      {"unknown", {"{} unknown", "不明{}局"}},
      {"missed", {"{} missed", "詰み逃し{}件"}},
      {"undecided", {"{} of the turns undecided", "判定できなかった局面{}件"}},
      {"skipped", {"{} skipped as the other game", "対象外の競技{}局"}},
      {"failed", {"{} could not be searched", "調べられなかったもの{}局"}},
  }};
  Phrase answers;
  for (const auto& [answer, wording] : wordings) {
    if (const auto found = counts.find(answer); found != counts.end() && found->second > 0)
      answers.append(msg::list_comma, say(wording, found->second));
  }
  for (auto reason = Unchecked::out_of_nodes; reason <= Unchecked::unfinished;
       reason = static_cast<Unchecked>(static_cast<int>(reason) + 1)) {
    if (const auto found = counts.find(name_of(reason)); found != counts.end())
      answers.append(msg::next_clause,
                     say({"{} not checked, since {}", "未検査{}題（{}）"}, found->second, words_for(reason)));
  }
  return say(Wording<3>{"Read {} in {}: {}", "{1}の{0}を読みました: {2}"}, count_of(totals.games, label::game),
             count_of(totals.files, label::file),
             answers.empty() ? say(Words{"nothing to report", "該当なし"}) : answers);
}

}  // namespace

int run_solve(const RunRequest& request, SolveJob job) {
  if (job.task != Task::solve && (job.move || !job.target.empty()))
    throw UsageError{{"--move and --target do not go with --check, --missed or --count",
                      "--move と --target は、--check、--missed、--count とは併用できません"}};
  if (job.longest && (job.task != Task::find_missed || *job.longest < 1))
    throw UsageError{
        {"--longest goes with --missed, and takes 1 or more", "--longest は --missed とともに、1以上で指定します"}};
  if (job.engine && job.task != Task::count)
    throw UsageError{{"--engine goes with --count", "--engine は --count とともに指定します"}};
  Run run{request, job.filter};
  job.limits.progress = run.options().expect_searches();
  SolveRun solving{run, job};
  const std::array<std::span<const std::string_view>, 4> keys_by_task{verdict_keys, missed_keys, count_keys,
                                                                      check_keys};
  write_standard_output(RowLayout{job.format, keys_by_task[static_cast<std::size_t>(job.task)], true}.header_of_data());
  AnswerCounts all;
  const auto take = [&all](const AnswerCounts& counts, Output&) {
    for (const auto& [answer, count] : counts) all[answer] += count;
  };
  const Totals totals = run.map_games({std::bind_front(&SolveRun::answer, &solving), take});
  run.count_halts(all["halted"]);
  return run.finish(totals, summary_of(all, totals),
                    all.contains("failed") || all.contains("unsound") || all.contains(name_of(Unchecked::illegal)));
}

}  // namespace kifu
