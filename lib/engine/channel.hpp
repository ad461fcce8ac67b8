#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "base/failure.hpp"
#include "system/child_process.hpp"

namespace kifu::engine {

/// The process is of no more use, but a new one may do better.
class Breakdown : public Failure {
 public:
  using Failure::Failure;
};

/// Lines to and from an engine, with limits on how long it may take and how much it may write.
class Channel {
 public:
  explicit Channel(const std::vector<std::string>& words) : process_{words} {}

  /// The text ends with a line end.
  void send(std::string_view lines) { process_.send(lines); }
  /// Starts a wait, with fresh limits.
  void allow(std::chrono::milliseconds time);
  /// Valid until the next call. Throws `Breakdown` if the engine ends or passes a limit.
  std::string_view next_line();
  /// Kills the engine, and throws a `Breakdown` that adds its last words to the reason.
  [[noreturn]] void give_up(const Phrase& reason);
  /// Gives the engine a moment to end by itself.
  void close();

  /// The end of what it wrote to standard error.
  std::string_view errors() const { return errors_; }

 private:
  void receive_more();

  ChildProcess process_;
  std::string output_;
  std::size_t taken_ = 0;
  std::string last_line_;
  std::string errors_;
  std::size_t bytes_in_wait_ = 0;
  std::chrono::milliseconds allowed_{};
  std::chrono::steady_clock::time_point deadline_;
};

}  // namespace kifu::engine
