// The readers, legality and tagging, each alone and in memory. An item is a move.
#include <benchmark/benchmark.h>

#include "analysis/names/tagger.hpp"
#include "analysis/summary.hpp"
#include "bench/random_games.hpp"
#include "document/game_reader.hpp"
#include "document/game_writer.hpp"
#include "formats/format_table.hpp"

namespace kifu::testing {
namespace {

/// A random game, read from one format.
struct Sample {
  explicit Sample(std::string_view format) {
    Random random{1};
    text = format == "sgf" ? random_sgf_game(random) : random_usi_game(random);
    raw.format = format_named(all_formats(), format == "sgf" ? "sgf" : "usi");
    raw.bytes = text;
    text = GameWriter{*std::ranges::find(all_targets(), format, &Target::name), {}, all_formats()}
               .convert(reader.read(raw))
               .bytes;
    raw.format = format_named(all_formats(), format);
    raw.bytes = text;
    record = &reader.read(raw).record;
  }

  template <typename Work>
  void repeat(benchmark::State& state, Work work) const {
    while (state.KeepRunning()) work();
    state.SetItemsProcessed(state.iterations() * count_main_line_moves(*record));
  }

  std::string text;
  RawGame raw;
  GameReader reader;
  const Record* record = nullptr;
};

void read_format(benchmark::State& state, std::string_view format) {
  const Sample sample{format};
  Record record;
  Findings findings;
  sample.repeat(state, [&] {
    record.reset(sample.raw.format->game);
    benchmark::DoNotOptimize(sample.raw.format->read({sample.text, record, findings}));
  });
}

void walk_shogi(benchmark::State& state) {
  const Sample sample{"csa"};
  History history;
  shogi::Visitor visitor;
  sample.repeat(state, [&] { for_each_position(sample.record->shogi, history, visitor); });
}

void walk_go(benchmark::State& state) {
  const Sample sample{"sgf"};
  go::Board board;
  go::Visitor visitor;
  sample.repeat(state, [&] { for_each_position(sample.record->go, board, visitor); });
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
BENCHMARK(walk_shogi);
BENCHMARK(walk_go);
BENCHMARK(tag_go);

}  // namespace
}  // namespace kifu::testing

BENCHMARK_MAIN();
