#include "document/copy_merger.hpp"

#include <memory>
#include <numeric>
#include <set>

#include "analysis/identity/comparison.hpp"
#include "analysis/rules/rules.hpp"
#include "record/reshaping.hpp"

namespace kifu {

/// What the copies were read with, and a merged record does not show.
struct CopyDoubts {  // NOLINT(misc-use-internal-linkage): a member of a class that the header names
  Losses unkept;
  bool is_encoding_certain = true;
};

namespace {

/// For each node that sets stones up before the first move: its number, and how many.
std::vector<std::pair<NodeId, std::size_t>> layout_of_start(const go::Game& game) {
  std::vector<std::pair<NodeId, std::size_t>> layout;
  for (const NodeId id : main_line(game.tree)) {
    std::size_t stones = 0;
    for (const go::Setup& setup : game.setups_of(game.tree[id].step)) stones += setup.area();
    if (stones > 0) layout.emplace_back(id, stones);
    if (game.tree[id].step.is_move()) break;
  }
  return layout;
}

void count_doubts(const LoadedGame& copy, CopyDoubts& merged) {
  merged.is_encoding_certain = merged.is_encoding_certain && copy.record.is_encoding_certain;
  for (const Finding& finding : copy.all_findings) {
    if (finding.rule == &rules::move_number || finding.rule == &rules::clock_mismatch)
      merged.unkept.add(Loss::odd_number);
    if (finding.rule == &rules::damaged_text) merged.unkept.add(Loss::undecodable);
  }
}

bool is_error(const Finding& finding) { return finding.rule->severity == Severity::error; }
bool is_clean(const LoadedGame& game) { return std::ranges::none_of(game.findings, is_error); }

/// A legal line is better than an illegal one, and a line is better than its own start.
bool has_better_line(const GameTrace& copy, const GameTrace& own) {
  if (copy.facts.is_legal != own.facts.is_legal) return copy.facts.is_legal;
  const bool would_lose_result = own.facts.winner != Winner::unknown && copy.facts.winner == Winner::unknown;
  if (would_lose_result && own.facts.game == GameKind::shogi) return false;
  // NOLINTNEXTLINE(readability-suspicious-call-argument): the question is whether our own line is the shorter
  return compare(copy, own).relation == Relation::shorter;
}

}  // namespace

LoadedGame CopyReader::read_beside(const GameTrace& original, const RawGame& copy,
                                   const std::function<void(Record&)>& revise) {
  turn_ = go::Symmetry{0};
  const LoadedGame game = reader_.read(copy);
  if (!game.is_replayed || game.record.game != GameKind::go || original.facts.game != GameKind::go) return game;
  turn_ = compare(original, GameTrace::of(game.replay)).symmetry;
  return reader_.read(copy, [&](Record& record, std::string_view /*text*/) {
    if (turn_ != go::Symmetry{0}) kifu::turn(record, turn_);
    if (revise) revise(record);
  });
}

bool CopyMerger::Share::is_held() const {
  Losses times;
  for (const Loss kind : {Loss::time, Loss::time_fraction}) times.add(kind, missing.count_of(kind));
  return times == missing;
}

/// The merging of one group.
class CopyMerger::Group {
 public:
  Group(CopyMerger& merger, std::span<StoredGame* const> copies, const Strip& stripped, std::vector<Share>& shares)
      : merger_{merger}, copies_{copies}, stripped_{stripped}, shares_{shares}, wanted_(copies.size()) {}

  /// For the record of the first copy.
  void merge(Record& record, std::string_view text) {
    gathers_start_ = do_starts_differ(record);
    prepare(record);
    Replay replay;
    replay.run(record, text, *first().format);
    trace_ = GameTrace::of(replay);
    wanted_[0] = Contents::of_copy(replay, stripped_);
    held_at_first_ = Contents::of_merged(replay);
    std::vector<std::size_t> others(copies_.size() - 1);
    std::iota(others.begin(), others.end(), 1);
    if (others.size() > most_in_a_row) std::erase_if(others, [&](std::size_t index) { return !read_if_new(index); });
    const std::size_t leading = std::min<std::size_t>(others.size(), 1);
    absorb_each(record, replay, std::span{others}.first(leading), true);
    absorb(record, replay, std::span{others}.subspan(leading));
    count_what_is_missing(record, replay);
  }

  /// A copy without errors has given the main line.
  bool is_led_by_clean_copy() const { return is_led_by_clean_copy_; }

 private:
  /// Each copy costs as much as the record has grown, so more than this many are merged part by part.
  static constexpr std::size_t most_in_a_row = 32;

  const RawGame& first() { return copies_[0]->raw(); }

  /// Whether the copies spread the stones of their start over nodes in different ways.
  bool do_starts_differ(const Record& record) {
    const auto layout = layout_of_start(record.go);
    return !layout.empty() && std::ranges::any_of(copies_.subspan(1), [&](StoredGame* copy) {
      return layout_of_start(merger_.copies_.read(copy->raw()).record.go) != layout;
    });
  }

  void prepare(Record& record) const {
    separate_moves(record);
    if (gathers_start_) gather_start(record);
  }

  /// Nothing if the first copy holds all of it.
  std::optional<LoadedGame> read_if_new(std::size_t index) {
    bool& adds_nothing = shares_[index].adds_nothing;
    if (adds_nothing = copies_[index]->raw().bytes == first().bytes; adds_nothing) return std::nullopt;
    const LoadedGame copy =
        merger_.copies_.read_beside(trace_, copies_[index]->raw(), [this](Record& record) { prepare(record); });
    wanted_[index] = Contents::of_copy(copy.replay, stripped_);
    if (adds_nothing = wanted_[index].missing_from(held_at_first_).empty(); !adds_nothing) return copy;
    count_doubts(copy, doubts_);
    doubts_.unkept += copy.record.unkept;
    return std::nullopt;
  }

  void absorb_each(Record& record, Replay& replay, std::span<const std::size_t> indexes, bool may_lead) {
    for (const std::size_t index : indexes) {
      const std::optional<LoadedGame> copy = read_if_new(index);
      if (!copy) continue;
      const bool leads = may_lead && has_better_line(GameTrace::of(copy->replay), trace_);
      const std::string name = copy->raw.name().substr(copy->raw.public_start);
      shares_[index].conflicts = merge_into(record, replay, {copy->replay, name, merger_.copies_.turn(), leads});
      count_doubts(*copy, doubts_);
      replay.run(record, replay.text(), replay.format());
      if (!leads) continue;
      follow_main_line(record, replay, copy->replay);
      replay.run(record, replay.text(), replay.format());
      is_led_by_clean_copy_ = is_clean(*copy);
    }
  }

  // NOLINTNEXTLINE(misc-no-recursion): each level has a quarter of the copies.
  void absorb(Record& record, Replay& replay, std::span<const std::size_t> indexes) {
    if (indexes.size() <= most_in_a_row) return absorb_each(record, replay, indexes, false);
    const auto reader = std::make_unique<GameReader>(merger_.settings_);
    const std::size_t size = std::max(most_in_a_row, (indexes.size() + 3) / 4);
    for (std::span<const std::size_t> part; !indexes.empty(); indexes = indexes.subspan(part.size())) {
      part = indexes.first(std::min(size, indexes.size()));
      const LoadedGame merged = reader->read(first(), [&](Record& fresh, std::string_view text) {
        prepare(fresh);
        fresh.unkept = {};
        Replay own;
        own.run(fresh, text, replay.format());
        absorb(fresh, own, part);
      });
      std::ranges::move(merge_into(record, replay, {merged.replay, "other copies"}),
                        std::back_inserter(shares_[part[0]].conflicts));
      replay.run(record, replay.text(), replay.format());
    }
  }

  void count_what_is_missing(Record& record, const Replay& replay) {
    record.unkept += doubts_.unkept;
    record.is_encoding_certain = record.is_encoding_certain && doubts_.is_encoding_certain;
    if (std::ranges::all_of(std::span{shares_}.subspan(1), &Share::adds_nothing)) return;
    const Contents held = Contents::of_merged(replay);
    for (std::size_t index = 0; index < copies_.size(); ++index) {
      record.unkept += shares_[index].missing = wanted_[index].missing_from(held);
      for (const Conflict& conflict : shares_[index].conflicts) {
        if (stripped_.comments && conflict.key != "winner")
          record.unkept.add(conflict.is_header ? Loss::header : Loss::mark);
      }
    }
  }

  CopyMerger& merger_;
  std::span<StoredGame* const> copies_;
  const Strip& stripped_;
  std::vector<Share>& shares_;
  std::vector<Contents> wanted_;
  Contents held_at_first_;
  GameTrace trace_;
  CopyDoubts doubts_;
  bool gathers_start_ = false;
  bool is_led_by_clean_copy_ = false;
};

/// An allowed move is played, which may bring the next error to light.
LoadedGame CopyMerger::with_errors_allowed(const LoadedGame& merged) {
  constexpr int most_rounds = 200;
  std::set<std::pair<NodeId, std::string_view>> allowed;
  for (int round = 0;; ++round) {
    const LoadedGame game = spare_.copy(merged, root_node, [&allowed](Record& record, std::string_view /*text*/) {
      for (const auto& [node, rule] : allowed) add_comment(record, node, fmt::format("kifu-lint: allow {}", rule));
    });
    const std::size_t known = allowed.size();
    for (const Finding& finding : game.findings) {
      if (is_error(finding) && finding.move) allowed.emplace(finding.node, finding.rule->id);
    }
    if (allowed.size() == known || round == most_rounds) return game;
  }
}

LoadedGame CopyMerger::merge(std::span<StoredGame* const> copies, const Strip& stripped, std::vector<Share>& shares) {
  shares.assign(copies.size(), {});
  const RawGame& first = copies.front()->raw();
  if (copies.size() == 1) return reader_.read(first);
  Group group{*this, copies, stripped, shares};
  const LoadedGame merged =
      reader_.read(first, [&](Record& record, std::string_view text) { group.merge(record, text); });
  // A record that passed kifu-lint must not fail it for what a faulty copy has added.
  const bool has_gained_errors =
      !is_clean(merged) && !stripped.comments && (group.is_led_by_clean_copy() || is_clean(spare_.read(first)));
  return has_gained_errors ? with_errors_allowed(merged) : merged;
}

}  // namespace kifu
