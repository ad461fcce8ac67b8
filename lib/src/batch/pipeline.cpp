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
  /// How far the work has come, where it takes more than one part.
  std::size_t next_file = 0;
  std::optional<InputReader> open_file;
};

/// A tiny file can unpack into any number of games, so a part ends after so many bytes of them.
constexpr std::size_t most_bytes_in_a_part = std::size_t{2} << 20;
using TokenPointer = std::shared_ptr<Token>;

void count(const JudgedGame& game, Totals& totals) {
  if (game.piece.index == 1) ++totals.files;
  if (game.record.completeness != Completeness::foreign) ++totals.games;
  bool is_unreadable = false;
  for (const Finding& finding : game.all_findings) {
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
  for (const Piece& piece : std::exchange(token.work.pieces, {})) take(piece);
  Piece piece;
  for (std::size_t bytes = 0; bytes < most_bytes_in_a_part;) {
    if (!token.open_file) {
      if (token.next_file == token.work.small_files.size()) return;
      token.open_file.emplace(std::move(token.work.small_files[token.next_file++]), options);
    }
    if (token.open_file->next(piece)) {
      bytes += piece.bytes.size() + 256;
      take(piece);
    } else {
      token.totals.add_unread(token.open_file->files());
      token.open_file.reset();
    }
  }
}

}  // namespace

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
    for (;;) {
      Part& part = *token->part;
      part.finish();
      if (!part.standard_output.empty() || !part.standard_error.empty()) progress.hide();
      write_standard_output(part.standard_output);
      write_standard_error(part.standard_error);
      if (!token->open_file) break;
      work(token);
    }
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
  feeder.count_unread(totals);
  return totals;
}

}  // namespace kifu
