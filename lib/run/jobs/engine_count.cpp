#include "run/jobs/engine_count.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <memory>

#include "record/main_line.hpp"

namespace kifu {

go::GameCount count_with_engine(const LoadedGame& game, EnginePool& engines, std::uint64_t visits) {
  go::GameCount own = count_game(game.record.go);
  if (ends_with_passes(game.record.go)) return own;
  const go::Reached last = position_after(game.record.go, std::numeric_limits<int>::max());
  std::vector<go::Move> added;
  const auto play_on = [&added](Record& record, std::string_view /*text*/) {
    NodeId node = root_node;
    for (const NodeId id : main_line(record.go.tree)) node = id;
    for (const go::Move move : added) node = record.go.tree.add(node, {.move = move}, {});
  };
  const auto reader = std::make_unique<GameReader>();
  const int most_moves = 2 * last.board.size().width * last.board.size().height;
  for (Color mover = last.to_move; std::ssize(added) < most_moves; mover = opponent(mover)) {
    const LoadedGame longer = reader->copy(game, root_node, play_on);
    if (ends_with_passes(longer.record.go)) {
      // The engine may leave neutral points, which would not be filled after two passes.
      added.pop_back();
      go::GameCount finished = count_game(reader->copy(game, root_node, play_on).record.go);
      finished.dead = std::move(own.dead);
      // A weak network can throw a group away, so the range also holds our own count.
      const auto ours = static_cast<int>(std::lround(margin_of(game.record.go, own, 0).value_or(0) -
                                                     margin_of(game.record.go, finished, 0).value_or(0)));
      finished.is_sure = finished.is_sure && own.is_sure && std::abs(ours) <= 1;
      finished.may_fall = std::max(own.may_fall, -ours);
      finished.may_rise = std::max(own.may_rise, ours);
      return finished;
    }
    const std::array search{Search{last.moves + static_cast<int>(added.size()), visits}};
    const Assessment answer = engines.assess(longer.replay, search).front();
    if (answer.continuations.empty() || answer.continuations.front().line.empty()) break;
    const std::optional<go::Point> point = go::point_from_sgf(answer.continuations.front().line.front());
    added.push_back({point ? go::Action::play : go::Action::pass, mover, point.value_or(go::Point{})});
  }
  throw EngineFailure{Phrase{"the engine did not play the game to its end", "エンジンが終局まで打ちませんでした"}};
}

}  // namespace kifu
