#include "document/repair.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/display.hpp"
#include "document/locator.hpp"
#include "document/raw_offsets.hpp"

namespace kifu {
namespace {

template <typename Step, typename Facts>
bool same_tree(const Tree<Step>& one, const Tree<Step>& other, Facts facts) {
  bool is_same = one.size() == other.size();
  for (NodeId id = root_node; is_same && id < one.size(); ++id)
    is_same = one[id].parent == other[id].parent && facts(one[id].step) == facts(other[id].step);
  return is_same;
}

bool is_same_game(const Record& before, const Record& after, const std::vector<Edit>& edits) {
  const auto meaning = [](const Record& record) {
    const GameInfo& info = record.info;
    return std::tie(record.completeness, info.black.text, info.white.text, info.date, info.komi, info.result,
                    record.shogi.start, record.go.size);
  };
  const auto is_kept = [&](const Property& old, const Property& now) {
    const auto edit =
        std::ranges::upper_bound(edits, old.span.begin, {}, [](const Edit& each) { return each.span.end; });
    return old.node == now.node && old.key == now.key &&
           (old.value == now.value || (edit != edits.end() && edit->span.begin < old.span.end));
  };
  return meaning(before) == meaning(after) && std::ranges::equal(before.properties(), after.properties(), is_kept) &&
         same_tree(before.go.tree, after.go.tree,
                   [](const go::Step& step) { return std::pair{step.move, step.setup_count}; }) &&
         same_tree(before.shogi.tree, after.shogi.tree,
                   [](const shogi::Step& step) { return std::tuple{step.move, step.stop.ending, step.milliseconds}; });
}

class Planner {
 public:
  Planner(const LoadedGame& game, GameReader& copy_reader, CheckedGame& checked)
      : game_{game}, copy_reader_{copy_reader}, checked_{checked} {}

  /// Whether the repairs of the findings marked as fixable hold together.
  bool holds() {
    gather_edits();
    std::string bytes;
    std::size_t done = 0;
    for (const FileEdit& edit : checked_.edits) {
      const std::size_t at = edit.offset - game_.raw.offset;
      bytes.append(game_.raw.bytes.substr(done, at - done)).append(edit.text);
      done = at + edit.old_bytes.size();
    }
    RawGame raw = game_.raw;
    raw.bytes = bytes.append(game_.raw.bytes.substr(done));
    copy_reader_.use(game_.settings);
    const LoadedGame copy = copy_reader_.read(raw);
    const auto fixed =
        static_cast<std::size_t>(std::ranges::count(checked_.diagnostics, true, &Diagnostic::is_fixable));
    return copy.all_findings.size() + fixed <= game_.all_findings.size() &&
           is_same_game(game_.record, copy.record, edits_);
  }

  void gather_edits() {
    edits_.clear();
    for (const Diagnostic& diagnostic : checked_.diagnostics) {
      if (diagnostic.is_fixable)
        edits_.insert(edits_.end(), diagnostic.finding.fix.begin(), diagnostic.finding.fix.end());
    }
    std::ranges::sort(edits_, {}, [](const Edit& edit) { return edit.span.begin; });
    checked_.edits.clear();
    RawOffsets raw{game_};
    for (const Edit& edit : edits_) {
      const std::size_t begin = raw.of(edit.span.begin);
      checked_.edits.push_back({game_.raw.offset + begin,
                                std::string{game_.raw.bytes.substr(begin, raw.of(edit.span.end) - begin)}, edit.text});
    }
  }

  /// An edit never spans or adds a line end, so each hunk is one line.
  void write_diff() {
    const std::string_view text = game_.text;
    Locator locator{game_};
    for (auto edit = edits_.begin(); edit != edits_.end();) {
      const std::size_t begin = edit->span.begin - last_line(text.substr(0, edit->span.begin)).size();
      const std::size_t end = std::min(text.find_first_of("\r\n", edit->span.end), text.size());
      const std::uint64_t line = locator.location_of(edit->span).line;
      std::string repaired;
      std::size_t done = begin;
      for (; edit != edits_.end() && edit->span.begin <= end; done = (edit++)->span.end)
        repaired.append(text.substr(done, edit->span.begin - done)).append(edit->text);
      repaired += text.substr(done, end - done);
      checked_.diff += fmt::format("@@ -{0} +{0} @@\n-{1}\n+{2}\n", line, printable(text.substr(begin, end - begin)),
                                   printable(repaired));
    }
  }

 private:
  const LoadedGame& game_;
  GameReader& copy_reader_;
  CheckedGame& checked_;
  std::vector<Edit> edits_;
};

}  // namespace

bool can_be_repaired(const LoadedGame& game, const CheckedGame& checked) {
  return game.raw.is_editable && game.record.completeness == Completeness::whole &&
         std::ranges::any_of(checked.diagnostics,
                             [](const Diagnostic& diagnostic) { return !diagnostic.finding.fix.empty(); });
}

void plan_repairs(const LoadedGame& game, GameReader& copy_reader, CheckedGame& checked) {
  // A game has a handful of offers at most: one for each of its headers, one for its numbers and one for its totals.
  std::vector<std::vector<Diagnostic*>> offers;
  for (Diagnostic& diagnostic : checked.diagnostics) {
    diagnostic.is_fixable = !diagnostic.finding.fix.empty();
    if (!diagnostic.is_fixable) continue;
    const Rule* rule = diagnostic.finding.rule;
    const auto same = std::ranges::find(offers, rule, [](const auto& offer) { return offer[0]->finding.rule; });
    (same == offers.end() || rule == &rules::nonstandard ? offers.emplace_back() : *same).push_back(&diagnostic);
  }
  const auto choose = [](const std::vector<Diagnostic*>& offer, bool is_chosen) {
    for (Diagnostic* diagnostic : offer) diagnostic->is_fixable = is_chosen;
  };
  Planner planner{game, copy_reader, checked};
  if (!planner.holds()) {
    for (const auto& offer : offers) choose(offer, false);
    // One repair may clear the way for another, and a second run must find nothing left to do.
    for (bool has_grown = offers.size() > 1; std::exchange(has_grown, false);) {
      for (const auto& offer : offers) {
        if (offer[0]->is_fixable) continue;
        choose(offer, true);
        choose(offer, planner.holds());
        has_grown = has_grown || offer[0]->is_fixable;
      }
    }
    planner.gather_edits();
  }
  planner.write_diff();
}

}  // namespace kifu
