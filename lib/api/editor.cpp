#include "kifu/editor.hpp"

#include <cmath>
#include <map>

#include "analysis/search/hit.hpp"
#include "api/parsed_game.hpp"
#include "api/position_state.hpp"
#include "api/redrafting.hpp"
#include "base/lines.hpp"
#include "record/go_values.hpp"
#include "record/reshaping.hpp"

namespace kifu {

using detail::Access;

struct Editor::State {
  /// The texts of the record point into it.
  Access::Parsed original;
  Record record;
  NodeId node = root_node;
  std::vector<Setting> settings;
  /// Which of them `end` has made.
  std::optional<std::ptrdiff_t> ending_setting;
  /// Those of the nodes on the way to this one, once one has been asked for. Nothing for an illegal node.
  std::vector<std::optional<Position>> positions;

  /// Where `play` has passed over nodes, the node that it started from.
  std::map<NodeId, NodeId> played_from;
  /// For the nodes that have been asked about, and all before them.
  std::vector<bool> main_line_flags;
  bool has_forgotten_headers = false;

  bool is_go() const { return record.game == GameKind::go; }

  bool is_on_main_line() {
    const Nodes nodes{record};
    for (auto id = static_cast<NodeId>(main_line_flags.size()); id <= node; ++id)
      main_line_flags.push_back(id == root_node ||
                                (main_line_flags[nodes[id].parent] && nodes[nodes[id].parent].first_child == id));
    return main_line_flags[node];
  }

  /// Goes past the Go nodes that follow this one and only hold a comment or marks.
  NodeId end_of_notes() const {
    const Nodes nodes{record};
    NodeId last = node;
    for (const NodeId id : line_after(nodes, node)) {
      if (!is_go() || nodes[id].kind != StepKind::note || nodes[id].next_sibling != no_node) break;
      last = id;
    }
    return last;
  }

  /// For a change to the moves of the main line. A result that the caller has set stays, unless moves are lost.
  void forget_result(bool loses_moves) {
    if (ending_setting) settings.erase(settings.begin() + *ending_setting);
    ending_setting.reset();
    if (loses_moves)
      std::erase_if(settings, [](const Setting& setting) {
        return is_one_of(setting.column.name(), {"winner", "ending", "margin", "header:RE", "header:勝者"});
      });
    record.info.result = {};
    if (std::exchange(has_forgotten_headers, true)) return;
    std::erase_if(record.properties_to_change(), [](const Property& property) {
      return property.kind == PropertyKind::field
                 ? is_one_of(property.key, {"RE", "勝者", "結末", "手数"})
                 : property.kind == PropertyKind::remark && property.value.starts_with("summary:");
    });
  }

  /// The child that has that move, or else a new one.
  template <typename Step>
  NodeId child_with(Tree<Step>& tree, const Step& step, auto has_the_move) {
    for (NodeId id = tree[node].first_child; id != no_node; id = tree[id].next_sibling) {
      if (tree[id].step.is_move() && has_the_move(tree[id].step)) return id;
    }
    return tree.add(node, step, {});
  }
};

Editor::Editor(const Position& start) : Editor{Game::parse(detail::record_starting_from(start)).at(0).root()} {
  state_->positions = {start};
}

Editor::Editor(const Node& node) : state_{std::make_unique<State>()} {
  state_->original = Access::parsed(node);
  const LoadedGame& game = state_->original->loaded();
  if (!game.is_replayed) throw std::invalid_argument{"the game could not be read in full; lint() says why"};
  Record& record = state_->record;
  record.reset(game.record.game);
  state_->node = copy_branch(game.record, root_node, record)[Access::id(node)];
  // The walk must know which fouls the comments allow.
  Replay{}.run(record, game.text, *game.raw.format);
}

Editor::Editor(Editor&& other) noexcept = default;
Editor& Editor::operator=(Editor&& other) noexcept = default;
Editor::~Editor() = default;

Position Editor::position() const {
  std::vector<std::optional<Position>>& positions = state_->positions;
  if (positions.empty()) {
    const Nodes nodes{state_->record};
    const detail::GamePositions all{state_->record};
    for (const NodeId id : path_to(nodes, state_->node)) {
      if (nodes.shown_for(id) == id) positions.push_back(all.after(id));
    }
  }
  return detail::legal_position(positions.back());
}

Editor& Editor::set(std::string_view column, std::string_view value) {
  state_->settings.emplace_back(column, value);
  return *this;
}

Editor& Editor::play(std::string_view move) {
  const Position before = position();
  const Position after = before.after(move);
  Record& record = state_->record;
  const NodeId start_node = std::exchange(state_->node, state_->end_of_notes());
  const bool passes_notes = start_node != state_->node;
  if (Nodes{record}[state_->node].first_child == no_node && state_->is_on_main_line()) state_->forget_result(false);
  if (const auto* played = std::get_if<detail::GoState>(&Access::state(after).value)) {
    state_->node = state_->child_with(record.go.tree, {played->last},
                                      [played](const go::Step& step) { return step.move == played->last; });
  } else {
    const shogi::Position& start = std::get<detail::ShogiState>(Access::state(before).value).position;
    const shogi::Move last = std::get<detail::ShogiState>(Access::state(after).value).last;
    state_->node =
        state_->child_with(record.shogi.tree, {as_written(last), {}, record.shogi.tree[state_->node].step.number + 1},
                           [&](const shogi::Step& step) { return resolve(start, step.move).move == last; });
  }
  state_->played_from.erase(state_->node);
  if (passes_notes) state_->played_from.emplace(state_->node, start_node);
  state_->positions.emplace_back(after);
  return *this;
}

Editor& Editor::back() {
  if (state_->node == root_node) throw std::invalid_argument{"there is nothing before the start"};
  const Nodes nodes{state_->record};
  const auto start = state_->played_from.find(state_->node);
  state_->node = start != state_->played_from.end() ? start->second : nodes.shown_for(nodes[state_->node].parent);
  if (!state_->positions.empty()) state_->positions.pop_back();
  return *this;
}

Editor& Editor::cut() {
  Record& record = state_->record;
  const bool loses_result = state_->is_go()
                                ? first_move_from(record.go.tree, record.go.tree[state_->node].first_child) != no_node
                                : record.shogi.tree[state_->node].first_child != no_node;
  state_->is_go() ? record.go.tree.cut_below(state_->node) : record.shogi.tree.cut_below(state_->node);
  if (loses_result && state_->is_on_main_line()) state_->forget_result(true);
  return *this;
}

Editor& Editor::comment(std::string_view text) {
  if (!is_valid_utf8(text)) throw std::invalid_argument{"a comment must be UTF-8"};
  Record& record = state_->record;
  const NodeId node = state_->node;
  std::erase_if(record.properties_to_change(), [&](const Property& property) {
    return state_->is_go()
               ? property.node == node && property.key == "C"
               : property.kind == PropertyKind::comment && last_move_until(record.shogi, property.node) == node;
  });
  if (state_->is_go()) {
    if (!text.empty()) record.add({node, PropertyKind::field, false, "C", record.keep(go::escaped_value(text))});
    return *this;
  }
  std::string_view line;
  for (Lines lines{text}; lines.next(line);)
    record.add({node, PropertyKind::comment, false, {}, record.keep(std::string{line})});
  return *this;
}

Editor& Editor::seconds(double seconds) {
  if (state_->is_go() || state_->node == root_node) throw std::invalid_argument{"only a shogi move has a time"};
  if (std::isnan(seconds) || seconds < 0 || seconds > 2'000'000)
    throw std::invalid_argument{"a move takes 0 to 2,000,000 seconds"};
  Tree<shogi::Step>& tree = state_->record.shogi.tree;
  tree[state_->node].step.milliseconds = static_cast<std::int32_t>(std::lround(seconds * 1000));
  // The writer then sums the totals up again.
  for (NodeId id = state_->node; id < tree.size(); ++id) tree[id].step.total_seconds = shogi::no_time;
  return *this;
}

Editor& Editor::end(std::string_view ending) {
  using enum shogi::Verdict;
  constexpr std::array<shogi::Stop, 7> stops{{{Ending::resignation, mover_loses},
                                              {Ending::time, mover_loses},
                                              {Ending::checkmate, mover_loses},
                                              {Ending::declaration, mover_wins},
                                              {Ending::repetition, draw},
                                              {Ending::impasse, draw},
                                              {Ending::suspended, none}}};
  const std::span<const shogi::Stop> known = std::span{stops}.first(state_->is_go() ? 2 : stops.size());
  const auto stop = std::ranges::find(known, ending, [](const shogi::Stop& each) { return name_of(each.ending); });
  Record& record = state_->record;
  if (stop == known.end())
    throw std::invalid_argument{fmt::format("a game of {} cannot end by '{}'", name_of(record.game), excerpt(ending))};
  if (Nodes{record}[state_->end_of_notes()].first_child != no_node)
    throw std::invalid_argument{"the line goes on, or has ended already; cut() it first"};
  if (!state_->is_go()) {
    if (state_->is_on_main_line()) state_->forget_result(false);
    record.shogi.tree.add(state_->node, {{}, *stop, record.shogi.tree[state_->node].step.number + 1}, {});
    if (state_->is_on_main_line()) record.info.result = stated_result(record.shogi);
    return *this;
  }
  if (!state_->is_on_main_line()) throw std::invalid_argument{"in Go, only the main line has a result"};
  const char winner = position().to_move() == Side::black ? 'W' : 'B';
  if (state_->ending_setting) state_->forget_result(false);
  state_->ending_setting = std::ssize(state_->settings);
  return set("header:RE", fmt::format("{}+{}", winner, to_upper(ending.front())));
}

Game Editor::game() const {
  return Access::game(detail::redrafted(*state_->original, state_->record, state_->settings));
}

}  // namespace kifu
