#include "summary/game_hash.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <map>
#include <utility>

#include "shogi/sfen.hpp"

namespace kifu {
namespace {

std::string digest(const std::string& text) {
  const XXH128_hash_t hash = XXH3_128bits(text.data(), text.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

/// One of the eight rotations and reflections.
struct Symmetry {
  go::Size size;
  bool flips_x;
  bool flips_y;
  bool transposes;

  go::Size new_size() const { return transposes ? go::Size{size.height, size.width} : size; }

  /// A point off the board has no image, and is written as such.
  std::string image(go::Point point) const {
    if (!size.contains(point)) return "??";
    if (flips_x) point.x = static_cast<std::uint8_t>(size.width - 1 - point.x);
    if (flips_y) point.y = static_cast<std::uint8_t>(size.height - 1 - point.y);
    if (transposes) std::swap(point.x, point.y);
    return go::to_sgf(point);
  }
};

/// Setup between two moves counts by its effect, however it is spread over nodes and rectangles.
std::string main_line_text(const go::Game& game, const Symmetry& symmetry) {
  std::string text = "go " + go::to_string(symmetry.new_size());
  std::map<std::string, go::Stone> setup;
  bool has_moved = false;
  const auto flush_setup = [&] {
    for (const auto& [point, stone] : setup) {
      if (stone != go::Stone::none || has_moved) text += fmt::format(" A{}{}", "EBW"[static_cast<int>(stone)], point);
    }
    setup.clear();
  };
  for (NodeId id = root_node; id != no_node; id = game.tree[id].first_child) {
    const go::Step& step = game.tree[id].step;
    for (const go::Setup& stones : game.setups_of(step)) {
      go::for_each_point(stones, [&](go::Point point) { setup[symmetry.image(point)] = stones.stone; });
    }
    if (!step.is_move()) continue;
    flush_setup();
    has_moved = true;
    text += step.move.color == Color::black ? " B" : " W";
    if (step.move.action == go::Action::play) text += symmetry.image(step.move.point);
  }
  flush_setup();
  return text;
}

}  // namespace

std::string game_hash(const shogi::Game& game, const shogi::Replay& replay) {
  std::string text = "shogi " + shogi::to_sfen(game.start);
  for (NodeId id = root_node; id != no_node; id = game.tree[id].first_child) {
    const shogi::Square to = game.tree[id].step.move.to;
    if (!to) continue;
    // From an illegal move on, the destination is all that every notation gives.
    const shogi::Move move = replay.move_at(id);
    text += ' ';
    text += move.to ? shogi::to_usi(move) : fmt::format("?{}{}", to.file(), to.rank());
  }
  return digest(text);
}

std::string game_hash(const go::Game& game) {
  std::string smallest;
  for (unsigned bits = 0; bits < 8; ++bits) {
    std::string text = main_line_text(game, {game.size, (bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0});
    if (bits == 0 || text < smallest) smallest = std::move(text);
  }
  return digest(smallest);
}

}  // namespace kifu
