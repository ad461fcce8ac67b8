// Reads and checks its arguments on one thread, and prints the share of the time that the serial stages took.
#include <fmt/format.h>

#include "formats/format_table.hpp"
#include "run/pipeline/pipeline.hpp"

int main(int argc, char** argv) {
  kifu::RunOptions options{kifu::all_formats(), kifu::records_of(kifu::all_formats())};
  options.inputs.paths.assign(argv + 1, argv + argc);
  options.threads = 1;
  const auto start = std::chrono::steady_clock::now();
  const kifu::Totals totals =
      kifu::map_games(options, "bench-stages", kifu::Mapping{[](const kifu::LoadedGame&, kifu::Output&) {}});
  const std::chrono::duration<double> whole = std::chrono::steady_clock::now() - start;
  fmt::print("{}\n", totals.serial_time / whole);
}
