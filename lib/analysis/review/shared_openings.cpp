#include "analysis/review/shared_openings.hpp"

namespace kifu {

Assessment SharedOpenings::find_or_search(const Key& key, const std::function<Assessment()>& search) {
  std::unique_lock lock{mutex_};
  search_ended_.wait(lock, [&] { return !being_searched_.contains(key); });
  if (const auto found = places_.find(key); found != places_.end()) {
    entries_.splice(entries_.begin(), entries_, found->second);
    return found->second->assessment;
  }

  being_searched_.insert(key);
  lock.unlock();
  const auto end_search = [&] {
    lock.lock();
    being_searched_.erase(key);
    search_ended_.notify_all();
  };
  Assessment assessment;
  try {
    assessment = search();
  } catch (...) {
    end_search();
    throw;
  }
  end_search();
  remember(key, assessment);
  return assessment;
}

void SharedOpenings::remember(const Key& key, const Assessment& assessment) {
  entries_.push_front({key, assessment});
  places_.emplace(key, entries_.begin());
  if (entries_.size() <= capacity_) return;
  places_.erase(entries_.back().key);
  entries_.pop_back();
}

}  // namespace kifu
