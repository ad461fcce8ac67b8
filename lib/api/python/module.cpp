#include "bindings.hpp"
#include "kifu/version.hpp"

// NOLINTNEXTLINE: the macro chooses its own names.
PYBIND11_MODULE(_core, module) {
  module.attr("__version__") = std::string{kifu::version()};
  kifu::python::wait_for_threads_at_exit();
  kifu::python::add_positions(module);
  kifu::python::add_games(module);
  kifu::python::add_reading(module);
}
