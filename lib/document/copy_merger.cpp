#include "document/copy_merger.hpp"

#include "analysis/copies/comparison.hpp"
#include "analysis/rules/rules.hpp"
#include "record/reshaping.hpp"

namespace kifu {

LoadedGame CopyReader::read_beside(const Replay& original, const RawGame& copy) {
  has_turned_ = false;
  const LoadedGame game = reader_.read(copy);
  if (!game.is_replayed || game.record.game != GameKind::go || original.record().game != GameKind::go) return game;
  const go::Symmetry symmetry = compare(GameTrace::of(original), GameTrace::of(game.replay)).symmetry;
  has_turned_ = symmetry != go::Symmetry{0};
  return reader_.read(copy, [symmetry](Record& record, std::string_view /*text*/) {
    turn(record, symmetry);
    clear_root_of_move(record);
  });
}

LoadedGame CopyMerger::merge(std::span<StoredGame> copies, const MergeOptions& options,
                             std::vector<Conflict>& conflicts) {
  conflicts.clear();
  const RawGame& best = copies.front().raw();
  if (copies.size() == 1) return reader_.read(best);
  return reader_.read(best, [&](Record& record, std::string_view text) {
    clear_root_of_move(record);
    for (std::size_t index = 1; index < copies.size(); ++index) {
      Replay merged;
      merged.run(record, text, *best.format);
      const LoadedGame copy = copies_.read_beside(merged, copies[index].raw());
      const std::string name = copy.raw.name().substr(copy.raw.public_start);
      for (HeaderConflict& header : merge_into(record, merged, {copy.replay, name}, options))
        conflicts.push_back({index, std::move(header)});
      record.is_encoding_certain = record.is_encoding_certain && copy.record.is_encoding_certain;
      for (const Finding& finding : copy.all_findings) {
        if (finding.rule == &rules::move_number) record.unkept.add(Loss::odd_number);
        if (finding.rule == &rules::damaged_text) record.unkept.add(Loss::undecodable);
      }
    }
  });
}

}  // namespace kifu
