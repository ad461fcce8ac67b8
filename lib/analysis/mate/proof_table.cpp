#include "analysis/mate/proof_table.hpp"

#include <array>
#include <utility>

namespace kifu::shogi::mate {
namespace {

using Entry = ProofTable::Entry;

/// A proof is worth more than its work shows, since the line of the mate is read from it.
std::size_t worth_of(const Entry& entry) { return entry.work + (entry.knowledge.is_proved() ? 3U : 0U); }

bool is_dominated(const Entry& entry, const Knowledge& settled) {
  const Knowledge& known = entry.knowledge;
  if (entry.is_on_path) return false;
  if (settled.is_proved())
    return known.is_proved() && known.hand.covers(settled.hand) && known.length >= settled.length;
  const bool is_useless =
      known.is_disproved() ? known.length <= settled.length : known.is_open() && settled.length == any_length;
  return is_useless && settled.hand.covers(known.hand);
}

}  // namespace

void ProofTable::clear() {
  heads_.assign(256, none);
  entries_.assign(1, {});
  unused_ = none;
}

void ProofTable::link(Index index) {
  entries_[index].next = std::exchange(heads_[entries_[index].key & (heads_.size() - 1)], index);
}

void ProofTable::relink(std::size_t buckets) {
  heads_.assign(buckets, none);
  unused_ = none;
  for (Index index = 1; index < entries_.size(); ++index) {
    if (entries_[index].sort == Entry::Sort::unused) {
      entries_[index].next = std::exchange(unused_, index);
    } else {
      link(index);
    }
  }
}

void ProofTable::collect_garbage() {
  std::array<std::size_t, 72> counts{};
  for (const Entry& entry : entries_) counts[worth_of(entry)] += entry.is_on_path ? 0 : 1;
  // All below some worth go, and as many of that worth as it takes to free two fifths.
  std::size_t wanted = entries_.size() * 2 / 5;
  std::size_t least_kept = 0;
  while (least_kept + 1 < counts.size() && counts[least_kept] <= wanted) wanted -= counts[least_kept++];
  for (Entry& entry : entries_) {
    const std::size_t worth = worth_of(entry);
    if (entry.is_on_path || worth > least_kept || (worth == least_kept && wanted == 0)) continue;
    wanted -= worth == least_kept ? 1 : 0;
    entry = {};
  }
  relink(heads_.size());
}

ProofTable::Index ProofTable::add(const Entry& entry) {
  if (unused_ == none && entries_.size() >= capacity_) collect_garbage();
  Index index = unused_;
  if (index != none) {
    unused_ = std::exchange(entries_[index], entry).next;
  } else {
    if (entries_.size() * 2 > heads_.size()) relink(heads_.size() * (heads_.size() < capacity_ ? 4 : 2));
    // Doubling a large table would need its memory twice over.
    if (entries_.size() == entries_.capacity() && entries_.size() * 16 >= capacity_) entries_.reserve(capacity_);
    index = static_cast<Index>(entries_.size());
    entries_.push_back(entry);
  }
  link(index);
  return index;
}

template <typename Goes>
void ProofTable::remove_if(std::uint64_t key, Goes goes) {
  for (Index* place = &heads_[key & (heads_.size() - 1)]; *place != none;) {
    Entry& entry = entries_[*place];
    if (entry.key != key || !goes(*place)) {
      place = &entry.next;
      continue;
    }
    const Index index = std::exchange(*place, entry.next);
    entry = {.next = std::exchange(unused_, index)};
  }
}

void ProofTable::remove(Index index) {
  remove_if(entries_[index].key, [index](Index other) { return other == index; });
}

void ProofTable::drop_dominated(Index settled) {
  const Entry& kept = entries_[settled];
  remove_if(kept.key, [&](Index other) { return other != settled && is_dominated(entries_[other], kept.knowledge); });
}

}  // namespace kifu::shogi::mate
