#include "run/pipeline/progress.hpp"

#include <fmt/format.h>

#include <utility>

#include "system/file_lister.hpp"
#include "system/interrupt.hpp"
#include "system/terminal.hpp"

namespace kifu {
namespace {

constexpr std::string_view erase_line = "\r\x1B[K";
constexpr std::chrono::milliseconds interval{100};

}  // namespace

Progress::Progress(const RunOptions& options)
    : nodes_{options.nodes_searched.get()},
      language_{options.language},
      is_enabled_{options.shows_progress},
      next_draw_{Clock::now() + interval * 2} {
  if (!is_enabled_) return;
  on_interrupt::erase_progress_line();
  counter_ = std::thread{[this, &options] {
    add_up_input(options.inputs);
    // One search can take minutes, in which no game is finished.
    for (; nodes_ != nullptr && !is_over_; std::this_thread::sleep_for(interval / 10)) {
      const std::scoped_lock lock{screen_};
      draw();
    }
  }};
}

Progress::~Progress() {
  is_over_ = true;
  if (counter_.joinable()) counter_.join();
  hidden_during([] {});
}

void Progress::add_up_input(const InputSelection& inputs) {
  std::uint64_t total = 0;
  FileLister lister{inputs};
  for (Input input; !is_over_ && lister.next(input);) {
    if (!input.size() && input.failure.empty()) return;
    if (input.failure.empty()) total += input.size().value_or(0);
  }
  total_bytes_ = total;
}

void Progress::update(std::uint64_t games, std::uint64_t bytes) {
  if (!is_enabled_) return;
  const std::scoped_lock lock{screen_};
  games_ = games;
  bytes_ = bytes;
  draw();
}

void Progress::draw() {
  if (Clock::now() < next_draw_) return;
  next_draw_ = Clock::now() + interval;
  std::string bar;
  if (const std::uint64_t total = total_bytes_; total > 0) {
    constexpr std::uint64_t width = 30;
    const std::uint64_t percent = std::min(bytes_, total) * 100 / total;
    bar = fmt::format("[{:<{}}] {:3}%  ", std::string(percent * width / 100, '='), width, percent);
    if (nodes_ != nullptr && bytes_ > 0 && bytes_ < total) {
      const double rest = static_cast<double>(total - bytes_) / static_cast<double>(bytes_);
      const auto left = std::chrono::ceil<std::chrono::seconds>((Clock::now() - start_) * rest).count();
      bar += say_in(language_, {"{} left, ", "残り{}、"},
                    fmt::format("{}:{:02}:{:02}", left / 3600, left / 60 % 60, left % 60));
    }
  }
  write_standard_error(say_in(language_, {"{}{}{} games{}", "{}{}{}局{}"}, erase_line, bar, games_,
                              nodes_ != nullptr ? say_in(language_, {", {} nodes", "、{}局面"}, nodes_->load()) : ""));
  is_shown_ = true;
}

void Progress::hidden_during(const std::function<void()>& write) {
  const std::scoped_lock lock{screen_};
  if (std::exchange(is_shown_, false)) write_standard_error(erase_line);
  write();
}

}  // namespace kifu
