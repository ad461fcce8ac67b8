#include "bindings.hpp"
#include "kifu/game.hpp"

namespace kifu::python {
namespace {

using pybind11::literals::operator""_a;
using Names = std::vector<std::string>;

py::dict info_of(const Game& game, const Names& columns) {
  py::dict row;
  for (const auto& [name, value] : without_gil([&] { return game.columns(columns); })) row[py::str{name}] = value;
  return row;
}

/// Each starts with the path and the index, as in the tools' JSON.
template <typename Item>
py::list rows_of(const Game& game, const std::vector<Item>& items, auto columns_of) {
  const py::dict start = info_of(game, {"path", "index"});
  py::list rows;
  for (const Item& item : items) rows.append(py::dict{**start, **columns_of(item)});
  return rows;
}

py::list moves_of(const Game& game) {
  const py::object winner = info_of(game, {"winner"})["winner"];
  return rows_of(game, without_gil([&] { return game.moves(); }), [&winner](const Game::PlayedMove& row) {
    return py::dict{"move"_a = row.move,         "color"_a = row.color,     "play"_a = row.play,
                    "position"_a = row.position, "seconds"_a = row.seconds, "evaluation"_a = row.evaluation,
                    "winner"_a = winner};
  });
}

py::list findings_of(const Game& game, const Names& enable, const Names& only, const Names& disable,
                     const std::string& lang, bool hints, std::optional<std::uint64_t> nodes) {
  const auto findings = without_gil([&] { return game.lint(enable, {only, disable, lang, hints, nodes}); });
  return rows_of(game, findings, [](const Game::Finding& found) {
    py::list details;
    for (const Game::Hint& hint : found.hint_details)
      details.append(py::dict{"move"_a = hint.move, "play"_a = hint.play, "line"_a = hint.line, "kind"_a = hint.kind,
                              "message"_a = hint.message});
    return py::dict{"line"_a = found.line,       "column"_a = found.column,
                    "move"_a = found.move,       "variation"_a = found.variation,
                    "rule"_a = found.rule,       "severity"_a = found.severity,
                    "message"_a = found.message, "position"_a = text_or_none(found.position),
                    "hints"_a = details,         "fixable"_a = found.fixable};
  });
}

py::list tags_of(const Game& game, const std::string& lang) {
  return rows_of(game, without_gil([&] { return game.tag(lang); }), [](const Game::TaggedMove& row) {
    return py::dict{"variation"_a = row.variation, "move"_a = row.move,     "color"_a = row.color,
                    "point"_a = row.point,         "tag"_a = row.tag,       "label"_a = row.label,
                    "tags"_a = row.tags,           "height"_a = row.height, "from"_a = row.from,
                    "distance"_a = row.distance};
  });
}

py::bytes bytes_of(const Game& game, const std::string& format, const std::optional<std::string>& encoding,
                   const Names& strip, bool strict, std::optional<int> move, std::optional<std::pair<int, int>> figure,
                   const std::string& csa_version, const std::string& lang) {
  const Game::Written written = without_gil(
      [&] { return game.write(format, {encoding.value_or(""), strip, strict, move, figure, csa_version, lang}); });
  if (!written.dropped.empty()) {
    const py::object category = py::module_::import("kifu").attr("LossWarning");
    if (PyErr_WarnEx(category.ptr(), ("dropped: " + written.dropped).c_str(), 1) != 0) throw py::error_already_set{};
  }
  return written.bytes;
}

}  // namespace

void add_games(py::module_& module) {
  py::class_<Game>{module, "Game",
                   "One Go or shogi record, which never changes. Keys and values are those of the tools' JSON."}
      .def("info", &info_of, "columns"_a = Names{}, "The row of kifu-info: those columns, or else the default ones.")
      .def("headers", &Game::headers, "The headers as the record has them, under their SGF names or KIF keys.")
      .def("moves", &moves_of, "The rows of kifu-info --moves: the legal moves of the main line.")
      .def("lint", &findings_of, "enable"_a = Names{}, py::kw_only{}, "only"_a = Names{}, "disable"_a = Names{},
           "lang"_a = "en", "hints"_a = true, "nodes"_a = py::none{}, "The findings of kifu-lint.")
      .def("tag", &tags_of, "lang"_a = "en", "The rows of kifu-tag: the shape of each Go move.")
      .def("write", &bytes_of, "format"_a, py::kw_only{}, "encoding"_a = py::none{}, "strip"_a = Names{},
           "strict"_a = false, "move"_a = py::none{}, "figure"_a = py::none{}, "csa_version"_a = "2.2", "lang"_a = "en",
           "The bytes that kifu-convert writes. What the format cannot hold gives a LossWarning.")
      .def_property_readonly("is_whole", &Game::is_whole, "False if the record could not be read to its end.")
      .def_property_readonly("root", &Game::root, "The node at the start.")
      .def("main_line", &Game::main_line, "The nodes of the main line that have a move, legal or not.")
      .def("__repr__", [](const Game& game) {
        return py::str{"<Game {path}#{index}>"}.format(**info_of(game, {"path", "index"}));
      });
}

}  // namespace kifu::python
