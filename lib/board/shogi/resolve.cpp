#include "board/shogi/resolve.hpp"

#include <algorithm>

#include "board/shogi/geometry.hpp"

namespace kifu::shogi {
namespace {

Motion motion_of(Color side, Square from, Square to) {
  if (from.rank() == to.rank()) return Motion::sideways;
  return to.rank_for(side) < from.rank_for(side) ? Motion::forward : Motion::backward;
}

/// Grows toward the mover's left.
int leftness(Color side, Square square) { return side == Color::black ? square.file() : -square.file(); }

Origins on_flank(const Origins& origins, Color side, const WrittenMove& written) {
  if (written.flank == Flank::straight) {
    return origins.where([&](Square from) {
      return from.file() == written.to.file() && motion_of(side, from, written.to) == Motion::forward;
    });
  }
  const int sign = written.flank == Flank::left ? 1 : -1;
  int outermost = -9;
  for (const Square from : origins) outermost = std::max(outermost, sign * leftness(side, from));
  return origins.where([&](Square from) { return sign * leftness(side, from) == outermost; });
}

}  // namespace

Origins pieces_reaching(const Position& position, Kind kind, Square to) {
  const Piece wanted{position.to_move(), kind};
  Origins origins;
  for (std::size_t direction = 0; direction < geometry::directions.size(); ++direction) {
    if ((geometry::ways_of(wanted) & geometry::step_bit(direction)) == 0) continue;
    const bool slides = (geometry::ways_of(wanted) & geometry::slide_bit(direction)) != 0;
    const int step = geometry::directions[direction].step();
    int cell = to.cell() - step;
    while (slides && position.at_cell(cell).empty()) cell -= step;
    if (position.at_cell(cell) == wanted) origins.add(Square::of_cell(cell));
  }
  return origins;
}

Origins origins_fitting(const Position& position, const WrittenMove& written) {
  const Color side = position.to_move();
  Origins origins = pieces_reaching(position, written.kind, written.to);
  if (written.motion != Motion::unstated) {
    origins = origins.where([&](Square from) { return motion_of(side, from, written.to) == written.motion; });
  }
  if (written.flank != Flank::unstated) origins = on_flank(origins, side, written);
  if (origins.size() < 2) return origins;
  // 不成 says as much as 成 that the move could promote.
  const Origins able = origins.where([&](Square from) {
    const bool may_promote = from.in_promotion_zone(side) || written.to.in_promotion_zone(side);
    return (may_promote || written.promotion != Promotion::declines) &&
           judge(position, {from, written.to, written.kind, written.promotion == Promotion::promotes}) == Fault::none;
  });
  if (able.size() > 0) return able;
  // No reading is legal, so the move is not ambiguous but wrong, and any one of them shows why.
  return origins.where([&](Square from) { return from == *origins.begin(); });
}

WrittenMove shortest_spelling(const Position& position, Move move) {
  const Color side = position.to_move();
  WrittenMove written{{}, move.to, move.kind, move.promotes ? Promotion::promotes : Promotion::unstated};
  const Origins others =
      pieces_reaching(position, move.kind, move.to).where([&](Square from) { return from != move.from; });
  if (move.is_drop()) {
    written.is_drop = others.size() > 0;
    return written;
  }
  const bool touches_zone = move.from.in_promotion_zone(side) || move.to.in_promotion_zone(side);
  if (!move.promotes && can_promote(move.kind) && touches_zone) written.promotion = Promotion::declines;
  if (others.size() == 0) return written;

  const Motion motion = motion_of(side, move.from, move.to);
  const Origins alike = others.where([&](Square from) { return motion_of(side, from, move.to) == motion; });
  if (alike.size() == 0) {
    written.motion = motion;
    return written;
  }
  // A dragon or horse is left or right of its twin; any other piece, of the square.
  const bool is_major = move.kind == Kind::dragon || move.kind == Kind::horse;
  const int offset = leftness(side, move.from) - leftness(side, is_major ? *alike.begin() : move.to);
  if (offset == 0) {
    written.flank = Flank::straight;
    return written;
  }
  written.flank = offset > 0 ? Flank::left : Flank::right;
  const auto is_on_same_side = [&](Square from) {
    return (leftness(side, from) - leftness(side, move.to)) * offset > 0;
  };
  if (!is_major && others.where(is_on_same_side).size() > 0) written.motion = motion;
  return written;
}

[[gnu::noinline]] Resolution resolve_without_origin(const Position& position, const WrittenMove& written) {
  Move move{{}, written.to, written.kind, written.promotion == Promotion::promotes};
  const Origins origins = origins_fitting(position, written);
  if (origins.size() > 1) return {move, Fault::ambiguous};
  const bool could_be_drop = written.flank == Flank::unstated && written.motion == Motion::unstated &&
                             written.promotion == Promotion::unstated && !is_promoted(written.kind) &&
                             position.hand(position.to_move())[written.kind] > 0;
  if (origins.size() == 0) return {move, could_be_drop ? Fault::none : Fault::no_candidate};
  const Move from_board{*origins.begin(), move.to, move.kind, move.promotes};
  // Writers that do not count a pinned piece leave out the 打 beside it.
  if (could_be_drop && judge(position, from_board) == Fault::king_attacked && judge(position, move) == Fault::none) {
    return {move};
  }
  return {from_board};
}

}  // namespace kifu::shogi
