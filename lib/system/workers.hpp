#pragma once

#include <cstddef>
#include <functional>

namespace kifu {

/// The threads that a serial stage may ask for help. By default there is only its own.
struct Workers {
  using Task = std::function<void(std::size_t)>;

  /// How many tasks keep them all busy.
  std::size_t enough_tasks = 1;
  /// Calls the task with each number below the count, and returns when all are done.
  std::function<void(std::size_t, const Task&)> for_each = [](std::size_t count, const Task& task) {
    for (std::size_t number = 0; number < count; ++number) task(number);
  };
};

}  // namespace kifu
