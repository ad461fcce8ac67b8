#include "render/svg/shogi_drawing.hpp"

#include "board/shogi/notation.hpp"
#include "record/rules/words.hpp"

namespace kifu {

SideNames side_names(const Record& record, std::span<const PosedProblem> problems, Language language) {
  return {language, record.shogi.handicap != nullptr,
          problems.empty() ? std::nullopt : problems.front().holds_the_rest};
}

std::string piece_classes(shogi::Piece piece) {
  return std::string{piece.color() == Color::white ? " white" : ""} + (is_promoted(piece.kind()) ? " promoted" : "");
}

std::string piece_svg(shogi::Piece piece, shogi::Square square, std::string_view more_classes) {
  return fmt::format(
      R"svg(<g class="piece{}{}" transform="translate({} {}){}"><path d="M0-17 12-12 15 17H-15L-12-12Z"/><text y="10">{}</text></g>)svg",
      piece_classes(piece), more_classes, svg_centre(svg_column(square)), svg_centre(svg_row(square)),
      piece.color() == Color::white ? " rotate(180)" : "", names_of(piece.kind()).diagram);
}

std::string hand_text(const shogi::Position& position, Color side, SideNames names) {
  const std::string pieces = side == names.holds_the_rest
                                 ? say_in(names.language, {"残り全部 (all the rest)", "残り全部"})
                                 : to_japanese(position.hand(side));
  std::string text = side == Color::black ? "▲ " : "△ ";
  text.append(msg::shogi_side(side, names.has_handicap).in(names.language)).append(": ");
  return text += pieces.empty() ? Words{"–", "なし"}.in(names.language) : pieces;
}

Drawing shogi_drawing(const shogi::Position& position, SideNames names) {
  Drawing drawing{"shogi", -14, -58, 404, 456};
  std::string grid;
  std::string labels;
  for (int line = 0; line < 9; ++line) {
    if (line > 0) grid += fmt::format("M{0} 0V360M0 {0}H360", line * svg_cell);
    labels += text_svg("", svg_centre(line), -12, std::to_string(9 - line)) +
              text_svg("", 374, svg_centre(line), shogi::kanji_number(line + 1));
  }
  drawing.frame =
      fmt::format(R"(<path class="grid" d="{}"/><path class="grid edge" d="M0 0H360V360H0Z"/><g class="labels">{}</g>)",
                  grid, labels);
  for (const int x : {120, 240})
    drawing.frame += fmt::format(
        R"(<circle class="star" cx="{0}" cy="120" r="2.5"/><circle class="star" cx="{0}" cy="240" r="2.5"/>)", x);
  drawing.frame += text_svg("hand", 0, -38, hand_text(position, Color::white, names)) +
                   text_svg("hand", 0, 380, hand_text(position, Color::black, names));
  for (const shogi::Square square : shogi::all_squares) {
    if (!position.at(square).empty()) drawing.pieces += piece_svg(position.at(square), square);
  }
  return drawing;
}

Drawing shogi_drawing(const shogi::Position& position, SideNames names, shogi::Move last, int number) {
  Drawing drawing = shogi_drawing(position, names);
  if (!last.to) return drawing;
  if (!last.is_pass())
    drawing.marks = fmt::format(R"(<rect class="last" x="{}" y="{}" width="40" height="40"/>)",
                                svg_column(last.to) * svg_cell, svg_row(last.to) * svg_cell);
  const std::string move = (position.to_move() == Color::white ? "▲" : "△") + to_japanese(last);
  drawing.add_caption(number > 0 ? say_in(names.language, {"after move {}, {}", "{}手目 {} まで"}, number, move)
                                 : say_in(names.language, {"after {}", "{} まで"}, move));
  return drawing;
}

}  // namespace kifu
