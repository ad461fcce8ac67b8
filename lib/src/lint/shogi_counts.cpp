#include "lint/shogi_counts.hpp"

#include <array>
#include <cstdlib>

#include "lint/placing.hpp"

namespace kifu::shogi {
namespace {

/// The wrong values of one game under one rule, which are repaired together or not at all.
struct Slips {
  Series series;
  std::vector<NodeId> nodes;
  bool is_fixable = true;

  void repair(Span where, std::string text) {
    is_fixable = is_fixable && where.end > where.begin && !series.findings.empty();
    if (is_fixable) series.findings.back().fix.push_back({where, std::move(text)});
  }

  void report(Findings& findings) {
    for (Finding& finding : series.findings) {
      if (!is_fixable) finding.fix.clear();
    }
    series.report(findings);
  }
};

struct Subject {
  const Reading& reading;
  const Format& format;
  const Replay& replay;
  const Game& game;

  bool starts_in_play() const { return game.start_span.end > 0 || game.moves_before > 0; }
};

class NumberCheck {
 public:
  NumberCheck(const Subject& subject, Slips& slips) : subject_{subject}, tree_{subject.game.tree}, slips_{slips} {}

  bool enter(NodeId node, int /*variation*/) {
    const Step& step = tree_[node].step;
    if (node == root_node) return true;
    if (step.is_move() && !subject_.replay.move_at(node).to) return slips_.is_fixable = false;
    const Step& before = tree_[tree_[node].parent].step;
    const bool follows_on = step.number == before.number + 1;
    // A diagram may be taken from the middle of a game, and an ending that play goes on after may keep its number.
    const bool starts_anywhere = tree_[node].parent == root_node && subject_.starts_in_play();
    if (starts_anywhere || (before.is_stop() && follows_on && step.is_move() && before.number == due_))
      due_ = step.number;
    const bool is_second_ending = step.is_stop() && before.is_stop() && !step.stop.is_summary;
    if (step.number != due_ && !is_second_ending) correct(node, follows_on);
    // Numbers that are still two or more ahead at the end of a line may be the only sign of lost moves.
    if (tree_[node].first_child == no_node && step.number > due_ + 1) slips_.is_fixable = false;
    if (step.is_move()) ++due_;
    return true;
  }
  std::int32_t mark() const { return due_; }
  void rewind(std::int32_t due) { due_ = due; }

 private:
  void correct(NodeId node, bool follows_on) {
    const Step& step = tree_[node].step;
    // An ending may count a foul or a sealed move that is not written.
    const bool skips_to_ending = step.is_stop() && !follows_on && step.number > due_ + 1;
    // Where the end of the record counts as wrong numbers do, moves are lost, and new numbers would hide that.
    if (step.stop.is_summary || skips_to_ending) slips_.is_fixable = false;
    if (step.stop.is_summary) return;
    if (skips_to_ending || (step.is_move() && !follows_on)) {
      slips_.nodes.push_back(node);
      slips_.series.add([&] {
        return placed(make_finding(msg::misnumbered, tree_[node].span, step.number, due_), subject_.game,
                      subject_.replay, node);
      });
    }
    if (slips_.nodes.empty()) return;
    const std::string_view text = subject_.reading.text;
    const Span field = subject_.format.number_of(text, tree_[node].span);
    // The field takes in the blanks before it, so that numbers stay aligned where they were.
    const bool is_aligned = field.end > field.begin && text[field.begin] == ' ';
    slips_.repair(field, fmt::format("{:>{}}", due_, is_aligned ? field.end - field.begin : 1));
  }

  const Subject& subject_;
  const Tree<Step>& tree_;
  Slips& slips_;
  std::int32_t due_ = 1;
};

bool is_numbered_in_order(const Tree<Step>& tree) {
  const auto fits = [&](NodeId id) {
    return tree[id].step.number == tree[tree[id].parent].step.number + 1 || tree[id].step.stop.is_summary;
  };
  NodeId id = root_node + 1;
  while (tree.is_linear() && id < tree.size() && static_cast<NodeId>(tree[id].step.number) == id) ++id;
  while (id < tree.size() && fits(id)) ++id;
  return id == tree.size();
}

std::string as_clock(std::int64_t seconds) {
  return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

/// Looks at the main line only, since editors give variations times of their own making.
class ClockCheck {
 public:
  ClockCheck(const Subject& subject, Slips& slips) : subject_{subject}, tree_{subject.game.tree}, slips_{slips} {}

  void run() {
    std::array<Clock, 2> clocks;
    clocks.fill({!subject_.starts_in_play()});
    Color side = subject_.game.start.to_move();
    for (NodeId node = root_node; node != no_node; node = tree_[node].first_child) {
      if (!tree_[node].step.is_move()) continue;
      if (!subject_.replay.move_at(node).to) break;
      check(node, side, clocks[index_of(side)]);
      side = opponent(side);
    }
    // Totals that count down are the time left. Where most are wrong, they follow some other rule.
    if (countdowns_ > 0 && countdowns_ * 2 + 2 >= slips_.nodes.size()) slips_ = {};
    const bool is_habit = slips_.nodes.size() >= 4 && slips_.nodes.size() * 2 > timed_;
    if (is_habit || !subject_.replay.main_line().is_legal) slips_.is_fixable = false;
  }

 private:
  struct Clock {
    bool is_known = false;
    /// The last total as written, and as it should have been.
    std::int64_t written = 0;
    std::int64_t corrected = 0;
  };

  /// A clock that runs in fractions is rounded anew for each move and each total.
  static bool is_near(std::int64_t one, std::int64_t other) { return std::abs(one - other) <= 1; }

  void check(NodeId node, Color side, Clock& clock) {
    const Step& step = tree_[node].step;
    const std::int64_t spent = step.milliseconds / 1000;
    const std::int64_t total = step.total_seconds;
    const std::int64_t due = clock.corrected + spent;
    // A total of zero is what programs write when they keep none.
    const bool has_times = step.milliseconds != no_time && total != no_time && (total > 0 || spent == 0);
    ++timed_;
    // Some clocks count whole minutes, and some stop at the end of the main time.
    const bool is_whole_minutes = total % 60 == 0 && total >= clock.written && total < due + 60;
    if (!has_times || !clock.is_known || is_near(total, due) || is_whole_minutes) {
      clock = {has_times && (total > 0 || clock.written == 0), total, total};
    } else if (is_near(total, clock.written + spent)) {
      // The totals go on from the odd one, so it may be a move's time that is wrong.
      slips_.is_fixable = false;
      clock = {true, total, total};
    } else {
      if (total < clock.written && is_near(total, clock.written - spent)) ++countdowns_;
      note(node, side, due);
      clock = {true, total, due};
    }
  }

  void note(NodeId node, Color side, std::int64_t due) {
    const Span move = tree_[node].span;
    const Span field =
        subject_.format.total_of == nullptr ? Span{} : subject_.format.total_of(subject_.reading.text, move);
    slips_.nodes.push_back(node);
    slips_.series.add([&] {
      return placed(make_finding(msg::total_is_off, field.end > 0 ? field : move, msg::shogi_side(side),
                                 as_clock(tree_[node].step.total_seconds), as_clock(due)),
                    subject_.game, subject_.replay, node);
    });
    slips_.repair(field, as_clock(due));
  }

  const Subject& subject_;
  const Tree<Step>& tree_;
  Slips& slips_;
  std::size_t timed_ = 0;
  std::size_t countdowns_ = 0;
};

}  // namespace

void check_counts(const Reading& reading, const Format& format, const Replay& replay) {
  const Subject subject{reading, format, replay, reading.record.shogi};
  if (!reading.findings.wants(RuleId::move_number) && !reading.findings.wants(RuleId::clock_mismatch)) return;
  Slips numbers;
  if (format.number_of != nullptr && !is_numbered_in_order(subject.game.tree)) {
    NumberCheck check{subject, numbers};
    walk_lines(subject.game.tree, check);
  }
  Slips totals;
  if (subject.game.has_totals) ClockCheck{subject, totals}.run();
  // Numbers and a clock that jump together show that moves are lost.
  const auto clock_jumps_at = [&](NodeId node) {
    return std::ranges::binary_search(totals.nodes, node) || std::ranges::binary_search(totals.nodes, node + 1);
  };
  if (std::ranges::any_of(numbers.nodes, clock_jumps_at)) numbers.is_fixable = totals.is_fixable = false;
  numbers.report(reading.findings);
  totals.report(reading.findings);
}

}  // namespace kifu::shogi
