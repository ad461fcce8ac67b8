#pragma once

#include <optional>

#include "record/reading.hpp"

namespace kifu::csa {

/// CSA cannot say which handicap a later position came from, so a comment below the board does.
inline constexpr std::string_view handicap_comment = "手合割：";
/// Whether such a comment counts. It does not below the board of an even game.
bool can_name_handicap(shogi::Position start);

/// Reads the `P` statements and the turn into the game's start position.
class StartReader {
 public:
  explicit StartReader(const Reading& reading) : reading_{reading}, game_{reading.record.shogi} {}

  bool read(std::string_view statement);
  /// Stands for reading the nine rows of the even start, as the first statements of the position.
  void set_even_board(std::string_view first_row) {
    game_.start_span = reading_.span(first_row);
    has_position_ = true;
    rows_seen_ = 0b11'1111'1110;
  }
  void set_turn(Color side) { turn_ = side; }
  bool has_position() const { return has_position_; }

  /// Completes the position, once every line has been read.
  bool finish();

 private:
  bool read_removals(std::string_view items);
  bool read_row(std::string_view statement);
  bool read_placements(Color side, std::string_view items);

  const Reading& reading_;
  shogi::Game& game_;
  bool has_position_ = false;
  unsigned rows_seen_ = 0;  // one bit a rank
  std::optional<Color> turn_;
  std::optional<Color> takes_the_rest_;
};

}  // namespace kifu::csa
