#pragma once

#include <array>
#include <optional>

#include "record/reading.hpp"

namespace kifu::kif {

/// Gathers the lines that give the start position, which may come in any order: handicap, diagram, hands and turn.
class StartReader {
 public:
  explicit StartReader(const Reading& reading) : reading_{reading} {}

  /// Whether the line is a frame, the file labels or a row of a diagram.
  static bool is_diagram_line(std::string_view line);
  bool read_diagram_line(std::string_view line);

  bool read_handicap(std::string_view value);
  bool read_hand(Color side, std::string_view text);
  void set_turn(Color side) { turn_ = side; }

  bool has_diagram() const { return rows_ > 0; }
  bool has_whole_rows() const { return rows_ == 0 || rows_ == 9; }
  /// Reports a diagram that has begun and lacks rows.
  bool check_rows(std::string_view where) const;

  /// Sets the game's start, once every line has been read.
  bool finish();
  /// The start, by the lines that have been read so far.
  shogi::Position position() const;

 private:
  bool read_row(std::string_view line);
  const shogi::Handicap* handicap() const;
  bool first_move_shows_white() const;

  const Reading& reading_;
  shogi::Position diagram_;
  int rows_ = 0;
  std::size_t frame_width_ = 0;
  std::string_view first_row_;
  std::string_view handicap_name_;
  /// A later 手合割 that contradicts the first.
  std::string_view rival_handicap_;
  std::string_view first_hand_;
  std::optional<Color> turn_;
  std::optional<Color> takes_the_rest_;
};

}  // namespace kifu::kif
