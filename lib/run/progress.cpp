#include "run/progress.hpp"

#include <fmt/format.h>

#include "system/file_lister.hpp"
#include "system/interrupt.hpp"
#include "system/terminal.hpp"

namespace kifu {
namespace {

constexpr std::string_view erase_line = "\r\x1B[K";
constexpr std::chrono::milliseconds interval{100};

}  // namespace

Progress::Progress(const RunOptions& options)
    : is_enabled_{options.shows_progress}, next_draw_{Clock::now() + interval * 2} {
  if (!is_enabled_) return;
  on_interrupt::erase_progress_line();
  counter_ = std::thread{[this, &options] {
    std::uint64_t total = 0;
    FileLister lister{options.inputs};
    for (Input input; !is_over_ && lister.next(input);) {
      if (!input.size() && input.failure.empty()) return;
      if (input.failure.empty()) total += input.size().value_or(0);
    }
    total_bytes_ = total;
  }};
}

Progress::~Progress() {
  hide();
  is_over_ = true;
  if (counter_.joinable()) counter_.join();
}

void Progress::update(std::uint64_t games, std::uint64_t bytes) {
  if (!is_enabled_ || Clock::now() < next_draw_) return;
  next_draw_ = Clock::now() + interval;
  std::string bar;
  if (const std::uint64_t total = total_bytes_; total > 0) {
    constexpr std::uint64_t width = 30;
    const std::uint64_t percent = std::min(bytes, total) * 100 / total;
    bar = fmt::format("[{:<{}}] {:3}%  ", std::string(percent * width / 100, '='), width, percent);
  }
  write_standard_error(fmt::format("{}{}{} games", erase_line, bar, games));
  is_shown_ = true;
}

void Progress::hide() {
  if (is_shown_) write_standard_error(erase_line);
  is_shown_ = false;
}

}  // namespace kifu
