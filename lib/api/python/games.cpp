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
                   const std::string& csa_version, const std::string& lang, bool monochrome, bool with_evaluation,
                   std::optional<int> skip_moves) {
  const Game::Written written = without_gil([&] {
    return game.write(format, {encoding.value_or(""), strip, strict, move, figure, csa_version, lang, monochrome,
                               with_evaluation, skip_moves});
  });
  if (!written.dropped.empty()) {
    const py::object category = py::module_::import("kifu").attr("LossWarning");
    if (PyErr_WarnEx(category.ptr(), ("dropped: " + written.dropped).c_str(), 1) != 0) throw py::error_already_set{};
  }
  return written.bytes;
}

using Text = std::optional<std::string>;

py::object match_of(const Game& game, const std::optional<std::variant<std::string, Position>>& position,
                    const Text& region, const Text& pattern, const Text& pieces, bool variations, bool swap_colors) {
  FindOptions query{{}, region, pattern, pieces, variations, swap_colors};
  if (position) {
    const auto* text = std::get_if<std::string>(&*position);
    query.position = text != nullptr ? *text : std::get<Position>(*position).text();
  }
  const std::optional<Match> found = without_gil([&] { return game.find(query); });
  if (!found) return py::none{};
  return rows_of(game, std::vector{*found}, [](const Match& row) {
    return py::dict{"variation"_a = row.variation, "move"_a = row.move, "next"_a = text_or_none(row.next)};
  })[0];
}

py::list solutions_of(const Game& game, std::optional<int> move, std::optional<std::uint64_t> nodes, bool shortest,
                      const Text& target) {
  const auto solutions = without_gil([&] { return game.solve({move, nodes, shortest, target.value_or("")}); });
  return rows_of(game, solutions, [](const Solution& row) {
    return py::dict{"verdict"_a = row.verdict,     "line"_a = row.line,   "nodes"_a = row.nodes,
                    "variation"_a = row.variation, "moves"_a = row.moves, "has_every_move"_a = row.has_every_move};
  });
}

py::list checks_of(const Game& game, std::optional<std::uint64_t> nodes) {
  const auto listed = [](const std::vector<Soundness::Defect>& defects) {
    py::list list;
    for (const Soundness::Defect& defect : defects)
      list.append(py::dict{"kind"_a = defect.kind, "move"_a = defect.move, "line"_a = defect.line});
    return list;
  };
  return rows_of(game, without_gil([&] { return game.check(nodes); }), [&listed](const Soundness& row) {
    return py::dict{"verdict"_a = row.verdict,
                    "length"_a = row.length,
                    "faults"_a = listed(row.faults),
                    "flaws"_a = listed(row.flaws),
                    "unchecked"_a = text_or_none(row.unchecked),
                    "variation"_a = row.variation,
                    "nodes"_a = row.nodes};
  });
}

py::object score_of(const Game& game) {
  return rows_of(game, std::vector{without_gil([&] { return game.count(); })}, [](const Score& row) {
    return py::dict{"dead"_a = row.dead, "margin"_a = row.margin, "sure"_a = row.sure, "margin_low"_a = row.margin_low,
                    "margin_high"_a = row.margin_high};
  })[0];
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
           "monochrome"_a = false, "with_evaluation"_a = false, "skip_moves"_a = py::none{},
           "The bytes that kifu-convert writes. What the format cannot hold gives a LossWarning.")
      .def("find", &match_of, "position"_a = py::none{}, py::kw_only{}, "region"_a = py::none{},
           "pattern"_a = py::none{}, "pieces"_a = py::none{}, "variations"_a = false, "swap_colors"_a = false,
           "The row of kifu-find, or None.")
      .def("solve", &solutions_of, py::kw_only{}, "move"_a = py::none{}, "nodes"_a = py::none{}, "shortest"_a = false,
           "target"_a = py::none{}, "The rows of kifu-solve: a mate, or life and death. One for each problem.")
      .def("check", &checks_of, py::kw_only{}, "nodes"_a = py::none{},
           "The rows of kifu-solve --check. One for each problem.")
      .def("count", &score_of, "The row of kifu-solve --count: the dead stones and the margin of a Go game.")
      .def(pickling_of<Game>())
      .def("__reduce__", &reduced)
      .def_property_readonly("is_whole", &Game::is_whole, "False if the record could not be read to its end.")
      .def_property_readonly("root", &Game::root, "The node at the start.")
      .def("main_line", &Game::main_line, "The nodes of the main line that have a move, legal or not.")
      .def("__repr__", [](const Game& game) {
        return py::str{"<Game {path}#{index}>"}.format(**info_of(game, {"path", "index"}));
      });
}

}  // namespace kifu::python
