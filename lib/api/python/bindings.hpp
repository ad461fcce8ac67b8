#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <string>

#include "gil.hpp"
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

/// Plain memory, so that the module does not depend on a release of NumPy.
template <typename Number>
py::bytearray memory_of(const std::vector<Number>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

template <typename Value>
auto pickling_of() {
  return py::pickle([](const Value& value) { return py::bytes{value.packed()}; },
                    [](const py::bytes& bytes) { return Value::unpacked(std::string{bytes}); });
}

/// For `__reduce__`. By themselves, pickle's protocols 0 and 1 make the object in a way that aborts.
inline py::tuple reduced(const py::object& value) {
  return py::make_tuple(py::module_::import("copyreg").attr("__newobj__"), py::make_tuple(py::type::of(value)),
                        value.attr("__getstate__")());
}

}  // namespace kifu::python
