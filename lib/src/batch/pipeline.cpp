#include "batch/pipeline.hpp"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "batch/feeder.hpp"
#include "batch/output_file.hpp"
#include "batch/progress.hpp"
#include "lint/rules.hpp"
#include "text/display.hpp"

namespace kifu {
namespace {

struct Token {
  Work work;
  std::unique_ptr<Part> part;
  Totals totals;
};
using TokenPointer = std::shared_ptr<Token>;

void count(const JudgedGame& game, Totals& totals) {
  if (game.piece.index == 1) ++totals.files;
  if (game.record.completeness != Completeness::foreign) ++totals.games;
  bool is_unreadable = false;
  for (const Finding& finding : game.findings) {
    is_unreadable = is_unreadable || finding.rule == RuleId::syntax || finding.rule == RuleId::limit;
  }
  if (is_unreadable) ++totals.unreadable;
}

void process(Token& token, const BatchOptions& options, std::string_view tool, GameReader& reader) {
  std::string judged_path;
  const auto take = [&](const Piece& piece) {
    if (!piece.failure.empty()) {
      ++token.totals.failures;
      token.part->add_failure(piece);
      token.part->standard_error += fmt::format("{}: cannot read {}: {}\n", tool, printable(piece.path), piece.failure);
      return;
    }
    if (options.judging_for && piece.path != judged_path)
      reader.judge_by(options.judging_for(judged_path = piece.path));
    const JudgedGame game = reader.read(piece);
    count(game, token.totals);
    token.part->add(game);
  };
  for (const Piece& piece : token.work.pieces) take(piece);
  Piece piece;
  for (Input& input : token.work.small_files) {
    InputReader games{std::move(input), options, reader.charsets()};
    while (games.next(piece)) take(piece);
    token.totals.passed_over += games.passed_over();
    token.totals.has_skipped = token.totals.has_skipped || games.has_skipped();
  }
}

}  // namespace

Totals& Totals::operator+=(const Totals& other) {
  files += other.files;
  games += other.games;
  unreadable += other.unreadable;

  failures += other.failures;
  passed_over += other.passed_over;
  has_skipped = has_skipped || other.has_skipped;
  return *this;
}

void write_standard_output(std::string_view text) {
  if (const int error = write_all(STDOUT_FILENO, text); error != 0) {
    throw std::system_error{error, std::generic_category(), "cannot write the output"};
  }
}

void write_standard_error(std::string_view text) { write_all(STDERR_FILENO, text); }

Totals run_batch(const BatchOptions& options, std::string_view tool,
                 const std::function<std::unique_ptr<Part>()>& new_part) {
  Feeder feeder{options};
  Progress progress{options};
  Totals totals;
  tbb::enumerable_thread_specific<GameReader> readers{options.judging};

  const auto feed = [&](tbb::flow_control& control) {
    auto token = std::make_shared<Token>();
    if (!feeder.next(token->work)) control.stop();
    return token;
  };
  const auto work = [&](TokenPointer token) {
    token->part = new_part();
    process(*token, options, tool, readers.local());
    return token;
  };
  const auto deliver = [&](const TokenPointer& token) {
    Part& part = *token->part;
    part.finish();
    if (!part.standard_output.empty() || !part.standard_error.empty()) progress.hide();
    write_standard_output(part.standard_output);
    write_standard_error(part.standard_error);
    totals += token->totals;
    progress.update(totals.games, token->work.bytes_done);
  };

  const int threads = options.threads > 0 ? options.threads : tbb::info::default_concurrency();
  const tbb::global_control limit{tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(threads)};
  tbb::task_arena{threads}.execute([&] {
    tbb::parallel_pipeline(static_cast<std::size_t>(threads) * 3,
                           tbb::make_filter<void, TokenPointer>(tbb::filter_mode::serial_in_order, feed) &
                               tbb::make_filter<TokenPointer, TokenPointer>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<TokenPointer, void>(tbb::filter_mode::serial_in_order, deliver));
  });
  totals.passed_over += feeder.passed_over();
  totals.has_skipped = totals.has_skipped || feeder.has_skipped();
  return totals;
}

}  // namespace kifu
