#include "analysis/identity/game_hash.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/hash.hpp"
#include "board/go/symmetry.hpp"
#include "board/shogi/sfen.hpp"
#include "record/setup_effect.hpp"

namespace kifu {
namespace {

/// A point off the board has no image, and is written as such.
std::string image_of(go::Point point, go::Size size, go::Symmetry symmetry) {
  return size.contains(point) ? go::to_sgf(symmetry(point, size)) : "??";
}

/// Setup between two moves counts by its effect. With `most_moves`, it is only the start of that text.
std::string main_line_text(const go::Game& game, go::Symmetry symmetry, int most_moves = -1) {
  std::string text = "go " + go::to_string(symmetry(game.size));
  go::SetupEffect setup;
  bool has_moved = false;
  const auto flush_setup = [&] {
    for (const auto& [point, stone] : setup.stones) {
      if (stone != go::Stone::none || has_moved) text.append(" ").append(property_for(stone)).append(point);
    }
    setup.stones.clear();
  };
  for (const NodeId id : main_line(game.tree)) {
    const go::Step& step = game.tree[id].step;
    setup.add(game, id, symmetry, "??");
    if (!step.is_move()) continue;
    flush_setup();
    has_moved = true;
    text += step.move.color == Color::black ? " B" : " W";
    if (step.move.action == go::Action::play) text += image_of(step.move.point, game.size, symmetry);
    if (--most_moves == 0) break;
  }
  flush_setup();
  return text;
}

std::string main_line_text(const shogi::Game& game, const Replay& replay) {
  std::string text = "shogi " + shogi::to_sfen(game.start);
  for (const NodeId id : main_line(game.tree)) {
    const shogi::Square to = game.tree[id].step.move.to;
    if (!to) continue;
    // From an illegal move on, the destination is all that every notation gives. A comment that allows the move must
    // not change the hash.
    const shogi::Move move = id < replay.first_allowed_foul() ? replay.move_at(id) : shogi::Move{};
    text += ' ';
    if (to == shogi::Square::of_pass()) {
      text += "pass";
    } else {
      text += move.to ? shogi::to_usi(move) : fmt::format("?{}{}", to.file(), to.rank());
    }
  }
  return text;
}

}  // namespace

go::Symmetry hashed_symmetry(const go::Game& game) {
  std::vector<int> turns(go::Symmetry::count);
  std::ranges::generate(turns, [next = 0]() mutable { return next++; });
  // The first moves nearly always decide.
  for (const int moves : {4, -1}) {
    if (turns.size() == 1) break;
    std::map<std::string, std::vector<int>> by_text;
    for (const int turn : turns) by_text[main_line_text(game, go::Symmetry{turn}, moves)].push_back(turn);
    turns = by_text.begin()->second;
  }
  return go::Symmetry{turns.front()};
}

std::string game_hash(const Replay& game) {
  const Record& record = game.record();
  return long_hash_of(record.game == GameKind::go ? main_line_text(record.go, hashed_symmetry(record.go))
                                                  : main_line_text(record.shogi, game));
}

}  // namespace kifu
