#include "analysis/identity/move_code.hpp"

#include "board/shogi/notation.hpp"

namespace kifu::move_code {
namespace {

constexpr unsigned last_square = 81;
constexpr unsigned stays = 1;
constexpr unsigned promotes = 2;

unsigned number_of(shogi::Square square) {
  return square ? static_cast<unsigned>(square.file() * 9 + square.rank() - 9) : 0;
}

shogi::Square square_of(unsigned number) {
  return shogi::Square::at(static_cast<int>(number + 8) / 9, static_cast<int>(number + 8) % 9 + 1);
}

unsigned origin_of_drop(shogi::Kind kind) { return last_square + static_cast<unsigned>(kind); }

}  // namespace

MoveCode of(const shogi::WrittenMove& written, shogi::Move played) {
  if (written.is_pass()) return 0;
  unsigned origin = written.is_drop ? origin_of_drop(written.kind) : number_of(written.from);
  unsigned promotion = written.promotion == shogi::Promotion::promotes ? promotes : 0;
  if (played.to) {
    origin = played.is_drop() ? origin_of_drop(played.kind) : number_of(played.from);
    promotion = played.promotes ? promotes : stays;
  }
  return static_cast<MoveCode>(promotion << 14U | origin << 7U | number_of(written.to));
}

MoveCode of(const Replay& game, NodeId node) {
  const Record& record = game.record();
  return record.game == GameKind::go ? of(record.go.tree[node].step.move)
                                     : of(record.shogi.tree[node].step.move, game.move_at(node));
}

shogi::Kind piece_of(const Replay& game, NodeId node) {
  if (game.record().game == GameKind::go) return shogi::Kind::none;
  return game.move_at(node).to ? game.move_at(node).kind : game.record().shogi.tree[node].step.move.kind;
}

Phrase spelled(GameKind game, go::Size size, MoveCode code, shogi::Kind piece) {
  constexpr Words pass{"pass", "パス"};
  if (game == GameKind::go) {
    const go::Point point = point_of(code);
    if (point.x >= go::largest_side) return say(pass);
    return verbatim(size.contains(point) ? to_label(point, size) : to_sgf(point));
  }
  if (code == 0) return say(pass);
  const unsigned origin = (code & unsigned{origin_bits}) >> 7U;
  std::string text = to_japanese(square_of(code & unsigned{destination_bits}));
  if (piece != shogi::Kind::none) text += names_of(piece).kanji;
  if (code >> 14U == promotes) text += "成";
  if (origin > last_square) {
    text += "打";
  } else if (origin > 0) {
    text += fmt::format("({}{})", square_of(origin).file(), square_of(origin).rank());
  }
  return verbatim(text);
}

}  // namespace kifu::move_code
