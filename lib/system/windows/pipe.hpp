#pragma once

#include <string>
#include <string_view>

#include "system/windows/win32.hpp"

namespace kifu::win32 {

/// Our end of a pipe to a child. It never waits: one transfer at a time goes on in the background.
class Pipe {
 public:
  Pipe() = default;
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() { close(); }

  /// Returns the child's end, which can be inherited. Throws `std::system_error`.
  Handle open(bool is_for_writing);
  void close();
  bool is_open() const { return pipe_ != nullptr; }
  /// It is set when the transfer is over. Null if there is none.
  HANDLE event() const { return is_busy_ ? event_.get() : nullptr; }

  /// Appends what has come. False if it must wait, for text or for the end of it.
  bool collect(std::string& text);
  /// Takes all of the text, unless the last is still on its way.
  void deliver(std::string& text);

 private:
  void begin(BOOL result);
  /// False while the transfer goes on.
  bool finish(DWORD& count);

  Handle pipe_;
  Handle event_;
  OVERLAPPED transfer_{};
  std::string buffer_;
  bool is_busy_ = false;
};

[[noreturn]] inline void throw_last_error() { throw std::system_error{last_errno(), std::generic_category()}; }

}  // namespace kifu::win32
