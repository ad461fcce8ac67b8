#include "document/copy_merger.hpp"

#include "analysis/identity/comparison.hpp"
#include "analysis/rules/rules.hpp"
#include "record/reshaping.hpp"

namespace kifu {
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

void count_doubts(const LoadedGame& copy, Record& merged) {
  merged.is_encoding_certain = merged.is_encoding_certain && copy.record.is_encoding_certain;
  for (const Finding& finding : copy.all_findings) {
    if (finding.rule == &rules::move_number || finding.rule == &rules::clock_mismatch)
      merged.unkept.add(Loss::odd_number);
    if (finding.rule == &rules::damaged_text) merged.unkept.add(Loss::undecodable);
  }
}

}  // namespace

LoadedGame CopyReader::read_beside(const Replay& original, const RawGame& copy,
                                   const std::function<void(Record&)>& revise) {
  turn_ = go::Symmetry{0};
  const LoadedGame game = reader_.read(copy);
  if (!game.is_replayed || game.record.game != GameKind::go || original.record().game != GameKind::go) return game;
  turn_ = compare(GameTrace::of(original), GameTrace::of(game.replay)).symmetry;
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

/// Whether the copies spread the stones of their start over nodes in different ways.
bool CopyMerger::do_starts_differ(const Record& best, std::span<StoredGame* const> copies) {
  const auto layout = layout_of_start(best.go);
  return !layout.empty() && std::ranges::any_of(copies.subspan(1), [&](StoredGame* copy) {
    return layout_of_start(copies_.read(copy->raw()).record.go) != layout;
  });
}

LoadedGame CopyMerger::merge(std::span<StoredGame* const> copies, const Strip& stripped, std::vector<Share>& shares) {
  shares.assign(copies.size(), {});
  const RawGame& best = copies.front()->raw();
  if (copies.size() == 1) return reader_.read(best);
  return reader_.read(best, [&](Record& record, std::string_view text) {
    const auto prepare = [gathers = do_starts_differ(record, copies)](Record& each) {
      separate_moves(each);
      if (gathers) gather_start(each);
    };
    prepare(record);
    Replay merged;
    merged.run(record, text, *best.format);
    std::vector<Contents> wanted{Contents::of_copy(merged, stripped)};
    for (std::size_t index = 1; index < copies.size(); ++index) {
      const LoadedGame copy = copies_.read_beside(merged, copies[index]->raw(), prepare);
      wanted.push_back(Contents::of_copy(copy.replay, stripped));
      const std::string name = copy.raw.name().substr(copy.raw.public_start);
      shares[index].conflicts = merge_into(record, merged, {copy.replay, name, copies_.turn()});
      count_doubts(copy, record);
      merged.run(record, text, *best.format);
    }
    const Contents held = Contents::of_merged(merged);
    for (std::size_t index = 0; index < copies.size(); ++index) {
      record.unkept += shares[index].missing = wanted[index].missing_from(held);
      for (const Conflict& conflict : shares[index].conflicts) {
        if (stripped.comments && conflict.key != "winner")
          record.unkept.add(conflict.is_header ? Loss::header : Loss::mark);
      }
    }
  });
}

}  // namespace kifu
