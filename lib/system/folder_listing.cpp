#include "system/folder_listing.hpp"

#include <algorithm>
#include <utility>

#include "system/paths.hpp"

namespace kifu {

FolderListing::FolderListing(const std::string& path, const Workers& workers)
    : prefix_{path.ends_with('/') ? path : path + '/'} {
  std::error_code error;
  names_ = names_in_folder(path, error);
  if (error) failure_ = error.message();
  std::ranges::sort(names_);
  examine_more(workers);
}

void FolderListing::examine_more(const Workers& workers) {
  constexpr std::size_t most_at_once = 1024;
  entries_.clear();
  entries_.resize(std::min(most_at_once, names_.size() - names_examined_));
  entries_given_ = 0;
  workers.for_each(entries_.size(), [this](std::size_t index) {
    Entry& entry = entries_[index];
    entry.path = prefix_ + std::exchange(names_[names_examined_ + index], {});
    entry.status = link_status_of(entry.path);
    entry.is_link = entry.status.is_link();
    if (entry.is_link) entry.status = status_of(entry.path);
  });
  names_examined_ += entries_.size();
}

FolderListing::Entry* FolderListing::next(const Workers& workers) {
  if (entries_given_ == entries_.size()) examine_more(workers);
  return entries_.empty() ? nullptr : &entries_[entries_given_++];
}

void FolderListing::list_ahead(const Workers& workers, const std::function<bool(const Entry&)>& is_entered) {
  std::vector<Entry*> folders{&entries_[entries_given_ - 1]};
  for (std::size_t at = entries_given_; at < entries_.size() && folders.size() < workers.enough_tasks; ++at) {
    if (is_entered(entries_[at])) folders.push_back(&entries_[at]);
  }
  workers.for_each(folders.size(), [&folders](std::size_t index) {
    folders[index]->listing = std::make_unique<FolderListing>(folders[index]->path, Workers{});
  });
}

}  // namespace kifu
