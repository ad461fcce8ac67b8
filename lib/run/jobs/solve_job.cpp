#include "run/jobs/solve_job.hpp"

#include <tbb/enumerable_thread_specific.h>

#include "analysis/problems/answer_marks.hpp"
#include "analysis/problems/life_problem.hpp"
#include "analysis/problems/mate_problem.hpp"
#include "base/failure.hpp"
#include "record/rules/words.hpp"
#include "render/check_answers.hpp"
#include "render/go_answers.hpp"
#include "render/headline.hpp"
#include "render/labels.hpp"
#include "render/mate_answers.hpp"
#include "run/jobs/solving.hpp"
#include "run/writing/outcome.hpp"

namespace kifu {
namespace {

using Task = SolveJob::Task;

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
    const bool is_go = game.record.game == GameKind::go;
    const std::vector<NodeId> starts = is_go ? problem_starts(game.record.go) : std::vector<NodeId>{};
    if (job_.task == Task::check) {
      check(sheet, counts);
    } else if (starts.size() > 1 && job_.task == Task::solve) {
      solve_each(sheet, starts, counts, output.standard_error);
    } else {
      solve_or_say_why_not(sheet, counts, output.standard_error);
    }
    return counts;
  }

 private:
  /// The number of the line that each node comes first in.
  static std::vector<int> variations_of(const Tree<go::Step>& tree) {
    struct Numbering {
      std::vector<int> variations;
      bool enter(NodeId node, int variation) {
        variations[node] = variation;
        return true;
      }
      static int mark() { return 0; }
      static void rewind(int /*mark*/) {}
    } numbering{std::vector<int>(tree.size())};
    walk_lines<true>(tree, numbering);
    return std::move(numbering.variations);
  }

  void check(AnswerSheet sheet, AnswerCounts& counts) const {
    const Replay& game = sheet.game.replay;
    const std::vector<ProblemCheck> checks = game.record().game == GameKind::go
                                                 ? go::check_problems(game, job_.limits)
                                                 : std::vector{shogi::check_problem(game, true, job_.limits)};
    for (const ProblemCheck& result : checks) {
      if (checks.size() > 1) ++sheet.problem;
      sheet.variation = result.place.variation;
      ++counts[result.unchecked && !result.has_fault() ? name_of(*result.unchecked) : result.verdict()];
      add_check(sheet, result);
    }
  }

  void solve_each(const AnswerSheet& book, const std::vector<NodeId>& starts, AnswerCounts& counts,
                  std::string& errors) {
    const std::vector<int> variations = variations_of(book.game.record.go.tree);
    const auto reader = std::make_unique<GameReader>();
    BranchSource source{book.game};
    int number = 0;
    for (const NodeId start : starts) {
      const LoadedGame problem = reader->copy(source, start);
      solve_or_say_why_not({book.out, problem, book.format, book.style, ++number, variations[start]}, counts, errors);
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
      if (raw.is_one_of_several()) reason = say({"in {}, {}", "{}: {}"}, raw.name(), reason);
      errors += error_style_.notice(place_of(raw), Severity::error, reason);
    }
  }

  void solve(const AnswerSheet& sheet, AnswerCounts& counts, std::string& errors) {
    const bool is_go = sheet.game.record.game == GameKind::go;
    if (job_.task == (is_go ? Task::find_missed : Task::count)) {
      ++counts["skipped"];
    } else if (job_.task == Task::find_missed) {
      list_missed_mates(job_, mate_solvers_.local(), sheet, counts);
      if (const std::optional<Halt> halt = first_halt(sheet.game.replay, {.plays_allowed_fouls = false})) {
        append_halt(errors, sheet.game, *halt, error_style_);
        ++counts["halted"];
      }
    } else if (job_.task == Task::count) {
      count_board(job_, engines_ ? &*engines_ : nullptr, sheet, counts);
    } else if (is_go) {
      solve_life(job_, life_solvers_.local(), sheet, counts);
    } else {
      solve_mate(job_, mate_solvers_.local(), sheet, counts);
    }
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

void expect_moves(const SolveJob& job, const Record& record, int played) {
  const int moves = count_main_line_moves(record);
  const int wanted = job.move == SolveJob::last_move ? moves : job.move.value_or(0);
  if (wanted > moves)
    throw Unsolvable{say(Wording<1>{"the main line has only {} moves", "本譜は{}手しかありません"}, moves)};
  if (played < wanted)
    throw Unsolvable{
        say(Wording<1>{"move {} is illegal; kifu-lint says why", "{}手目が不正です。理由は kifu-lint で確認できます"},
            played + 1)};
}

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
