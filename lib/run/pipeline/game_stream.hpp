#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "run/pipeline/feeder.hpp"
#include "run/pipeline/pipeline.hpp"

namespace kifu {

/// The pipeline for a caller that asks for one result at a time. No thread works between two calls.
template <typename Item>
class GameStream {
 public:
  /// `make` is called on any thread, also for a path that could not be read, and may give nothing.
  GameStream(RunOptions options, std::function<std::optional<Item>(const RawGame&)> make)
      : options_{std::move(options)}, make_{std::move(make)} {}

  /// In input order. `between_rounds` may throw, and nothing is lost by that.
  std::optional<Item> next(const std::function<void()>& between_rounds) {
    for (;;) {
      while (!works_.empty() && works_.front().items.empty() && !works_.front().batch.has_more()) works_.pop_front();
      if (!works_.empty() && !works_.front().items.empty()) break;
      if (between_rounds) between_rounds();
      if (!work_one_round()) return std::nullopt;
    }
    std::optional<Item> item = std::move(works_.front().items.front());
    works_.front().items.pop_front();
    return item;
  }

 private:
  struct Work {
    Batch batch;
    std::deque<Item> items;
  };

  /// False if all is done.
  bool work_one_round() {
    // One thread does best with one batch, whose games are still in its cache when they are used.
    const std::size_t threads = thread_count(options_);
    while (works_.size() < 2 * threads - 1 && !is_fed_) {
      is_fed_ = !feeder_.next(works_.emplace_back().batch);
      if (is_fed_) works_.pop_back();
    }
    const auto work = [this](std::size_t index) {
      Work& mine = works_[index];
      Totals unused;
      if (!mine.items.empty()) return;
      mine.batch.take_some(options_, unused, [&](const RawGame& raw) {
        if (std::optional<Item> item = make_(raw)) mine.items.push_back(std::move(*item));
      });
    };
    if (works_.size() == 1) work(0);
    if (works_.size() > 1) for_each_in_parallel(options_, works_.size(), work);
    return !works_.empty();
  }

  RunOptions options_;
  std::function<std::optional<Item>(const RawGame&)> make_;
  Feeder feeder_{options_, {thread_count(options_), std::bind_front(for_each_in_parallel, std::cref(options_))}};
  bool is_fed_ = false;
  std::deque<Work> works_;
};

}  // namespace kifu
