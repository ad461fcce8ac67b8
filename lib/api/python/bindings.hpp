#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <string>

#include "kifu/position.hpp"

/// The module `kifu._core`. It uses only the public headers, and kifu/_core.pyi has its types.
namespace kifu::python {

namespace py = pybind11;

void add_positions(py::module_& module);
void add_games(py::module_& module);
void add_reading(py::module_& module);

inline std::string name_of(Side side) { return side == Side::black ? "black" : "white"; }

/// None for an empty text, as the tools' JSON has null.
inline py::object text_or_none(const std::string& text) {
  return text.empty() ? py::object{py::none{}} : py::str{text};
}

/// Lets other Python threads run meanwhile.
auto without_gil(auto work) {
  const py::gil_scoped_release released;
  return work();
}

}  // namespace kifu::python
