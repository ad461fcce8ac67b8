#include "system/interrupt.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>
#include <string_view>

namespace kifu::on_interrupt {
namespace {

// A signal handler can reach only globals.
std::atomic<bool> erases_line = false;
std::atomic<bool> has_file = false;
std::array<char, 4096> file_path{};
std::array<char, std::size_t{1} << 16> last_words{};
std::atomic<std::size_t> last_words_size = 0;

/// One of these, or the number of the signal that waits.
constexpr int running = 0;
constexpr int delaying = -1;
constexpr int dying = -2;
std::atomic<int> run_state = running;

void write_from_handler(std::string_view text) {
  [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, text.data(), text.size());
}

void tidy_up_and_die(int signal) {
  if (has_file) ::unlink(file_path.data());
  if (erases_line) write_from_handler("\r\x1B[K");
  if (last_words_size > 0) write_from_handler({last_words.data(), last_words_size});
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

void handle_signal(int signal) {
  int state = run_state;
  while (state == running || state == delaying) {
    if (!run_state.compare_exchange_weak(state, state == running ? dying : signal)) continue;
    if (state == running) tidy_up_and_die(signal);
    return;
  }
}

void install_handlers() {
  static std::once_flag once;
  std::call_once(once, [] {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
      if (std::signal(signal, handle_signal) == SIG_IGN) static_cast<void>(std::signal(signal, SIG_IGN));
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

void say_last(const std::string& line) {
  const std::size_t size = last_words_size;
  if (line.size() < last_words.size() - size) last_words_size += line.copy(&last_words.at(size), line.size());
}

Delay::Delay() {
  install_handlers();
  // If another thread is already tidying up, this one must start nothing new.
  if (int state = running; run_state.compare_exchange_strong(state, delaying)) return;
  while (run_state == dying) ::pause();
}

Delay::~Delay() {
  if (int state = delaying; !run_state.compare_exchange_strong(state, running)) tidy_up_and_die(state);
}

}  // namespace kifu::on_interrupt
