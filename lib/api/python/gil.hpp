#pragma once

#include <pybind11/pybind11.h>

/// Python ends a daemon thread that asks for the GIL once the interpreter is shutting down, by unwinding its stack.
/// That would abort the process in C++ frames, so here such a thread waits for the end instead.
namespace kifu::python {

/// Lets other Python threads run while it lives.
class ReleasedGil {
 public:
  ReleasedGil();
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil();
};

auto without_gil(auto work) {
  const ReleasedGil released;
  return work();
}

/// For work that runs without the GIL. Throws what a signal's handler raises.
void raise_if_interrupted();

/// Makes the process give threads a moment to leave the library, before its tables are destroyed.
void wait_for_threads_at_exit();

}  // namespace kifu::python
