#include "system/interrupt.hpp"

#include <mutex>

#include "system/native_path.hpp"
#include "system/windows/win32.hpp"

namespace kifu {
namespace {

/// Windows tells of Ctrl-C on a thread of its own, which waits for the mutex.
struct Chores {
  std::recursive_mutex mutex;
  bool erases_line = false;
  std::string file;
  std::string last_words;
};

BOOL WINAPI handle_console_event(DWORD /*event*/) {
  win32::tidy_up_and_exit(STATUS_CONTROL_C_EXIT);
  return TRUE;
}

/// Never destroyed, since Ctrl-C may come while the process ends.
Chores& chores() {
  static Chores& all = *new Chores;
  [[maybe_unused]] static const BOOL is_handled = SetConsoleCtrlHandler(handle_console_event, TRUE);
  return all;
}

}  // namespace

void win32::tidy_up_and_exit(UINT status) {
  Chores& all = chores();
  const std::scoped_lock lock{all.mutex};
  if (!all.file.empty()) DeleteFileW(native_path(all.file).c_str());
  // If standard error is a closed pipe, writing leads here again.
  if (std::exchange(all.erases_line, false)) write_all(2, "\r\x1B[K");
  write_all(2, std::exchange(all.last_words, {}));
  TerminateProcess(GetCurrentProcess(), status);
}

namespace on_interrupt {

void erase_progress_line() {
  const Delay delay;
  chores().erases_line = true;
}

void remove_file(const std::string& path) {
  const Delay delay;
  chores().file = path;
}

void say_last(const std::string& line) {
  const Delay delay;
  chores().last_words += line;
}

Delay::Delay() { chores().mutex.lock(); }
Delay::~Delay() { chores().mutex.unlock(); }

}  // namespace on_interrupt
}  // namespace kifu
