#include "bindings.hpp"
#include "kifu/version.hpp"

// NOLINTNEXTLINE: the macro chooses its own names.
PYBIND11_MODULE(_core, module) {
  module.attr("__version__") = std::string{kifu::version()};
  kifu::python::add_positions(module);
  kifu::python::add_games(module);
  kifu::python::add_reading(module);
}
