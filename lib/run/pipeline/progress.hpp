#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <thread>

#include "run/pipeline/run_options.hpp"

namespace kifu {

/// A bar on standard error, for a run that takes long enough to want one. It does nothing unless the options ask for
/// it.
class Progress {
 public:
  explicit Progress(const RunOptions& options);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void update(std::uint64_t games, std::uint64_t bytes);
  /// Takes the bar off the screen, so that other output can use the line.
  void hidden_during(const std::function<void()>& write);

 private:
  using Clock = std::chrono::steady_clock;

  void add_up_input(const InputSelection& inputs);
  void draw();

  const std::atomic<std::uint64_t>* nodes_;
  Language language_;
  std::mutex screen_;
  std::uint64_t games_ = 0;
  std::uint64_t bytes_ = 0;
  bool is_enabled_;
  bool is_shown_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_draw_;
  /// A walk of its own adds up the input, so that the run need not wait for the total. 0 until that is known.
  std::atomic<std::uint64_t> total_bytes_ = 0;
  std::atomic<bool> is_over_ = false;
  std::thread counter_;
};

}  // namespace kifu
