#include "analysis/contents/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/contents/holdings.hpp"
#include "analysis/rules/rules.hpp"
#include "base/hash.hpp"
#include "board/shogi/notation.hpp"
#include "record/go_values.hpp"
#include "record/plays.hpp"
#include "record/setup_effect.hpp"

namespace kifu {
namespace {

std::string in_words(const Result& result) {
  return std::string{trim(fmt::format("{} {}", name_of(result.winner), name_of(result.ending)))};
}

/// A record may state its ending several times. A closing line that only says who won reads as a resignation.
bool only_repeats(const shogi::Stop& stop, Winner winner, const Result& result) {
  if (stop.ending == Ending::impasse) return true;
  if (stop.ending == Ending::foul && result.ending == Ending::declaration) return true;
  if (stop.is_summary && winner != Winner::unknown && winner != result.winner && result.ending != Ending::foul)
    return false;
  return stop.ending == result.ending || (stop.is_summary && stop.ending == Ending::other) ||
         (stop.ending == Ending::resignation && (stop.is_summary || result.ending == Ending::forfeit));
}

class Transcriber {
 public:
  using Node = Transcript::Node;

  Transcriber(const Replay& game, const TranscriptOptions& options, std::vector<Node>& nodes)
      : game_{game}, record_{game.record()}, options_{options}, nodes_{nodes}, holdings_{options} {
    for (const Property& property : record_.properties()) properties_.push_back(&property);
    std::ranges::stable_sort(properties_, {}, &Property::node);
  }

  void add_whole_game(std::span<const Finding> findings) {
    // A merge may give the main line another end, and counts odd numbers itself.
    if (options_.is_for_merge) return;
    if (record_.game == GameKind::shogi && record_.info.result != Result{})
      add_value(Loss::ending, "result", in_words(record_.info.result));
    // Writers count and add up anew, and a number that disagrees may be the only sign of lost moves.
    for (const Finding& finding : findings) {
      const bool is_about_a_number = finding.rule == &rules::move_number ||
                                     (finding.rule == &rules::clock_mismatch && !options_.stripped.times) ||
                                     (finding.rule == &rules::result_mismatch && record_.game == GameKind::shogi);
      if (is_about_a_number && (finding.variation == 0 || !options_.stripped.variations))
        holdings_.add(Loss::odd_number, Holding::Form::set, "", finding.message_in(Language::english));
    }
  }

  /// Calls `add` for each node, with `next_` ready to describe it.
  void add_nodes(void (Transcriber::*add)(NodeId)) {
    const Nodes tree{record_};
    nodes_.reserve(tree.size());
    // For each node of the record, how its first child starts.
    std::vector<Node> first_children(tree.size());
    for (NodeId id = root_node; id < tree.size(); ++id) {
      if (const NodeId parent = tree[id].parent; id != root_node) {
        next_ = first_children[parent];
        next_.opens_a_variation = next_.opens_a_variation || tree[parent].first_child != id;
        next_.is_main = next_.is_main && !next_.opens_a_variation;
      }
      next_.source = id;
      if (next_.is_main || !options_.stripped.variations) (this->*add)(id);
      first_children[id] = next_;
    }
  }

  /// FF[4] keeps a move out of the root and apart from setup, so such a node counts as two.
  void add_go_node(NodeId id) {
    const go::Step& step = record_.go.tree[id].step;
    const Properties all = properties_of(id);
    std::vector<const Property*> before_move;
    std::vector<const Property*> with_move;
    for (const Property* property : all) {
      const bool stays = id == root_node
                             ? !go::is_about_the_move(property->key) || !go::relay_meaning(*property).empty()
                             : property->key == "PL";
      (stays || !step.is_move() ? before_move : with_move).push_back(property);
    }
    const std::uint64_t stones = add_stones(id);
    add_go_holdings(game_, before_move, options_.symmetry, holdings_);
    finish(stones == 0 ? StepKind::note : StepKind::setup, stones);
    if (!step.is_move()) return;
    add_go_holdings(game_, with_move, options_.symmetry, holdings_);
    const go::Point point = step.move.action == go::Action::play ? turned(step.move.point) : go::Point{0xFF, 0xFF};
    finish(StepKind::move, (std::uint64_t{point.x} << 8U | point.y) * 2 + index_of(step.move.color));
  }

  /// KI2 has no place for a comment on an ending, so an ending belongs to the node before it.
  void add_shogi_node(NodeId id) {
    const Tree<shogi::Step>& tree = record_.shogi.tree;
    const shogi::Step& step = tree[id].step;
    if (id != root_node && !step.is_move() && !next_.opens_a_variation) return;
    if (id == root_node) add_shogi_start();
    const std::uint64_t move = step.is_move() ? add_shogi_move(id) : 0;
    const NodeId stop = step.is_stop() ? id : tree[id].first_child;
    const bool names_ending = options_.is_for_merge && stop != no_node && tree[stop].step.is_stop();
    const std::string ending =
        names_ending ? in_words({{}, result_of_stops(record_.shogi, stop, Color::black).ending}) : "";
    for (const NodeId part : NodeRange{tree, id}) {
      if (part != id && tree[part].step.is_move()) break;
      // In a merge, text on an ending must stay with that ending, or on the move if that ending follows it.
      const bool is_on_ending = !ending.empty() && tree[part].step.is_stop();
      if (!is_on_ending || (options_.is_merged && !step.is_stop()))
        add_shogi_holdings(record_, properties_of(part), "", holdings_);
      if (is_on_ending || (options_.is_merged && !ending.empty()))
        add_shogi_holdings(record_, properties_of(part), ending, holdings_);
      add_time(tree[part].step);
      if (tree[part].step.is_stop() && (part == id || !tree[tree[part].parent].step.is_stop()))
        add_ending(part, next_.number + (step.is_move() ? 1 : 0));
    }
    finish(step.is_move() ? StepKind::move : StepKind::ending, move);
  }

 private:
  Properties properties_of(NodeId node) const {
    return std::ranges::equal_range(properties_, node, {}, &Property::node);
  }

  void add_value(Loss kind, std::string_view key, std::string value) {
    holdings_.add(kind, Holding::Form::list, key, std::move(value));
  }

  /// Makes a node of what has been gathered.
  void finish(StepKind kind, std::uint64_t step) {
    std::vector<Holding> holdings = holdings_.take();
    if (kind == StepKind::note && holdings.empty() && !nodes_.empty()) return;
    next_.number += kind == StepKind::move ? 1 : 0;
    nodes_.push_back({kind, step, next_.parent, next_.source, next_.is_main, next_.opens_a_variation, next_.number,
                      std::move(holdings)});
    next_.parent = static_cast<NodeId>(nodes_.size() - 1);
    next_.opens_a_variation = false;
  }

  go::Point turned(go::Point point) const {
    return record_.go.size.contains(point) ? options_.symmetry(point, record_.go.size) : point;
  }

  /// Returns a hash of what the node leaves on each point, or 0.
  std::uint64_t add_stones(NodeId id) {
    go::SetupEffect effect;
    effect.add(record_.go, id, options_.symmetry);
    for (const auto& [point, stone] : effect.stones)
      holdings_.add(Loss::setup, Holding::Form::set, property_for(stone), point);
    return effect.hash();
  }

  void add_shogi_start() {
    const shogi::Game& game = record_.shogi;
    if (game.handicap != nullptr) add_value(Loss::header, "手合割", std::string{game.handicap->name});
    // A diagram from the middle of a game may say so only by the number of its first move.
    const NodeId first = game.tree[root_node].first_child;
    const int numbered_before = first != no_node && game.start_span.end > 0 && game.tree[first].step.is_move()
                                    ? game.tree[first].step.number - 1
                                    : 0;
    if (const int before = game.moves_before > 0 ? game.moves_before : numbered_before; before > 0)
      add_value(Loss::header, "手数＝", std::to_string(before));
  }

  /// Returns a hash of the move. Of one that was not played, only the destination is sure to be known, so the rest
  /// is held beside it.
  std::uint64_t add_shogi_move(NodeId id) {
    const shogi::WrittenMove& written = record_.shogi.tree[id].step.move;
    shogi::Move move = game_.has_played() ? game_.move_at(id) : shogi::Move{};
    const auto destination = static_cast<std::uint64_t>(written.to.cell());
    if (written.is_pass()) return destination;
    if (move.to && !options_.is_for_merge)
      return (destination << 8U | static_cast<std::uint64_t>(move.from.cell())) << 8U | index_of(move.kind_after());
    if (!move.to) move = forced_move(id);
    if (move.from) add_value(Loss::move, "from", to_japanese(move.from));
    if (move.kind != shogi::Kind::none) add_value(Loss::move, "piece", std::string{names_of(move.kind_after()).kanji});
    if (move.promotes && move.kind == shogi::Kind::none) add_value(Loss::move, "promotes", "");
    return destination;
  }

  shogi::Move forced_move(NodeId id) {
    if (plays_.empty()) plays_ = plays_of(record_);
    return plays_[id].move;
  }

  void add_time(const shogi::Step& step) {
    const std::string_view key = step.is_move() ? "" : "ending";
    if (step.milliseconds >= 1000) add_value(Loss::time, key, std::to_string(step.milliseconds / 1000));
    if (step.milliseconds % 1000 > 0) add_value(Loss::time_fraction, key, std::to_string(step.milliseconds % 1000));
  }

  void add_ending(NodeId first, int moves) {
    const shogi::Game& game = record_.shogi;
    bool is_last = true;
    for (const NodeId later : line_after(game.tree, first)) {
      if (is_last = !game.tree[later].step.is_move(); !is_last) break;
    }
    const Color mover = moves % 2 == 0 ? game.start.to_move() : opponent(game.start.to_move());
    // The result of the game says how the main line ends.
    const bool is_result = is_last && next_.is_main && !options_.is_for_merge;
    const Result result = is_result ? record_.info.result : result_of_stops(game, first, mover);
    if (!is_result)
      add_value(Loss::ending, "", in_words(is_last ? result : Result{{}, game.tree[first].step.stop.ending}));
    for (NodeId id = first; is_last && id != no_node; id = game.tree[id].first_child) {
      const shogi::Stop& stop = game.tree[id].step.stop;
      if (!only_repeats(stop, winner_of(stop.verdict, mover), result))
        holdings_.add(Loss::ending, Holding::Form::set, "also",
                      in_words({winner_of(stop.verdict, mover), stop.ending}));
    }
  }

  const Replay& game_;
  const Record& record_;
  const TranscriptOptions& options_;
  std::vector<Node>& nodes_;
  /// In the order of their nodes.
  std::vector<const Property*> properties_;
  Holdings holdings_;
  Node next_;
  std::vector<Play> plays_;
};

}  // namespace

Transcript::Transcript(const Replay& game, std::span<const Finding> findings, const TranscriptOptions& options) {
  Transcriber transcriber{game, options, nodes};
  transcriber.add_whole_game(findings);
  transcriber.add_nodes(game.record().game == GameKind::go ? &Transcriber::add_go_node : &Transcriber::add_shogi_node);
}

}  // namespace kifu
