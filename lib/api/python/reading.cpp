#include <atomic>
#include <mutex>

#include "bindings.hpp"
#include "kifu/reader.hpp"
#include "kifu/samples.hpp"

namespace kifu::python {
namespace {

/// A path that cannot be read, which Python sees as an OSError.
struct Unreadable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// How many forks lie between the first process and this one.
int& forks() {
  static int count = 0;
  return count;
}

/// A reader that several Python threads may share. It is used without the GIL.
class SharedReader {
 public:
  SharedReader(const std::vector<std::string>& paths, InputOptions options)
      : reader_{paths, interruptible(std::move(options))} {}

  /// With its number.
  std::pair<std::optional<Game>, std::int64_t> next() {
    // Before the lock, which a thread of the parent may have held for ever.
    if (int began = -1; !began_after_forks_.compare_exchange_strong(began, forks()) && began != forks())
      throw Unreadable{"this reader was started in another process; open a new one after fork"};
    const std::scoped_lock lock{mutex_};
    try {
      std::optional<Game> game = reader_.next();
      return {std::move(game), reader_.number()};
    } catch (const std::runtime_error& failure) {
      throw Unreadable{failure.what()};
    }
  }

 private:
  static InputOptions interruptible(InputOptions options) {
    options.on_progress = raise_if_interrupted;
    return options;
  }

  std::atomic<int> began_after_forks_ = -1;
  std::mutex mutex_;
  Reader reader_;
};

/// Gathers samples. The Python layer lets one thread at a time use it.
struct Batcher {
  Samples waiting;
  std::uint64_t left_out = 0;
  /// It stays here until the next is taken, so that a `KeyboardInterrupt` on its way to the caller does not lose it.
  Samples latest;
  std::uint64_t taken = 0;

  void take(std::size_t size, std::optional<std::uint64_t> seed) {
    latest = seed ? waiting.take_at_random(size, *seed + taken) : waiting.take(size);
    ++taken;
  }

  void add(const Game& game, std::int64_t number) { left_out += waiting.add(game, number) ? 0U : 1U; }

  void fill(SharedReader& reader, std::size_t size) {
    while (waiting.size() < size) {
      const auto [game, number] = reader.next();
      if (!game) break;
      add(*game, number);
    }
  }
};

/// In the order of `Batch`.
py::tuple latest_of(const Batcher& batcher) {
  const Samples& batch = batcher.latest;
  return py::make_tuple(memory_of(batch.boards), memory_of(batch.hands), memory_of(batch.sides), memory_of(batch.moves),
                        memory_of(batch.results), memory_of(batch.evaluations), memory_of(batch.games),
                        memory_of(batch.move_numbers), memory_of(batch.komis), memory_of(batch.ranks),
                        memory_of(batch.ratings), memory_of(batch.kos), memory_of(batch.last_moves));
}

}  // namespace

void add_reading(py::module_& module) {
  py::register_exception<Unreadable>(module, "Unreadable", PyExc_OSError);
  if (const py::module_ os = py::module_::import("os"); py::hasattr(os, "register_at_fork"))
    os.attr("register_at_fork")(py::arg{"after_in_child"} = py::cpp_function{[] { ++forks(); }});
  using Names = std::vector<std::string>;
  py::class_<InputOptions>{module, "InputOptions"}.def(
      py::init<std::string, std::string, Names, Names, Names, std::pair<int, int>, int>());
  module.def("parse", [](const std::string& bytes, const InputOptions& options) {
    return without_gil([&] { return Game::parse(bytes, options); });
  });
  py::class_<SharedReader>{module, "Reader"}
      .def(py::init<const Names&, InputOptions>())
      .def("__iter__", [](const py::object& self) { return self; })
      .def("__next__", [](SharedReader& reader) {
        std::optional<Game> game = without_gil([&reader] { return reader.next().first; });
        if (!game) throw py::stop_iteration{};
        return std::move(*game);
      });
  py::class_<Batcher>{module, "Batcher"}
      .def(py::init([](int go_size) { return Batcher{.waiting = Samples{go_size}, .latest = Samples{go_size}}; }))
      .def_readonly("left_out", &Batcher::left_out)
      .def("__len__", [](const Batcher& batcher) { return batcher.waiting.size(); })
      .def("add", [](Batcher& batcher, const Game& game,
                     std::int64_t number) { without_gil([&] { batcher.add(game, number); }); })
      .def("fill", [](Batcher& batcher, SharedReader& reader,
                      std::size_t size) { without_gil([&] { batcher.fill(reader, size); }); })
      .def_readonly("taken", &Batcher::taken)
      .def("take", [](Batcher& batcher, std::size_t size,
                      std::optional<std::uint64_t> seed) { without_gil([&] { batcher.take(size, seed); }); })
      .def("latest", &latest_of);
}

}  // namespace kifu::python
