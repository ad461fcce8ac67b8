#include <cmath>

#include "analysis/rules/rules.hpp"
#include "board/shogi/attacks.hpp"
#include "board/shogi/legality.hpp"
#include "board/shogi/resolve.hpp"
#include "render/report/finding_boards.hpp"
#include "render/svg/shogi_drawing.hpp"

namespace kifu {
namespace {

using shogi::Square;

struct Spot {
  double x;
  double y;
};

Spot spot_of(Square square) {
  return {static_cast<double>(svg_centre(svg_column(square))), static_cast<double>(svg_centre(svg_row(square)))};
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
  // An arrow would look like a move from another square.
  const Spot to = spot_of(move.to);
  return svg + fmt::format(R"(<circle class="drop" cx="{:g}" cy="{:g}" r="10"/>)", to.x + 17, to.y - 15) +
         text_svg("drop", static_cast<int>(to.x) + 17, static_cast<int>(to.y) - 15, "打");
}

}  // namespace

Drawing shogi_finding_board(const shogi::Game& game, const Finding& finding, Language language) {
  const shogi::Position& position = finding.position->as_shogi();
  Drawing drawing = shogi_drawing(position, {language, game.handicap != nullptr});
  drawing.marks = shogi_marks(game, finding, position);
  return drawing;
}

}  // namespace kifu
