#include "run/review/engine_pool.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <bit>

namespace kifu {
namespace {

/// The searches of a share learn from each other. So the shares must not depend on the number of threads, or the
/// results would.
std::size_t share_count(std::size_t searches) {
  constexpr std::size_t most_shares = 8;
  constexpr std::size_t least_searches = 6;
  if (searches < 4) return 1;
  return std::clamp<std::size_t>(std::bit_floor(searches / least_searches), 2, most_shares);
}

}  // namespace

EnginePool::EnginePool(EngineSettings settings, std::atomic<std::uint64_t>& nodes_searched)
    : settings_{std::move(settings)}, nodes_searched_{nodes_searched} {
  const auto first = std::make_shared<Engine>(settings_);
  name_ = first->name();
  game_ = first->game();
  idle_.push(first);
}

std::vector<Assessment> EnginePool::assess(const Replay& game, std::span<const Search> searches) {
  const std::size_t shares = share_count(searches.size());
  std::vector<Assessment> all(searches.size());
  const auto assess_share = [&](std::size_t share) {
    const std::size_t first = searches.size() * share / shares;
    const std::size_t end = searches.size() * (share + 1) / shares;
    std::ranges::move(assess_with_one(game, searches.subspan(first, end - first)),
                      all.begin() + static_cast<std::ptrdiff_t>(first));
  };
  // Without isolation, a waiting thread might read another game into the memory of this one.
  tbb::this_task_arena::isolate(
      [&] { tbb::parallel_for(std::size_t{0}, shares, assess_share, tbb::simple_partitioner{}); });
  return all;
}

std::vector<Assessment> EnginePool::assess_with_one(const Replay& game, std::span<const Search> searches) {
  std::shared_ptr<Engine> engine;
  if (!idle_.try_pop(engine)) engine = std::make_shared<Engine>(settings_);
  std::vector<Assessment> assessments;
  try {
    assessments = engine->assess(game, searches);
  } catch (const EngineFailure&) {
    idle_.push(engine);
    throw;
  }
  idle_.push(engine);
  for (const Assessment& assessment : assessments) nodes_searched_ += assessment.nodes;
  return assessments;
}

}  // namespace kifu
