#pragma once

#include <tbb/concurrent_queue.h>

#include <atomic>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "engine/engine.hpp"

namespace kifu {

/// The engines of a run. Another is started when all are busy, so there is at most one for each thread.
class EnginePool {
 public:
  /// Starts the first engine, and throws `EngineFailure` if it cannot. Every search adds to `nodes_searched`.
  EnginePool(EngineSettings settings, std::atomic<std::uint64_t>& nodes_searched);

  const std::string& name() const { return name_; }
  GameKind game() const { return game_; }

  /// As `Engine::assess`, on any thread. Threads that have no game of their own take a share of the searches.
  std::vector<Assessment> assess(const Replay& game, std::span<const Search> searches);

 private:
  std::vector<Assessment> assess_with_one(const Replay& game, std::span<const Search> searches);

  EngineSettings settings_;
  std::atomic<std::uint64_t>& nodes_searched_;
  std::string name_;
  GameKind game_ = GameKind::shogi;
  tbb::concurrent_queue<std::shared_ptr<Engine>> idle_;
};

}  // namespace kifu
