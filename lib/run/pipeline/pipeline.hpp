#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "run/pipeline/mapping.hpp"
#include "run/pipeline/run_options.hpp"
#include "run/pipeline/totals.hpp"
#include "system/terminal.hpp"

namespace kifu {

/// Reads and checks every game of the inputs in parallel, with a bounded number in flight, and writes what the mapping
/// makes of them in input order. Throws `Failure` if standard output cannot be written.
Totals map_games(const RunOptions& options, std::string_view tool, const Mapping& mapping);

std::size_t thread_count(const RunOptions& options);
/// Calls `work` with each number below `count`, on as many threads as the options allow.
void for_each_in_parallel(const RunOptions& options, std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace kifu
