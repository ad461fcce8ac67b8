#include "lint/shogi_counts.hpp"

#include <array>
#include <cstdlib>

#include "lint/placing.hpp"

namespace kifu::shogi {
namespace {

/// The wrong values of one game under one rule: a finding for the first, with one repair for them all.
struct Slips {
  std::optional<Finding> first;
  std::size_t count = 0;
  std::vector<Edit> edits;
  bool is_fixable = true;

  void repair(Span where, std::string text) {
    is_fixable = is_fixable && where.end > where.begin;
    if (is_fixable) edits.push_back({where, std::move(text)});
  }

  void report(Findings& findings) {
    if (!first) return;
    count_the_rest(*first, count);
    if (is_fixable) first->fix = std::move(edits);
    findings.add(std::move(*first));
  }
};

class NumberCheck {
 public:
  NumberCheck(const Reading& reading, const Format& format, const Replay& replay)
      : reading_{reading}, format_{format}, replay_{replay}, game_{reading.record.shogi} {}

  bool enter(NodeId node, int /*variation*/) {
    const Step& step = game_.tree[node].step;
    if (node == root_node) return true;
    if (step.is_move() && !replay_.move_at(node).to) return slips_.is_fixable = false;
    const Step& before = game_.tree[game_.tree[node].parent].step;
    // A diagram may be taken from the middle of a game, and an ending that play goes on after may keep its number.
    const bool starts_anywhere =
        game_.tree[node].parent == root_node && (game_.start_span.end > 0 || game_.moves_before > 0);
    const bool follows_on = step.number == before.number + 1;
    if (starts_anywhere || (before.is_stop() && follows_on && step.is_move() && before.number == due_))
      due_ = step.number;
    if (step.stop.is_summary) {
      // If the closing line counts as the numbers do, moves are lost, and new numbers would hide that.
      if (step.number != due_) slips_.is_fixable = false;
    } else if (step.number != due_ && !(step.is_stop() && before.is_stop())) {
      if (step.is_move() && !follows_on && slips_.count++ == 0) {
        slips_.first =
            placed(make_finding(msg::misnumbered, game_.tree[node].span, step.number, due_), game_, replay_, node);
      }
      renumber(node);
    }
    if (step.is_move()) ++due_;
    return true;
  }
  std::int32_t mark() const { return due_; }
  void rewind(std::int32_t due) { due_ = due; }
  void report() { slips_.report(reading_.findings); }

 private:
  void renumber(NodeId node) {
    const Span field = format_.number_of(reading_.text, game_.tree[node].span);
    std::string number = std::to_string(due_);
    // The field takes in the blanks before it, so that numbers stay aligned where they were.
    if (field.end > field.begin && reading_.text[field.begin] == ' ')
      number = fmt::format("{:>{}}", number, field.end - field.begin);
    slips_.repair(field, number);
  }

  const Reading& reading_;
  const Format& format_;
  const Replay& replay_;
  const Game& game_;
  std::int32_t due_ = 1;
  Slips slips_;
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

class ClockCheck {
 public:
  struct Clock {
    bool is_known = false;
    /// The last total as written, and as it should have been.
    std::int64_t written = 0;
    std::int64_t corrected = 0;
  };
  /// That of the side to move comes first.
  using Clocks = std::array<Clock, 2>;

  ClockCheck(const Reading& reading, const Format& format, const Replay& replay)
      : reading_{reading}, format_{format}, replay_{replay}, game_{reading.record.shogi} {
    clocks_.fill({game_.start_span.end == 0 && game_.moves_before == 0});
  }

  bool enter(NodeId node, int variation) {
    const Step& step = game_.tree[node].step;
    // Editors give variations times of their own making.
    if (variation > 0) return false;
    if (!step.is_move()) return true;
    if (!replay_.move_at(node).to) return false;
    Clock& clock = clocks_[side_];
    side_ ^= 1U;
    // A total of zero is what programs write when they keep none.
    const bool has_times = step.milliseconds != no_time && step.total_seconds != no_time &&
                           (step.total_seconds > 0 || step.milliseconds < 1000);
    const std::int64_t due = clock.corrected + step.milliseconds / 1000;
    const std::int64_t total = step.total_seconds;
    if (!has_times || !clock.is_known || is_near(total, due)) {
      clock = {has_times && (total > 0 || clock.written == 0), total, total};
    } else if (is_near(total, clock.written + step.milliseconds / 1000)) {
      // The totals go on from the odd one, so it may be a move's time that is wrong.
      slips_.is_fixable = false;
      clock = {true, total, total};
    } else {
      note(node, due);
      clock = {true, total, due};
    }
    return true;
  }
  static int mark() { return 0; }
  static void rewind(int /*mark*/) {}
  void report() { slips_.report(reading_.findings); }

 private:
  /// A clock that runs in fractions is rounded anew for each move and each total.
  static bool is_near(std::int64_t one, std::int64_t other) { return std::abs(one - other) <= 1; }

  void note(NodeId node, std::int64_t due) {
    const Span move = game_.tree[node].span;
    const Span field = format_.total_of == nullptr ? Span{} : format_.total_of(reading_.text, move);
    slips_.repair(field, as_clock(due));
    if (slips_.count++ > 0) return;
    const Color side = side_ == 1 ? game_.start.to_move() : opponent(game_.start.to_move());
    slips_.first = placed(make_finding(msg::total_is_off, field.end > 0 ? field : move, msg::shogi_side(side),
                                       as_clock(game_.tree[node].step.total_seconds), as_clock(due)),
                          game_, replay_, node);
  }

  const Reading& reading_;
  const Format& format_;
  const Replay& replay_;
  const Game& game_;
  Clocks clocks_;
  std::size_t side_ = 0;
  Slips slips_;
};

}  // namespace

void check_counts(const Reading& reading, const Format& format, const Replay& replay) {
  const Game& game = reading.record.shogi;
  if (format.number_of != nullptr && reading.findings.wants(RuleId::move_number) && !is_numbered_in_order(game.tree)) {
    NumberCheck numbers{reading, format, replay};
    walk_lines(game.tree, numbers);
    numbers.report();
  }
  if (game.has_totals && reading.findings.wants(RuleId::clock_mismatch)) {
    ClockCheck clocks{reading, format, replay};
    walk_lines(game.tree, clocks);
    clocks.report();
  }
}

}  // namespace kifu::shogi
