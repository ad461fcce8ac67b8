#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

#include "analysis/rules/rules.hpp"
#include "record/rules/fouls.hpp"

namespace kifu::rules {
namespace {

constexpr Message<3> total_is_off{clock_mismatch, "{}'s total time is given as {}, but the move times add up to {}",
                                  "{}の累計時間が{}ですが、消費時間の合計は{}です"};

std::string as_clock(std::int64_t seconds) {
  return fmt::format("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

/// Looks at the main line only, since editors give variations times of their own making. The wrong totals of a game are
/// repaired together or not at all.
class ClockCheck {
 public:
  explicit ClockCheck(const Replay& game) : game_{game}, tree_{game.record().shogi.tree} {}

  std::vector<Finding> run() {
    std::array<Clock, 2> clocks;
    clocks.fill({!game_.record().shogi.starts_in_play()});
    Color side = game_.record().shogi.start.to_move();
    for (const NodeId node : main_line(tree_)) {
      if (!tree_[node].step.is_move()) continue;
      if (!game_.move_at(node).to || slips_.size() > limits::findings) break;
      check(node, side, clocks[index_of(side)]);
      side = opponent(side);
    }
    // Totals that count down are the time left. Where most are wrong, they follow some other rule.
    if (countdowns_ > 0 && countdowns_ * 2 + 2 >= slips_.size()) return {};
    const bool is_habit = slips_.size() >= 4 && slips_.size() * 2 > timed_;
    for (Finding& slip : slips_) {
      if (is_habit || !is_fixable_ || !game_.is_main_line_legal()) slip.fix.clear();
    }
    return std::move(slips_);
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
    const shogi::Step& step = tree_[node].step;
    const std::int64_t spent = step.milliseconds / 1000;
    const std::int64_t total = step.total_seconds;
    const std::int64_t due = clock.corrected + spent;
    // A total of zero is what programs write when they keep none.
    const bool has_times = step.milliseconds != shogi::no_time && total != shogi::no_time && (total > 0 || spent == 0);
    ++timed_;
    // Some clocks count whole minutes, and some stop at the end of the main time.
    const bool is_whole_minutes = total % 60 == 0 && total >= clock.written && total < due + 60;
    if (!has_times || !clock.is_known || is_near(total, due) || is_whole_minutes) {
      clock = {has_times && (total > 0 || clock.written == 0), total, total};
    } else if (is_near(total, clock.written + spent)) {
      // The totals go on from the odd one, so it may be a move's time that is wrong.
      is_fixable_ = false;
      clock = {true, total, total};
    } else {
      if (total < clock.written && is_near(total, clock.written - spent)) ++countdowns_;
      note(node, side, due);
      clock = {true, total, due};
    }
  }

  void note(NodeId node, Color side, std::int64_t due) {
    const Span move = tree_[node].span;
    const Span field = game_.format().total_of == nullptr ? Span{} : game_.format().total_of(game_.text(), move);
    Finding& slip = slips_.emplace_back(make_finding(total_is_off, field.end > 0 ? field : move, ShogiSide{side},
                                                     as_clock(tree_[node].step.total_seconds), as_clock(due)));
    slip.node = node;
    slip.fix.push_back({field, as_clock(due)});
    is_fixable_ = is_fixable_ && field.end > field.begin;
  }

  const Replay& game_;
  const Tree<shogi::Step>& tree_;
  std::vector<Finding> slips_;
  bool is_fixable_ = true;
  std::size_t timed_ = 0;
  std::size_t countdowns_ = 0;
};

void check_clock_mismatch(const Replay& game, Findings& findings) {
  if (!game.record().shogi.has_totals) return;
  const std::vector<Finding> slips = ClockCheck{game}.run();
  // Numbers and a clock that jump together show that moves are lost, and a repair of either would hide that.
  const bool jumps_with_number = std::ranges::any_of(findings.all(), [&](const Finding& found) {
    return found.rule == &move_number && (std::ranges::binary_search(slips, found.node, {}, &Finding::node) ||
                                          std::ranges::binary_search(slips, found.node + 1, {}, &Finding::node));
  });
  shogi::report_at_nodes(game, findings, slips);
  for (Finding& found : findings.all()) {
    if (jumps_with_number && (found.rule == &move_number || found.rule == &clock_mismatch)) found.fix.clear();
  }
}

}  // namespace

const Rule clock_mismatch{
    .id = "clock-mismatch",
    .severity = Severity::warning,
    .games = Games::shogi,
    .summary = "A running total of time disagrees with the move times.",
    .explanation =
        "On the main line, each total must be within a second of that side's last total plus the time of the move. "
        "Totals of zero, in whole minutes, stopped at the main time or counting down are other ways to keep a clock.",
    .example = "1 ７六歩(77)   ( 0:10/00:10:10)",
    .advice =
        {"Check the move's time, which --fix trusts. It corrects a KIF total, but not if the next total builds on "
         "this one, if most totals are wrong, or if moves seem lost.",
         "その手の消費時間を確認してください。--fix は消費時間を正しいものとして、KIFの累計時間を直します。"},
    .japanese = {"消費時間の不一致", "累計時間が、1手ごとの消費時間と合いません。",
                 "本譜の累計時間は、同じ側の前の累計にその手の時間を足した値と、1秒以内で一致するはずです。累計がゼロ、"
                 "分単位、持ち時間で止まるもの、残り時間を示すものは、別の記録方式として認めます。"},
    .diagram = Diagram::none,
    .check = check_clock_mismatch,
};

}  // namespace kifu::rules
