#include "system/interrupt.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace kifu::on_interrupt {
namespace {

// A signal handler can reach only globals.
std::atomic<bool> erases_line = false;
std::atomic<bool> has_file = false;
std::array<char, 4096> file_path{};

void tidy_up_and_die(int signal) {
  if (has_file) ::unlink(file_path.data());
  if (erases_line) [[maybe_unused]]
    const ssize_t written = ::write(STDERR_FILENO, "\r\x1B[K", 4);
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

void install_handlers() {
  static std::once_flag once;
  std::call_once(once, [] {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
      if (std::signal(signal, tidy_up_and_die) == SIG_IGN) static_cast<void>(std::signal(signal, SIG_IGN));
    }
  });
}

}  // namespace

void erase_progress_line() {
  install_handlers();
  erases_line = true;
}

void remove_file(const std::string& path) {
  install_handlers();
  has_file = false;
  if (path.empty() || path.size() >= file_path.size()) return;
  file_path.at(path.copy(file_path.data(), path.size())) = '\0';
  has_file = true;
}

}  // namespace kifu::on_interrupt
