#include "run/pipeline/pipeline.hpp"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <utility>

#include "analysis/rules/rules.hpp"
#include "base/display.hpp"
#include "base/failure.hpp"
#include "run/pipeline/feeder.hpp"
#include "run/pipeline/progress.hpp"

namespace kifu {
namespace {

struct Token {
  Batch batch;
  Mapping::Yield yield;
  Totals totals;
};

using TokenPointer = std::shared_ptr<Token>;

void count(const LoadedGame& game, Totals& totals) {
  if (game.record.completeness != Completeness::foreign) ++totals.games;
  if (std::ranges::any_of(game.all_findings, stops_reading)) ++totals.unreadable;
}

void process(Token& token, const RunOptions& options, std::string_view tool, const Mapping& mapping,
             GameReader& reader) {
  std::string settings_path;
  const auto take = [&](const RawGame& raw) {
    if (!raw.failure.empty()) {
      ++token.totals.failures;
      mapping.add_unread(raw, token.yield);
      token.yield.output.standard_error +=
          say_in(options.language, {"{}: cannot read {}: {}\n", "{}: {} を読めません: {}\n"}, tool, printable(raw.path),
                 system_reason(raw.failure));
      return;
    }
    const ChosenGames* chosen = options.chosen.get();
    if (chosen != nullptr && !chosen->take(raw)) return mapping.add_unread(raw, token.yield);
    if (options.is_left_out && options.is_left_out(raw)) return mapping.add_unread(raw, token.yield);
    if (chosen != nullptr ? chosen->is_first_of_file(raw) : raw.index == 1) ++token.totals.files;
    if (options.settings_for && raw.path != settings_path) reader.use(options.settings_for(settings_path = raw.path));
    const LoadedGame game = reader.read(raw);
    count(game, token.totals);
    mapping.add(game, token.yield);
  };
  token.batch.take_some(options, token.totals, take);
}

/// Adds the time that `work` takes to `total`.
template <typename Work>
void timed(std::chrono::steady_clock::duration& total, Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  total += std::chrono::steady_clock::now() - start;
}

template <typename Work>
void run_on_threads(const RunOptions& options, Work work) {
  const std::size_t threads = thread_count(options);
  const tbb::global_control limit{tbb::global_control::max_allowed_parallelism, threads};
  tbb::task_arena{static_cast<int>(threads)}.execute([&] { work(threads); });
}

}  // namespace

void Output::write() {
  write_standard_output(standard_output);
  standard_output.clear();
  write_standard_error(std::exchange(standard_error, {}));
}

std::size_t thread_count(const RunOptions& options) {
  return static_cast<std::size_t>(options.threads > 0 ? options.threads : tbb::info::default_concurrency());
}

void for_each_in_parallel(const RunOptions& options, std::size_t count, const std::function<void(std::size_t)>& work) {
  run_on_threads(options, [&](std::size_t /*threads*/) { tbb::parallel_for(std::size_t{0}, count, work); });
}

Totals map_games(const RunOptions& options, std::string_view tool, const Mapping& mapping) {
  std::chrono::steady_clock::duration feeding{};
  std::chrono::steady_clock::duration helping{};
  const auto help_feeder = [&helping](std::size_t count, const Workers::Task& task) {
    if (count == 1) return task(0);
    // Isolation keeps the feeder from taking on a whole batch while it waits.
    timed(helping, [&] { tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, count, task); }); });
  };
  Feeder feeder{options, {2 * thread_count(options), help_feeder}};
  Progress progress{options};
  Totals totals;
  tbb::enumerable_thread_specific<GameReader> readers{options.settings};

  const auto feed = [&](tbb::flow_control& control) {
    auto token = std::make_shared<Token>();
    timed(feeding, [&] {
      if (!feeder.next(token->batch)) control.stop();
    });
    return token;
  };
  const auto work = [&](TokenPointer token) {
    process(*token, options, tool, mapping, readers.local());
    return token;
  };
  Output in_order;  // One for the whole run, so that it grows only once.
  const auto write = [&](const TokenPointer& token) {
    for (;;) {
      Output& mapped = token->yield.output;
      in_order.standard_error = std::exchange(mapped.standard_error, {});
      mapping.hand_over(token->yield, in_order);
      if (!mapped.is_empty() || !in_order.is_empty()) {
        progress.hidden_during([&] {
          mapped.write();
          in_order.write();
        });
      }
      if (!token->batch.has_more()) break;
      work(token);
    }
    totals += token->totals;
    progress.update(totals.games, token->batch.bytes_done);
  };
  const auto deliver = [&](const TokenPointer& token) { timed(totals.serial_time, [&] { write(token); }); };

  run_on_threads(options, [&](std::size_t threads) {
    // Many quick searches can pass a slow one.
    tbb::parallel_pipeline(threads * (options.nodes_searched ? 64 : 3),
                           tbb::make_filter<void, TokenPointer>(tbb::filter_mode::serial_in_order, feed) &
                               tbb::make_filter<TokenPointer, TokenPointer>(tbb::filter_mode::parallel, work) &
                               tbb::make_filter<TokenPointer, void>(tbb::filter_mode::serial_in_order, deliver));
  });
  feeder.count_unread(totals);
  totals.serial_time += feeding - helping;
  return totals;
}

}  // namespace kifu
