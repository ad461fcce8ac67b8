#include "gil.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>

namespace kifu::python {
namespace {

using std::chrono_literals::operator""ms;

void wait_for(std::chrono::milliseconds time) {
  std::mutex mutex;
  std::unique_lock lock{mutex};
  std::condition_variable{}.wait_for(lock, time, [] { return false; });
}

std::atomic<int>& threads_at_work() {
  static std::atomic<int> count = 0;
  return count;
}

PyThreadState*& released_state() {
  static thread_local PyThreadState* state = nullptr;
  return state;
}

void release_gil() {
  ++threads_at_work();
  released_state() = PyEval_SaveThread();
}

[[gnu::noinline]] void take_gil() {
  struct Parking {
    bool is_unwound = true;
    Parking() = default;
    Parking(const Parking&) = delete;
    Parking& operator=(const Parking&) = delete;
    ~Parking() {
      if (!is_unwound) return;
      for (;;) wait_for(1000ms);
    }
  } parking;
  --threads_at_work();
  PyEval_RestoreThread(released_state());
  parking.is_unwound = false;
}

}  // namespace

ReleasedGil::ReleasedGil() { release_gil(); }
ReleasedGil::~ReleasedGil() { take_gil(); }

void raise_if_interrupted() {
  take_gil();
  if (PyErr_CheckSignals() == 0) return release_gil();
  const pybind11::error_already_set raised;
  release_gil();
  throw pybind11::error_already_set{raised};
}

void wait_for_threads_at_exit() {
  Py_AtExit([] {
    for (int waits = 0; waits < 2000 && threads_at_work() > 0; ++waits) wait_for(1ms);
  });
}

}  // namespace kifu::python
