#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/language.hpp"

namespace kifu {

/// A program that we talk to through its standard streams. It ends with this object or with our own process, however
/// that dies, and so does every process that it has started.
class ChildProcess {
 public:
  /// The first word is the program: a path, or a name on `PATH`. Throws `Failure`.
  explicit ChildProcess(const std::vector<std::string>& words);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// Never waits: what the child does not take at once is sent during `receive`.
  void send(std::string_view text);
  /// Drops what is not yet sent.
  void close_input();
  /// Sleeps until the child writes, for at most `longest`, and appends that. False once it has closed its output.
  bool receive(std::string& output, std::string& errors, std::chrono::milliseconds longest);
  /// Kills the child if it still runs. Says how it ended, such as `exit status 1`.
  Phrase stop();

 private:
  class Native;
  std::unique_ptr<Native> native_;
};

}  // namespace kifu
