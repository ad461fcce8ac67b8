#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/failure.hpp"
#include "record/assessment.hpp"
#include "record/game_kind.hpp"
#include "record/replay.hpp"

namespace kifu {

struct EngineSettings {
  /// The program and its arguments. Quotes keep a word together, and no shell sees it.
  std::string command;
  /// Each is `NAME=VALUE`.
  std::vector<std::string> options;
  /// The unit of every deadline: how long the engine may take over a trifle.
  std::chrono::milliseconds patience = std::chrono::seconds{30};
};

/// The engine cannot be started, or has given up on a game. The text says why, with the engine's last words.
class EngineFailure : public Failure {
 public:
  using Failure::Failure;
};

/// One running USI engine or KataGo, for one thread at a time. It is started again if it fails.
class Engine {
 public:
  /// Starts the engine and waits until it is ready. Throws `EngineFailure`.
  explicit Engine(const EngineSettings& settings);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  /// What the engine calls itself, with its version.
  const std::string& name() const;
  GameKind game() const;

  /// One assessment for each search, in the same order, with values from Black's side. The searches of one call may
  /// learn from each other, but not from earlier calls. Throws `EngineFailure` once it has given up on this game, and
  /// can then be given the next.
  std::vector<Assessment> assess(const Replay& replay, std::span<const Search> searches);

 private:
  class Supervisor;
  std::unique_ptr<Supervisor> supervisor_;
};

}  // namespace kifu
