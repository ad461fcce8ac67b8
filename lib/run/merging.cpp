#include "run/merging.hpp"

#include <algorithm>

namespace kifu {

Merging::Merged Merging::merge(const CopyFinder::Group& group) {
  std::vector<StoredGame> copies;
  copies.reserve(group.size());
  for (const CopyFinder::Member& member : group) copies.push_back(StoredGame::unpacked(copies_.note_of(member.game)));
  std::vector<CopyMerger::Conflict> conflicts;
  const auto outcomes_for = [&](std::span<StoredGame> sources, const MergeOptions& options) {
    return maker_.outcomes_of(mergers_.local().merge(sources, options, conflicts), true);
  };
  const auto has_failed = [](const std::vector<Outcome>& outcomes) {
    return std::ranges::count(outcomes, Outcome::Kind::failed, &Outcome::kind) > 0;
  };
  std::vector<Outcome> outcomes = outcomes_for(copies, {});
  if (copies.size() == 1) return {std::move(outcomes)};
  // Not every notation can write the illegal moves of another.
  if (has_failed(outcomes)) outcomes = outcomes_for(copies, {.keeps_illegal_moves = false});
  const std::string best = place_of(copies[0].raw());
  if (has_failed(outcomes)) {
    outcomes.clear();
    for (StoredGame& copy : copies) std::ranges::move(outcomes_for({&copy, 1}, {}), std::back_inserter(outcomes));
    for (Outcome& outcome : outcomes) outcome.source.is_last = true;
    outcomes[0].messages += maker_.style().notice(best, Severity::warning,
                                                  {"its copies cannot be written as one record, so each stays apart",
                                                   "写しを1つの棋譜にまとめられないため、別々に書き出します"});
    return {std::move(outcomes)};
  }
  std::string& messages = outcomes[0].messages;
  for (std::size_t index = 1; index < copies.size(); ++index) {
    messages += maker_.style().notice(
        place_of(copies[index].raw()), Severity::note,
        say({"merged into {} ({})", "{} に統合しました（{}）"}, best, words_for(group[index].relation)));
  }
  for (const auto& [copy, header] : conflicts) {
    messages += maker_.style().notice(place_of(copies[copy].raw()), Severity::warning,
                                      say({"{} is '{}' here and '{}' in the merged record, which keeps both",
                                           "{} はこちらでは「{}」、統合先では「{}」です。両方を残します"},
                                          header.key, excerpt(header.other), excerpt(header.kept)));
  }
  return {std::move(outcomes), copies.size() - 1};
}

std::uint64_t Merging::finish(const std::function<void(std::vector<Outcome>&)>& store) {
  std::vector<CopyFinder::Group> groups;
  copies_.for_each_group([&groups](const CopyFinder::Group& group) { groups.push_back(group); });
  std::ranges::sort(groups, {}, [](const CopyFinder::Group& group) { return group[0].game; });
  constexpr std::size_t groups_at_once = 256;
  std::uint64_t absorbed = 0;
  for (std::size_t first = 0; first < groups.size(); first += groups_at_once) {
    std::vector<Merged> batch(std::min(groups_at_once, groups.size() - first));
    for_each_in_parallel(options_, batch.size(),
                         [&](std::size_t index) { batch[index] = merge(groups[first + index]); });
    for (Merged& merged : batch) {
      absorbed += merged.absorbed;
      store(merged.outcomes);
    }
  }
  return absorbed;
}

}  // namespace kifu
