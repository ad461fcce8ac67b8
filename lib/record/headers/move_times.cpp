#include "record/headers/move_times.hpp"

#include <array>
#include <cmath>

#include "base/scanner.hpp"
#include "record/headers/overtime.hpp"
#include "record/headers/time_limit.hpp"

namespace kifu {
namespace {

/// One player's clock after a node.
struct GoClock {
  /// `BL` or `WL`
  std::optional<double> left;
  /// `OB` or `OW`: the periods or stones that are left.
  std::optional<int> count;
  bool is_in_overtime = false;
};

using GoClocks = std::array<GoClock, 2>;

/// As each node states them; empty if none does.
std::vector<GoClocks> written_clocks(const Record& record) {
  std::vector<GoClocks> clocks;
  for (const Property& property : record.properties()) {
    if (!is_one_of(property.key, {"BL", "WL", "OB", "OW"})) continue;
    clocks.resize(record.go.tree.size());
    GoClock& clock = clocks[property.node][index_of(contains(property.key, "B") ? Color::black : Color::white)];
    std::string_view value = trim(property.value);
    if (value.ends_with('.')) value.remove_suffix(1);
    if (property.key[0] == 'O') {
      clock.count = whole_number(value);
    } else if (const std::optional<double> left = whole_decimal(value); left >= 0) {
      clock.left = left;
    }
  }
  return clocks;
}

/// Follows both clocks down each line of a Go game.
class GoTimekeeper {
 public:
  explicit GoTimekeeper(const Record& record) : tree_{record.go.tree}, clocks_{written_clocks(record)} {
    if (const Property* overtime = record.field("OT")) overtime_ = parse_overtime(overtime->value);
    const Property* header = record.header(Role::time_limit);
    if (const auto limit = header != nullptr ? parse_time_limit(header->value) : std::nullopt)
      start_.left = limit->seconds;
  }

  std::vector<std::optional<double>> seconds_of_moves() {
    std::vector<std::optional<double>> seconds(clocks_.size());
    for (NodeId id = root_node; id < clocks_.size(); ++id) {
      for (const Color side : {Color::black, Color::white}) {
        const GoClock& before = id == root_node ? start_ : clocks_[tree_[id].parent][index_of(side)];
        GoClock& now = clocks_[id][index_of(side)];
        const bool has_moved = tree_[id].step.is_move() && tree_[id].step.move.color == side;
        now.is_in_overtime = is_in_overtime(before, now);
        if (has_moved) seconds[id] = time_of_move(before, now);
        if (!has_moved && !now.left) now = before;
      }
    }
    // Clocks that often rise get time that the record does not tell of, so no difference is the time of a move.
    if (rises_ >= 2 && rises_ * 5 > differences_) seconds.clear();
    return seconds;
  }

 private:
  bool is_in_overtime(const GoClock& before, const GoClock& now) const {
    if (overtime_.kind == Overtime::Kind::increment) return false;
    if (before.is_in_overtime || !now.left) return before.is_in_overtime;
    const bool is_known = overtime_.kind != Overtime::Kind::unknown;
    if (is_known && *now.left > overtime_.seconds) return false;
    if (before.left && now.left > before.left && (is_known || now.count)) return true;
    // Some programs write the count in the main time too, where it stays the same.
    return now.count > 0 && (now.count != before.count || now.left == before.left);
  }

  std::optional<double> time_of_move(const GoClock& before, const GoClock& now) {
    if (!before.left || !now.left) return std::nullopt;
    const std::optional<double> spent =
        now.is_in_overtime ? in_overtime(before, now, *before.left, *now.left) : in_main_time(*before.left, *now.left);
    return spent && *spent >= 0 ? std::optional{std::round(*spent * 1000) / 1000} : std::nullopt;
  }

  std::optional<double> in_main_time(double before, double left) {
    if (overtime_.kind == Overtime::Kind::increment) {
      if (overtime_.count == 0) return std::nullopt;
      // A clock that stays full has reached its cap, which cuts the increment.
      if (left == before && left >= start_.left) return std::nullopt;
      return before + overtime_.seconds - left;
    }
    ++differences_;
    rises_ += left > before ? 1 : 0;
    return before > 0 ? std::optional{before - left} : std::nullopt;
  }

  std::optional<double> in_overtime(const GoClock& before, const GoClock& now, double had, double left) const {
    if (!now.count) return std::nullopt;
    const bool is_next_stone = before.is_in_overtime && before.count == *now.count + 1;
    if (overtime_.kind == Overtime::Kind::unknown)
      return is_next_stone && left < had ? std::optional{had - left} : std::nullopt;
    // Most servers write the clock when it has been set back, which tells nothing.
    if (left >= overtime_.seconds) return std::nullopt;
    const double from_full_period = (before.is_in_overtime ? 0 : had) + overtime_.seconds - left;
    if (overtime_.kind == Overtime::Kind::stones) {
      if (is_next_stone) return had - left;
      return *now.count + 1 == overtime_.count ? std::optional{from_full_period} : std::nullopt;
    }
    const std::optional<int> periods = before.is_in_overtime ? before.count : overtime_.count;
    if (!periods || *periods < *now.count) return std::nullopt;
    return from_full_period + (*periods - *now.count) * overtime_.seconds;
  }

  const Tree<go::Step>& tree_;
  std::vector<GoClocks> clocks_;
  GoClock start_;
  Overtime overtime_;
  /// The moves in the main time that have a clock before and after, and those of them at which it rose.
  int differences_ = 0;
  int rises_ = 0;
};

}  // namespace

MoveTimes::MoveTimes(const Record& record) {
  if (record.game == GameKind::go) {
    seconds_ = GoTimekeeper{record}.seconds_of_moves();
    return;
  }
  const Tree<shogi::Step>& tree = record.shogi.tree;
  seconds_.reserve(tree.size());
  for (NodeId id = root_node; id < tree.size(); ++id) seconds_.push_back(tree[id].step.seconds());
}

}  // namespace kifu
