#include "run/writing/merging.hpp"

#include <algorithm>
#include <deque>

#include "system/terminal.hpp"

namespace kifu {

std::string Merging::notes_on(const RawGame& copy, const RawGame& best, Relation relation,
                              const CopyMerger::Share& share, bool keeps_comments) const {
  const Style& style = maker_.style();
  std::string notes =
      style.notice(place_of(copy), Severity::note,
                   say({"merged into {} ({})", "{} に統合しました（{}）"}, best.name(), words_for(relation)));
  for (const Conflict& conflict : share.conflicts) {
    if (!conflict.is_header) continue;
    notes += style.notice(
        place_of(copy), Severity::warning,
        say({"{} is '{}' here and '{}' in the merged record, {}", "{} はこちらでは「{}」、統合先では「{}」です。{}"},
            conflict.key, excerpt(conflict.other), excerpt(conflict.kept),
            keeps_comments ? Words{"which keeps both", "両方を残します"}
                           : Words{"which has no comment to keep this one in",
                                   "コメントを書き出さないため、こちらの値は残りません"}));
  }
  return notes;
}

std::vector<Outcome> Merging::merge_what_fits(std::vector<StoredGame*>& joined,
                                              std::vector<CopyMerger::Share>& shares) {
  for (;;) {
    const LoadedGame merged = mergers_.local().merge(joined, maker_.stripped(), shares);
    std::vector<StoredGame*> held{joined[0]};
    for (std::size_t index = 1; index < joined.size() && shares[0].is_held(); ++index) {
      if (shares[index].is_held()) held.push_back(joined[index]);
    }
    if (held.size() == joined.size()) {
      std::vector<Outcome> outcomes = maker_.outcomes_of(merged, true);
      // Not every notation can write the illegal moves of another.
      if (joined.size() == 1 || std::ranges::count(outcomes, Outcome::Kind::failed, &Outcome::kind) == 0)
        return outcomes;
      held.resize(1);
    }
    joined = std::move(held);
  }
}

Merging::Merged Merging::merge(CopyFinder::Group& group) {
  std::vector<StoredGame> copies;
  std::vector<StoredGame*> joined;
  copies.reserve(group.size());
  for (const CopyFinder::Member& member : group)
    joined.push_back(&copies.emplace_back(StoredGame::unpacked(copies_.note_of(member.game))));
  std::vector<CopyMerger::Share> shares;
  Merged merged{merge_what_fits(joined, shares)};
  Outcome& first = merged.outcomes[0];
  const bool keeps_comments = !maker_.stripped().comments && first.conversion.losses.count_of(Loss::comment) == 0;
  std::size_t kept = 1;
  for (std::size_t index = 1; index < copies.size(); ++index) {
    const RawGame& copy = copies[index].raw();
    if (kept < joined.size() && joined[kept] == &copies[index]) {
      first.messages += notes_on(copy, copies[0].raw(), group[index].relation, shares[kept], keeps_comments);
      group[kept++] = group[index];
      continue;
    }
    merged.apart.push_back(group[index]);
    merged.warnings +=
        maker_.style().notice(place_of(copy), Severity::warning,
                              say({"it is a copy of {}, but one record cannot hold all of both, so it stays apart",
                                   "{} の写しですが、1つの棋譜に両方の内容を収められないため、別に書き出します"},
                                  copies[0].raw().name()));
  }
  group.resize(kept);
  return merged;
}

void Merging::merge_in_batches(std::span<Planned* const> plans, const std::function<void(Planned&)>& take) {
  constexpr std::size_t groups_at_once = 256;
  for (std::span<Planned* const> batch; !plans.empty(); plans = plans.subspan(batch.size())) {
    batch = plans.first(std::min(groups_at_once, plans.size()));
    for_each_in_parallel(options_, batch.size(), [&](std::size_t index) {
      if (!batch[index]->merged) batch[index]->merged = std::make_unique<Merged>(merge(batch[index]->group));
    });
    for (Planned* plan : batch) take(*plan);
  }
}

std::uint64_t Merging::finish(const std::function<void(std::vector<Outcome>&)>& store) {
  std::deque<Planned> plans;
  std::vector<Planned*> chosen;
  copies_.for_each_group([&](const CopyFinder::Group& group) {
    plans.push_back({group});
    if (group.size() > 1) chosen.push_back(&plans.back());
  });
  // A copy that stays apart is written in its own turn, so the groups come first. Those past this size are made again.
  std::size_t room = std::size_t{64} << 20;
  std::vector<Planned*> again;
  const auto settle = [&](Planned& plan) {
    // They may still be copies of each other.
    if (!plan.merged->apart.empty()) again.push_back(&plans.emplace_back(Planned{plan.merged->apart}));
    write_standard_error(plan.merged->warnings);
    for (const Outcome& outcome : plan.merged->outcomes) room -= std::min(room, outcome.conversion.bytes.size() + 1024);
    if (room == 0) plan.merged.reset();
  };
  for (; !chosen.empty(); chosen = std::exchange(again, {})) merge_in_batches(chosen, settle);
  for (Planned& plan : plans) chosen.push_back(&plan);
  std::ranges::sort(chosen, {}, [](const Planned* plan) { return plan->group[0].game; });
  std::uint64_t absorbed = 0;
  merge_in_batches(chosen, [&](Planned& plan) {
    absorbed += plan.group.size() - 1;
    store(std::exchange(plan.merged, nullptr)->outcomes);
  });
  return absorbed;
}

}  // namespace kifu
