#include "bindings.hpp"
#include "kifu/editor.hpp"

namespace kifu::python {
namespace {

using pybind11::literals::operator""_a;

Side side_named(const std::string& name) {
  if (name != "black" && name != "white") throw py::value_error{"a side is 'black' or 'white', not '" + name + "'"};
  return name == "black" ? Side::black : Side::white;
}

py::tuple arrays_of(const Position& position) {
  const Position::Numbers numbers = position.numbers();
  const py::object array_in = py::module_::import("numpy").attr("frombuffer");
  return py::make_tuple(array_in(memory_of(numbers.board), "int8").attr("reshape")(-1, numbers.columns),
                        array_in(memory_of(numbers.hands), "uint8").attr("reshape")(2, numbers.hands.size() / 2));
}

void add_position(py::module_& module) {
  py::class_<Position>{
      module, "Position",
      "A legal position, which never changes. A move is USI in shogi, and an SGF point or 'pass' in Go."}
      .def_static(
          "shogi",
          [](const std::optional<std::string>& sfen) { return sfen ? Position::shogi(*sfen) : Position::shogi(); },
          "sfen"_a = py::none{}, "A shogi position; by default the start of an even game.")
      .def_static(
          "go",
          [](const std::variant<int, std::string>& board, const std::string& to_move) {
            if (const auto* rows = std::get_if<std::string>(&board)) return Position::go(*rows, side_named(to_move));
            return Position::go(Position::go(std::get<int>(board)).text(), side_named(to_move));
          },
          "board"_a = 19, "to_move"_a = "black",
          "An empty Go board of that size, or rows of X, O and . with / between.")
      .def_property_readonly("game", &Position::game, "'go' or 'shogi'.")
      .def_property_readonly(
          "to_move", [](const Position& position) { return name_of(position.to_move()); }, "'black' or 'white'.")
      .def(
          "at", [](const Position& position, const std::string& place) { return text_or_none(position.at(place)); },
          "place"_a, "The SFEN piece on a square such as '7g', or 'X' or 'O' on a point such as 'pd'; else None.")
      .def(
          "hand", [](const Position& position, const std::string& side) { return position.hand(side_named(side)); },
          "side"_a, "How many pieces of each kind a side holds.")
      .def("is_check", &Position::is_check, "Whether the king of the side to move is attacked.")
      .def("legal_moves", &Position::legal_moves, "Every legal move.")
      .def("is_legal", &Position::is_legal, "move"_a, "Whether the move is legal.")
      .def("after", &Position::after, "move"_a, "The position after a move. Raises IllegalMove.")
      .def("arrays", &arrays_of, "The board and the hands as NumPy arrays, as a batch has them.")
      .def(pickling_of<Position>())
      .def("__reduce__", &reduced)
      .def("_repr_svg_", &Position::svg)
      .def("__str__", &Position::text)
      .def("__repr__", [](const Position& position) { return "<Position " + position.text() + '>'; })
      .def("__hash__", [](const Position& position) { return py::hash(py::str{position.text()}); })
      .def("__eq__", [](const Position& one, const Position& other) { return one == other; }, py::is_operator{});
}

void add_node(py::module_& module) {
  py::class_<Node>{module, "Node", "A place in the tree of a game."}
      .def_property_readonly(
          "move", [](const Node& node) { return text_or_none(node.move()); }, "Its move, if any.")
      .def_property_readonly(
          "color", [](const Node& node) { return text_or_none(node.color() ? name_of(*node.color()) : ""); },
          "Who made the move.")
      .def_property_readonly("number", &Node::number, "How many moves lead here.")
      .def_property_readonly("is_legal", &Node::is_legal, "False for an illegal move and all that follows it.")
      .def_property_readonly("comment", &Node::comment, "Its comment, or an empty text.")
      .def_property_readonly("seconds", &Node::seconds, "How long the move took, where the record tells.")
      .def_property_readonly("evaluation", &Node::evaluation, "Of the position before the move, for Black.")
      .def_property_readonly("parent", &Node::parent, "None at the root.")
      .def_property_readonly("children", &Node::children, "The first continues this line; the others are variations.")
      .def("values", &Node::values, "property"_a, "The values of an SGF property, such as 'LB'.")
      .def("position", &Node::position, "The position after the move. Raises IllegalMove unless the node is legal.")
      .def("__repr__",
           [](const Node& node) { return "<Node " + std::to_string(node.number()) + ' ' + node.move() + '>'; })
      .def("__eq__", [](const Node& one, const Node& other) { return one == other; }, py::is_operator{});
}

void add_editor(py::module_& module) {
  constexpr auto itself = py::return_value_policy::reference;
  py::class_<Editor>{module, "Editor", "Builds a game from a position, or changes a copy of the game of a node."}
      .def(py::init<const Position&>(), "start"_a)
      .def(py::init<const Node&>(), "start"_a)
      .def("set", &Editor::set, "column"_a, "value"_a, itself, "Set a header, as kifu-edit --set does.")
      .def("play", &Editor::play, "move"_a, itself, "Go on by a move. Beside another, it is a variation.")
      .def("back", &Editor::back, itself, "Go to the parent node.")
      .def("cut", &Editor::cut, itself, "Remove all that follows this node.")
      .def("comment", &Editor::comment, "text"_a, itself, "Replace this node's comment.")
      .def("seconds", &Editor::seconds, "seconds"_a, itself, "Set how long this shogi move took.")
      .def("end", &Editor::end, "ending"_a, itself, "End the line, such as by 'resignation' of the side to move.")
      .def("position", &Editor::position, "The position at this node.")
      .def("game", &Editor::game, "The game as it now is.");
}

}  // namespace

void add_positions(py::module_& module) {
  py::register_exception<IllegalMove>(module, "IllegalMove", PyExc_ValueError);
  add_position(module);
  add_node(module);
  add_editor(module);
}

}  // namespace kifu::python
