#include <cmath>

#include "analysis/rules/rules.hpp"
#include "board/shogi/attacks.hpp"
#include "board/shogi/legality.hpp"
#include "board/shogi/notation.hpp"
#include "board/shogi/resolve.hpp"
#include "board/shogi/sfen.hpp"
#include "record/rules/words.hpp"
#include "render/labels.hpp"
#include "render/report/svg_boards.hpp"
#include "render/report/words.hpp"

namespace kifu {
namespace {

using shogi::Square;

struct Spot {
  double x;
  double y;
};

Spot spot_of(Square square) {
  return {static_cast<double>(svg_centre(9 - square.file())), static_cast<double>(svg_centre(square.rank() - 1))};
}

std::string piece_svg(shogi::Piece piece, Square square, std::string_view more_classes = "") {
  return fmt::format(
      R"svg(<g class="piece{}{}" transform="translate({:g} {:g}){}"><path d="M0-17 12-12 15 17H-15L-12-12Z"/><text y="2">{}</text></g>)svg",
      piece_classes(piece), more_classes, spot_of(square).x, spot_of(square).y,
      piece.color() == Color::white ? " rotate(180)" : "", names_of(piece.kind()).diagram);
}

/// It stops short of both centres, to leave the pieces readable.
std::string line_svg(std::string_view style, Spot from, Spot to, bool has_head) {
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  if (length == 0) return "";
  const Spot along{(to.x - from.x) / length, (to.y - from.y) / length};
  const Spot tip{to.x - along.x * 11, to.y - along.y * 11};
  std::string path =
      fmt::format("M{:.0f} {:.0f}L{:.0f} {:.0f}", from.x + along.x * 11, from.y + along.y * 11, tip.x, tip.y);
  for (const double side : {-6, 6}) {
    if (has_head)
      path += fmt::format("M{:.0f} {:.0f}l{:.0f} {:.0f}", tip.x, tip.y, -along.x * 9 + along.y * side,
                          -along.y * 9 - along.x * side);
  }
  return fmt::format(R"(<path class="{}" d="{}"/>)", style, path);
}

std::string checks_svg(const shogi::Position& position, Color side) {
  std::string svg;
  if (!position.king(side)) return svg;
  for (const Square from : attackers(position, position.king(side), opponent(side)))
    svg += line_svg("check", spot_of(from), spot_of(position.king(side)), false);
  return svg;
}

std::string shogi_marks(const shogi::Game& game, const Finding& finding, const shogi::Position& position) {
  std::string svg;
  const shogi::Step& step = game.tree[finding.node].step;
  const bool shows_move = step.is_move() && !step.move.is_pass() && finding.rule->diagram != Diagram::after_move;
  const shogi::Move move = shows_move ? resolve(position, step.move).move : shogi::Move{};
  const Color mover = step.move.side.value_or(position.to_move());
  if (move.to && move.kind != shogi::Kind::none && position.at(move.to).empty())
    svg += piece_svg({mover, move.kind_after()}, move.to, " ghost");
  for (const Mark mark : finding.marks) {
    const Square square = Square::at(9 - mark.column, mark.row + 1);
    // Where the move starts is no culprit unless it is what is wrong.
    if (square == move.from && finding.rule != &rules::illegal_move) continue;
    svg += fmt::format(R"(<rect class="culprit" x="{}" y="{}" width="38" height="38" rx="5"/>)",
                       mark.column * svg_cell + 1, mark.row * svg_cell + 1);
  }
  if (!shows_move) return svg + checks_svg(position, Color::black) + checks_svg(position, Color::white);
  const auto [resolved, fault] = resolve(position, step.move);
  if (fault == shogi::Fault::none && judge(position, resolved) >= shogi::Fault::king_attacked) {
    shogi::Position after = position;
    after.play(move);
    svg += checks_svg(after, mover);
  }
  if (move.from) return svg + line_svg("arrow", spot_of(move.from), spot_of(move.to), true);
  if (!step.move.is_drop && fault != shogi::Fault::none) return svg;
  // A drop comes in from the side, so that the arrow covers no other piece of its file.
  const Spot to = spot_of(move.to);
  return svg + line_svg("arrow", {to.x + (move.to.file() > 5 ? 40 : -40), to.y + (mover == Color::black ? 40 : -40)},
                        to, true);
}

}  // namespace

std::string piece_classes(shogi::Piece piece) {
  return std::string{piece.color() == Color::white ? " white" : ""} + (is_promoted(piece.kind()) ? " promoted" : "");
}

std::string hand_text(const shogi::Position& position, Color side, Language language) {
  const std::string pieces = to_japanese(position.hand(side));
  return fmt::format("{} {}: {}", side == Color::black ? "▲" : "△", msg::shogi_side(side).in(language),
                     pieces.empty() ? "–" : pieces);
}

std::string shogi_svg(const shogi::Game* game, const Finding* finding, Language language) {
  const shogi::Position position =
      finding == nullptr ? shogi::Position{} : shogi::parse_sfen(finding->position).position;
  std::string grid;
  std::string labels;
  for (int line = 0; line <= 9; ++line) {
    grid += fmt::format("M{0} 0V360M0 {0}H360", line * svg_cell);
    if (line < 9)
      labels += fmt::format(R"(<text x="{0}" y="-12">{1}</text><text x="374" y="{0}">{2}</text>)", svg_centre(line),
                            9 - line, shogi::kanji_number(line + 1));
  }
  for (const int x : {120, 240})
    labels += fmt::format(
        R"(<circle class="star" cx="{0}" cy="120" r="2.5"/><circle class="star" cx="{0}" cy="240" r="2.5"/>)", x);
  std::string pieces;
  for (const Square square : shogi::all_squares) {
    if (!position.at(square).empty()) pieces += piece_svg(position.at(square), square);
  }
  return fmt::format(
      R"(<svg class="shogi" viewBox="-14 -58 404 456" role="img" aria-label="{}" lang="ja">)"
      R"(<rect class="wood" x="-14" y="-58" width="404" height="456" rx="6"/><path class="grid" d="{}"/><g class="labels">{}</g>)"
      R"(<text class="hand" y="-38">{}</text><text class="hand" y="380">{}</text><g class="pieces">{}</g><g class="marks">{}</g></svg>)",
      word::board.in(language), grid, labels, hand_text(position, Color::white, language),
      hand_text(position, Color::black, language), pieces,
      finding == nullptr ? "" : shogi_marks(*game, *finding, position));
}

}  // namespace kifu
