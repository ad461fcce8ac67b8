#include "analysis/match/contents.hpp"

#include <algorithm>
#include <map>

#include "analysis/match/game_hash.hpp"
#include "analysis/rules/rules.hpp"
#include "base/hash.hpp"

namespace kifu {
namespace {

constexpr std::uint64_t start_line = 1;

template <typename Step>
std::vector<bool> main_line_nodes(const Tree<Step>& tree) {
  std::vector<bool> is_main(tree.size());
  for (const NodeId id : main_line(tree)) is_main[id] = true;
  return is_main;
}

bool is_omitted(Loss kind, const Contents::Omit& omit) {
  switch (kind) {
    case Loss::comment:
    case Loss::remark: return omit.stripped.comments;
    case Loss::program_note: return omit.program_notes || omit.stripped.comments;
    case Loss::bookmark: return omit.stripped.bookmarks;
    case Loss::time: return omit.stripped.times;
    default: return false;
  }
}

std::uint64_t number_of(const Result& result) {
  return static_cast<std::uint64_t>(result.ending) * 4 + static_cast<std::uint64_t>(result.winner);
}

}  // namespace

Contents::Contents(const Replay& replay, std::span<const Finding> findings, const Omit& omit) {
  const Record& record = replay.record();
  const bool is_go = record.game == GameKind::go;
  game_ = game_hash(replay);
  const Lines lines = is_go ? add_go_moves(record.go, omit.stripped) : add_shogi_moves(record, replay, omit.stripped);
  replay.format().for_each_statement(record, [&](const Statement& statement) {
    if (statement.node < lines.size() && lines[statement.node] != 0 && !is_omitted(statement.kind, omit))
      add(statement.kind, lines[statement.node], mixed(hash_of(statement.key)) + hash_of(statement.text));
  });
  // Writers count and add up anew, and a number that disagrees may be the only sign of lost moves.
  for (const Finding& finding : findings) {
    const bool is_about_a_number = finding.rule == &rules::move_number ||
                                   (finding.rule == &rules::clock_mismatch && !omit.stripped.times) ||
                                   (finding.rule == &rules::result_mismatch && !is_go);
    if (is_about_a_number && (finding.variation == 0 || !omit.stripped.variations))
      add(Loss::odd_number, hash_of(finding.rule->id));
  }
  std::ranges::sort(items_);
  items_.erase(std::ranges::unique(items_).begin(), items_.end());
  items_.shrink_to_fit();
}

void Contents::add(Loss kind, std::uint64_t line, std::uint64_t value) {
  items_.push_back(mixed(mixed(line) + value) << 8U | static_cast<std::uint64_t>(kind));
}

Contents::Lines Contents::add_go_moves(const go::Game& game, const Strip& stripped) {
  const go::Symmetry symmetry = hashed_symmetry(game);
  const auto number_of_point = [&](go::Point point) {
    const go::Point image = game.size.contains(point) ? symmetry(point, game.size) : point;
    return std::uint64_t{image.x} << 8U | image.y;
  };
  const std::vector<bool> is_main = main_line_nodes(game.tree);
  // Writers give setup and the root a node of their own, so only moves count for where a comment stands.
  Lines lines(game.tree.size());
  Lines positions(game.tree.size());
  for (NodeId id = root_node; id < game.tree.size(); ++id) {
    if (!is_main[id] && stripped.variations) continue;
    const go::Step& step = game.tree[id].step;
    const NodeId parent = game.tree[id].parent;
    lines[id] = id == root_node ? start_line : lines[parent];
    positions[id] = id == root_node ? 0 : positions[parent];
    std::map<std::uint64_t, go::Stone> stones;
    for (const go::Setup& setup : is_main[id] ? std::span<const go::Setup>{} : game.setups_of(step))
      for_each_point(setup, [&](go::Point point) { stones[number_of_point(point)] = setup.stone; });
    for (const auto& [point, stone] : stones) positions[id] += mixed(point * 4 + static_cast<std::uint64_t>(stone) + 1);
    if (step.is_move()) {
      const bool is_first_move = is_main[id] && positions[id] == 0;
      const std::uint64_t point = step.move.action == go::Action::play ? number_of_point(step.move.point) : 0xFFFF;
      positions[id] = mixed(positions[id] + point * 2 + index_of(step.move.color) + 1);
      if (!is_first_move) lines[id] = positions[id];
    }
    if (!is_main[id] && (step.is_move() || !stones.empty())) add(Loss::variation_move, positions[id]);
  }
  return lines;
}

Contents::Lines Contents::add_shogi_moves(const Record& record, const Replay& replay, const Strip& stripped) {
  const shogi::Game& game = record.shogi;
  const std::vector<bool> is_main = main_line_nodes(game.tree);
  Lines lines(game.tree.size(), start_line);
  for (NodeId id = root_node + 1; id < game.tree.size(); ++id) {
    const shogi::Step& step = game.tree[id].step;
    const NodeId parent = game.tree[id].parent;
    lines[id] = is_main[id] || !stripped.variations ? lines[parent] : 0;
    if (lines[id] == 0) continue;
    if (step.is_move()) {
      const shogi::Move move = game.allowed_fouls.empty() ? replay.move_at(id) : shogi::Move{};
      lines[id] = mixed(lines[id] + static_cast<std::uint64_t>((step.move.to.cell() << 8 | move.from.cell()) << 8) +
                        index_of(move.kind_after()));
      if (!is_main[id]) add(Loss::variation_move, lines[id]);
      if (is_main[id] && game.tree[parent].step.is_stop()) add(Loss::ending, lines[parent]);
    } else if (!is_main[id] && !game.tree[parent].step.is_stop()) {
      add(Loss::ending, lines[id], static_cast<std::uint64_t>(step.stop.ending));
    }
    if (step.milliseconds > 0 && !stripped.times)
      add(Loss::time, lines[id], static_cast<std::uint64_t>(step.milliseconds));
  }
  if (record.info.result != Result{}) add(Loss::ending, 0, number_of(record.info.result));
  // A diagram from the middle of a game may say so only by the number of its first move.
  const NodeId first = game.tree[root_node].first_child;
  const int numbered_before = first != no_node && game.start_span.end > 0 && game.tree[first].step.is_move()
                                  ? game.tree[first].step.number - 1
                                  : 0;
  if (const int before = game.moves_before > 0 ? game.moves_before : numbered_before; before > 0)
    add(Loss::header, 0, static_cast<std::uint64_t>(before));
  return lines;
}

std::uint64_t Contents::digest() const {
  std::uint64_t digest = hash_of(game_);
  for (const std::uint64_t item : items_) digest = mixed(digest + item);
  return digest;
}

Losses Contents::missing_from(const Contents& other) const {
  Losses missing;
  if (game_ != other.game_) missing.add(Loss::move);
  for (const std::uint64_t item : items_) {
    if (!std::ranges::binary_search(other.items_, item)) missing.add(static_cast<Loss>(item & 0xFFU));
  }
  return missing;
}

}  // namespace kifu
