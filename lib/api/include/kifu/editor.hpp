#pragma once

#include <memory>
#include <string_view>

#include "kifu/game.hpp"

namespace kifu {

/// Builds a game, or a changed copy of one. It stands at one node, as a player stands at one move of a record. A call
/// that throws changes nothing.
///
///     kifu::Editor editor{kifu::Position::shogi()};
///     editor.set("black", "Ann").play("7g7f").comment("the usual").play("3c3d").end("resignation");
///     std::cout << editor.game().write("kifu").bytes;
class [[gnu::visibility("default")]] Editor {
 public:
  /// A new game.
  explicit Editor(const Position& start);
  /// The game of that node, from that node. Throws `std::invalid_argument` unless the game `is_whole()`.
  explicit Editor(const Node& node);
  Editor(Editor&& other) noexcept;
  Editor& operator=(Editor&& other) noexcept;
  ~Editor();

  /// As `kifu-edit --set`. An empty value removes the header. Throws `std::invalid_argument` if the value does not fit.
  Editor& set(std::string_view column, std::string_view value);

  /// Goes on by a move. If the node has other moves after it already, a new one is a variation. Throws `IllegalMove`.
  Editor& play(std::string_view move);
  /// Goes to the parent. Throws `std::invalid_argument` at the start.
  Editor& back();
  /// Removes all that follows this node. A main line that loses moves loses its result too.
  Editor& cut();
  /// Replaces this node's comment.
  Editor& comment(std::string_view text);
  /// Sets how long this shogi move took.
  Editor& seconds(double seconds);
  /// Ends a line that has no more moves. The side to move loses by `resignation`, `time` or `checkmate`, and wins by
  /// `declaration`; `repetition`, `impasse` and `suspended` have no winner. Go takes the first two.
  Editor& end(std::string_view ending);

  /// Throws `IllegalMove` behind an illegal move.
  Position position() const;
  /// The game as it now is. Throws `std::runtime_error` if a header cannot be set in it.
  Game game() const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace kifu
