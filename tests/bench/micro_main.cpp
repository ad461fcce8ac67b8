// The readers, legality and tagging, each alone and in memory. An item is a move.
#include <benchmark/benchmark.h>

#include "batch/game_reader.hpp"
#include "bench/random_games.hpp"
#include "convert/converter.hpp"
#include "format_table.hpp"
#include "go/shapes/tagger.hpp"
#include "summary/summary.hpp"

namespace kifu::testing {
namespace {

/// A random game, read from one format.
struct Sample {
  explicit Sample(std::string_view format) {
    Random random{1};
    text = format == "sgf" ? random_sgf_game(random) : random_usi_game(random);
    piece.format = format_named(all_formats(), format == "sgf" ? "sgf" : "usi");
    piece.bytes = text;
    text = GameWriter{*std::ranges::find(all_targets(), format, &Target::name), {}, all_formats()}
               .convert(reader.read(piece))
               .bytes;
    piece.format = format_named(all_formats(), format);
    piece.bytes = text;
    record = &reader.read(piece).record;
  }

  template <typename Work>
  void repeat(benchmark::State& state, Work work) const {
    while (state.KeepRunning()) work();
    state.SetItemsProcessed(state.iterations() * count_main_line_moves(*record));
  }

  std::string text;
  Piece piece;
  GameReader reader;
  const Record* record = nullptr;
};

void read_format(benchmark::State& state, std::string_view format) {
  const Sample sample{format};
  Record record;
  Findings findings;
  sample.repeat(state, [&] {
    record.reset(sample.piece.format->game);
    benchmark::DoNotOptimize(sample.piece.format->read({sample.text, record, findings}));
  });
}

void judge_shogi(benchmark::State& state) {
  const Sample sample{"csa"};
  shogi::Replay replay;
  sample.repeat(state, [&] { replay.run(sample.record->shogi, [](const shogi::Violation&) {}); });
}

void judge_go(benchmark::State& state) {
  const Sample sample{"sgf"};
  go::Replay replay;
  sample.repeat(state, [&] { replay.run(sample.record->go, [](const go::Violation&) {}); });
}

void tag_go(benchmark::State& state) {
  const Sample sample{"sgf"};
  go::Tagger tagger;
  sample.repeat(state, [&] { tagger.tag(sample.record->go, [](const go::TaggedMove&) {}); });
}

BENCHMARK_CAPTURE(read_format, csa, "csa");
BENCHMARK_CAPTURE(read_format, kif, "kifu");
BENCHMARK_CAPTURE(read_format, ki2, "ki2u");
BENCHMARK_CAPTURE(read_format, jkf, "jkf");
BENCHMARK_CAPTURE(read_format, usi, "usi");
BENCHMARK_CAPTURE(read_format, sgf, "sgf");
BENCHMARK(judge_shogi);
BENCHMARK(judge_go);
BENCHMARK(tag_go);

}  // namespace
}  // namespace kifu::testing

BENCHMARK_MAIN();
