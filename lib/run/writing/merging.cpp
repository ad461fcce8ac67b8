#include "run/writing/merging.hpp"

#include <algorithm>
#include <deque>

#include "system/paths.hpp"
#include "system/terminal.hpp"

namespace kifu {

std::string conflict_warnings(const RawGame& copy, const CopyMerger::Share& share, bool keeps_comments,
                              const Style& style) {
  std::string notes;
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

Merging::Merging(OutcomeMaker& maker, const WritingOptions& writing, const Run& run)
    : maker_{maker},
      destination_{writing.destination},
      options_{run.options()},
      archive_{destination_.is_archive ? std::make_unique<ArchiveImport>(writing, run, copies_, maker) : nullptr},
      mergers_{options_.settings} {}

void Merging::add(const TracedGame& game, std::uint64_t digest, std::string_view packed_game) {
  const std::uint32_t number = copies_.add(game, digest, packed_game);
  if (archive_) archive_->expect(game, number);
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

/// A result that has lost something can seem to be another reading of the game than its own sources.
std::size_t Merging::find_earlier_result(const std::vector<StoredGame*>& copies) {
  constexpr std::size_t most_tried = 8;
  for (std::size_t index = 0; index < copies.size() && copies.size() <= most_tried; ++index) {
    if (!copies[index]->raw().path.ends_with('.' + destination_.extension)) continue;
    std::vector<StoredGame*> sources = copies;
    sources.erase(sources.begin() + static_cast<std::ptrdiff_t>(index));
    std::vector<CopyMerger::Share> shares;
    if (merge_what_fits(sources, shares)[0].conversion.bytes == copies[index]->raw().bytes) return index;
  }
  return npos;
}

/// Games that get one name are numbered in this order, which depends on no path.
Merging::Turn Merging::turn_by_date(const CopyFinder::Group& group) const {
  const TracedGame best = copies_.traced(group[0].game);
  KnownGame game{best.trace.particulars};
  for (const CopyFinder::Member& member : std::span{group}.subspan(1))
    game.add(copies_.traced(member.game).trace.particulars);
  return {game.whole().date.value_or(Date{}), game.whole().minute.value_or(0), best.line, game.whole().digest()};
}

void Merging::place(Planned& plan, std::span<StoredGame* const> joined, std::vector<Outcome>& outcomes) const {
  if (destination_.names_each_game()) {
    plan.turn = turn_by_date(plan.group);
    if (joined.size() == 1 || archive_ || outcomes.size() > 1) return;
    const std::string folder = real_folder(destination_.folder) + '/';
    const auto is_there = [&](StoredGame* copy) {
      const std::string& file = copy->raw().file;
      return file.ends_with('.' + destination_.extension) && real_folder(file).starts_with(folder);
    };
    const auto known = std::ranges::find_if(joined, is_there);
    if (known != joined.end() && !std::ranges::all_of(joined, is_there))
      outcomes[0].source.earlier_output = (*known)->raw().file;
    return;
  }
  // It stands where its first copy stood. In a folder, that copy must lead to the same file as the best.
  const auto stem_of = [&](std::size_t index) {
    return output_stem(joined[index]->raw().relative_name, options_.formats);
  };
  std::size_t first = 0;
  for (std::size_t index = 1; index < joined.size(); ++index) {
    if (plan.group[index].game < plan.group[first].game &&
        (destination_.folder.empty() || stem_of(index) == stem_of(0)))
      first = index;
  }
  plan.turn = {{}, 0, plan.group[first].game, 0};
  for (Outcome& outcome : outcomes) {
    outcome.source = source_of(joined[first]->raw());
    outcome.source.is_last = outcome.source.is_last && &outcome == &outcomes.back();
  }
}

Merging::Merged Merging::merge(Planned& plan) {
  CopyFinder::Group& group = plan.group;
  std::vector<StoredGame> copies;
  std::vector<StoredGame*> joined;
  copies.reserve(group.size());
  for (const CopyFinder::Member& member : group)
    joined.push_back(&copies.emplace_back(StoredGame::unpacked(copies_.note_of(member.game))));
  std::vector<CopyMerger::Share> shares;
  const std::vector<StoredGame*> all = joined;
  Merged merged{merge_what_fits(joined, shares)};
  const bool may_repeat_a_loss = all.size() > 1 && (joined != all || !merged.outcomes[0].conversion.losses.empty());
  if (const std::size_t earlier = may_repeat_a_loss ? find_earlier_result(all) : npos; earlier != npos) {
    std::vector<StoredGame*> alone{all[earlier]};
    merged = {.outcomes = merge_what_fits(alone, shares), .identical = all.size() - 1};
    place(plan, all, merged.outcomes);
    return merged;
  }
  Outcome& first = merged.outcomes[0];
  const bool keeps_comments = !maker_.stripped().comments && first.conversion.losses.count_of(Loss::comment) == 0;
  std::size_t kept = 1;
  for (std::size_t index = 1; index < copies.size(); ++index) {
    const RawGame& copy = copies[index].raw();
    if (kept < joined.size() && joined[kept] == &copies[index]) {
      if (shares[kept].adds_nothing && group[index].relation == Relation::same) {
        ++merged.identical;
      } else {
        first.messages += maker_.style().notice(place_of(copy), Severity::note,
                                                say({"merged into {} ({})", "{} に統合しました（{}）"},
                                                    copies[0].raw().name(), words_for(group[index].relation)));
        first.messages += conflict_warnings(copy, shares[kept], keeps_comments, maker_.style());
      }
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
  merged.is_blank = kept == 1 && copies_.traced(group[0].game).trace.is_blank();
  if (archive_ && first.kind == Outcome::Kind::rendered && !first.conversion.losses.empty() && !merged.is_blank)
    archive_->complete(first.conversion, joined);
  place(plan, joined, merged.outcomes);
  return merged;
}

void Merging::merge_in_batches(std::span<Planned* const> plans, const std::function<void(Planned&)>& take) {
  constexpr std::size_t groups_at_once = 256;
  for (std::span<Planned* const> batch; !plans.empty(); plans = plans.subspan(batch.size())) {
    batch = plans.first(std::min(groups_at_once, plans.size()));
    for_each_in_parallel(options_, batch.size(), [&](std::size_t index) {
      if (!batch[index]->merged) batch[index]->merged = std::make_unique<Merged>(merge(*batch[index]));
    });
    for (Planned* plan : batch) take(*plan);
  }
}

bool Merging::is_written_already(const Merged& merged) {
  const std::string& bytes = merged.outcomes[0].conversion.bytes;
  if (!merged.is_blank || merged.outcomes.size() > 1 || bytes.empty()) return false;
  return !blank_records_.insert(hash_of(bytes)).second || (archive_ && archive_->has_blank_record(bytes));
}

Merging::Counts Merging::finish(const std::function<void(std::vector<Outcome>&)>& store) {
  std::deque<Planned> plans;
  std::vector<Planned*> chosen;
  if (archive_) archive_->read_archive();
  copies_.for_each_group([&](const CopyFinder::Group& group) {
    if (archive_ && archive_->take(group)) return;
    plans.push_back(
        {group, nullptr, destination_.names_each_game() ? turn_by_date(group) : Turn{{}, 0, group[0].game, 0}});
    if (group.size() > 1) chosen.push_back(&plans.back());
  });
  if (archive_) archive_->enrich_known_games();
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
  std::ranges::stable_sort(chosen, {}, &Planned::turn);
  Counts counts;
  merge_in_batches(chosen, [&](Planned& plan) {
    const std::unique_ptr<Merged> merged = std::move(plan.merged);
    const std::uint64_t repeats = is_written_already(*merged) ? 1 : 0;
    counts.absorbed += plan.group.size() - 1 + repeats;
    counts.identical += merged->identical + repeats;
    if (repeats == 0) store(merged->outcomes);
  });
  return counts;
}

}  // namespace kifu
