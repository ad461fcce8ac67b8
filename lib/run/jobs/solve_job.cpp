#include "run/jobs/solve_job.hpp"

#include <tbb/enumerable_thread_specific.h>

#include "base/display.hpp"
#include "base/failure.hpp"
#include "record/rules/words.hpp"
#include "render/go_answers.hpp"
#include "render/headline.hpp"
#include "render/labels.hpp"
#include "render/mate_answers.hpp"
#include "run/jobs/solving.hpp"
#include "run/writing/outcome.hpp"

namespace kifu {
namespace {

using Task = SolveJob::Task;

struct SolveRun {
  const SolveJob& job;
  Style style;
  Style error_style;
  tbb::enumerable_thread_specific<shogi::MateSolver> mate_solvers;
  tbb::enumerable_thread_specific<go::LifeSolver> life_solvers;
  AnswerCounts counts;
};

class SolvePart final : public Part {
 public:
  explicit SolvePart(SolveRun& run) : run_{run} {}

  void add(const LoadedGame& game) override {
    const SolveJob& job = run_.job;
    if (game.record.completeness != Completeness::whole) {
      ++counts_["failed"];
      return append_why_unread(standard_error, game, run_.error_style);
    }
    if (!job.filter.accepts(game.row())) return;
    const AnswerSheet sheet{standard_output, game, job.format, run_.style};
    try {
      solve(sheet);
    } catch (const Unsolvable& refusal) {
      ++counts_["failed"];
      if (job.task == Task::solve) add_unknown_row(sheet);
      const bool is_alone = game.raw.index == 1 && game.raw.is_last;
      standard_error += run_.error_style.notice(
          place_of(game.raw), Severity::error,
          is_alone ? refusal.reason : say({"in {}, {}", "{}: {}"}, game.raw.name(), refusal.reason));
    }
  }

  void finish() override {
    for (const auto& [answer, count] : counts_) run_.counts[answer] += count;
  }

 private:
  void solve(const AnswerSheet& sheet) {
    const SolveJob& job = run_.job;
    const bool is_go = sheet.game.record.game == GameKind::go;
    if (job.task == (is_go ? Task::find_missed : Task::count)) {
      ++counts_["skipped"];
    } else if (job.task == Task::find_missed) {
      list_missed_mates(job, run_.mate_solvers.local(), sheet, counts_);
      if (const std::optional<Halt> halt = first_halt(sheet.game.replay, {.plays_allowed_fouls = false})) {
        append_halt(standard_error, sheet.game, *halt, run_.error_style);
        ++counts_["halted"];
      }
    } else if (job.task == Task::count) {
      count_board(sheet, counts_);
    } else if (is_go) {
      solve_life(job, run_.life_solvers.local(), sheet, counts_);
    } else {
      solve_mate(job, run_.mate_solvers.local(), sheet, counts_);
    }
  }

  SolveRun& run_;
  AnswerCounts counts_;
};

Phrase summary_of(const AnswerCounts& counts, const Totals& totals) {
  constexpr std::array<std::pair<std::string_view, Wording<1>>, 13> wordings{{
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
    throw UsageError{{"--move and --target do not go with --missed or --count",
                      "--move と --target は、--missed や --count とは併用できません"}};
  job.filter.check();
  Run run{request};
  job.limits.progress = run.options().expect_searches();
  SolveRun solving{job, run.style_of(Stream::output), run.style_of(Stream::error)};
  const std::array<std::span<const std::string_view>, 3> keys_by_task{verdict_keys, missed_keys, count_keys};
  write_standard_output(answer_header(job.format, keys_by_task[static_cast<std::size_t>(job.task)]));
  const Totals totals = run.read_games([&solving] { return std::make_unique<SolvePart>(solving); });
  return run.finish(totals, with_halts(summary_of(solving.counts, totals), solving.counts["halted"]),
                    solving.counts.contains("failed"));
}

}  // namespace kifu
