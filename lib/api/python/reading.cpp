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

void raise_if_interrupted() {
  const py::gil_scoped_acquire acquired;
  if (PyErr_CheckSignals() != 0) throw py::error_already_set{};
}

/// A reader that several Python threads may share. It is used without the GIL.
class SharedReader {
 public:
  SharedReader(const std::vector<std::string>& paths, InputOptions options)
      : reader_{paths, interruptible(std::move(options))} {}

  std::optional<Game> next() {
    const std::scoped_lock lock{mutex_};
    try {
      return reader_.next();
    } catch (const std::runtime_error& failure) {
      throw Unreadable{failure.what()};
    }
  }

 private:
  static InputOptions interruptible(InputOptions options) {
    options.on_progress = raise_if_interrupted;
    return options;
  }

  std::mutex mutex_;
  Reader reader_;
};

/// Gathers samples from a reader. The Python layer lets one thread at a time use it.
struct Batcher {
  SharedReader& reader;
  Samples waiting;
  std::uint64_t left_out = 0;

  Samples next(std::size_t size) {
    while (waiting.size() < size) {
      const std::optional<Game> game = reader.next();
      if (!game) break;
      if (!waiting.add(*game)) ++left_out;
    }
    return waiting.take(size);
  }
};

/// Plain memory, so that the module does not depend on a release of NumPy.
template <typename Number>
py::bytearray memory_of(const std::vector<Number>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

}  // namespace

void add_reading(py::module_& module) {
  py::register_exception<Unreadable>(module, "Unreadable", PyExc_OSError);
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
        std::optional<Game> game = without_gil([&reader] { return reader.next(); });
        if (!game) throw py::stop_iteration{};
        return std::move(*game);
      });
  py::class_<Batcher>{module, "Batcher"}
      .def(py::init([](SharedReader& reader, int go_size) { return Batcher{reader, Samples{go_size}}; }),
           py::keep_alive<1, 2>{})
      .def_readonly("left_out", &Batcher::left_out)
      .def("next", [](Batcher& batcher, std::size_t size) {
        const Samples batch = without_gil([&] { return batcher.next(size); });
        return py::make_tuple(memory_of(batch.boards), memory_of(batch.hands), memory_of(batch.sides),
                              memory_of(batch.moves), memory_of(batch.results), memory_of(batch.evaluations));
      });
}

}  // namespace kifu::python
