#include "batch/walker.hpp"

#include <dirent.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <numeric>

#include "batch/containers.hpp"

namespace kifu {

namespace fs = boost::filesystem;

namespace {

const dirent* next_entry(DIR& listing, boost::system::error_code& error) {
  errno = 0;
  const dirent* entry = ::readdir(&listing);  // NOLINT(concurrency-mt-unsafe): one thread has this listing
  if (entry == nullptr) error.assign(errno, boost::system::system_category());
  return entry;
}

fs::file_type type_of(const dirent& entry, const std::string& prefix) {
  if (entry.d_type == DT_REG) return fs::regular_file;
  boost::system::error_code reported_later;
  return fs::symlink_status(prefix + entry.d_name, reported_later).type();
}

}  // namespace

bool Walker::next(Input& input) {
  for (;;) {
    input = {};
    if (!folders_.empty()) {
      if (take_entry(input)) return true;
      continue;
    }
    const std::size_t named = options_.paths.size();
    if (next_path_ == named + options_.listed_paths.size()) return false;
    const bool is_listed = next_path_ >= named;
    input.path = is_listed ? options_.listed_paths[next_path_ - named] : options_.paths[next_path_];
    ++next_path_;
    if (take_named(input, is_listed)) return true;
  }
}

/// Every shard opens an archive, and takes its share of the members.
bool Walker::is_wanted(const Input& input) {
  const bool wanted = !options_.filter.is_excluded(input.path) && (options_.filter.is_in_shard(input.relative_path()) ||
                                                                   has_archive_name(input.path) || input.path == "-");
  has_skipped_ = has_skipped_ || !wanted;
  return wanted;
}

bool Walker::take_named(Input& input, bool is_listed) {
  if (is_listed && !has_readable_name(options_.formats, input.path)) return false;
  input.is_named = !is_listed;
  if (input.path == "-") return true;
  boost::system::error_code error;
  const fs::file_status status = fs::status(input.path, error);
  if (fs::is_directory(status)) return !is_listed && open_folder(input);
  if (!is_wanted(input)) return false;
  if (fs::is_regular_file(status)) input.size = fs::file_size(input.path, error);
  if (error) input.failure = error.message();
  return true;
}

bool Walker::take_entry(Input& input) {
  Folder& folder = folders_.back();
  if (folder.waiting.empty()) {
    folders_.pop_back();
    return false;
  }
  const fs::file_type type = folder.waiting.back()->type;
  input.path = folder.prefix + folder.waiting.back()->name;
  input.relative_start = folders_.front().prefix.size();
  folder.waiting.pop_back();

  if (type == fs::directory_file) return open_folder(input);
  if (!is_wanted(input)) return false;
  boost::system::error_code error;
  // A link to a file is read. One to a folder is not followed, so no loop can form.
  if (type != fs::regular_file && !fs::is_regular_file(fs::status(input.path, error)) && !error) return false;
  if (!error) input.size = fs::file_size(input.path, error);
  if (error) input.failure = error.message();
  return true;
}

/// True if the folder cannot be read, which makes it an input that fails.
bool Walker::open_folder(Input& input) {
  if (options_.filter.is_excluded(input.path)) {
    has_skipped_ = true;
    return false;
  }
  Folder folder{input.path.ends_with('/') ? input.path : input.path + '/', {}};
  boost::system::error_code error;
  folder.holds_output = !folders_.empty() && !options_.output_folder.empty() &&
                        (folders_.back().holds_output || fs::equivalent(input.path, options_.output_folder, error));
  error.clear();
  // Boost's iterator would ask the system for the type of each file, which the listing already gives.
  const std::unique_ptr<DIR, int (*)(DIR*)> listing{::opendir(input.path.c_str()), ::closedir};
  if (!listing) error.assign(errno, boost::system::system_category());
  while (const dirent* entry = listing ? next_entry(*listing, error) : nullptr) {
    std::string name = entry->d_name;
    if (name == "." || name == "..") continue;
    const fs::file_type type = type_of(*entry, folder.prefix);
    const bool is_folder = type == fs::directory_file;
    if (is_hidden(name, is_folder) || (!is_folder && folder.holds_output && name.ends_with(options_.output_extension)))
      continue;
    if (is_folder || has_readable_name(options_.formats, name)) {
      std::uint64_t order = 0;
      for (std::size_t at = 0; at < 8; ++at) order = order << 8U | (at < name.size() ? byte_of(name[at]) : 0U);
      folder.entries.push_back({order, std::move(name), type});
    } else {
      ++passed_over_;
    }
  }
  folder.waiting.resize(folder.entries.size());
  std::iota(folder.waiting.begin(), folder.waiting.end(), folder.entries.data());
  std::ranges::sort(folder.waiting, [](const Entry* one, const Entry* other) {
    return one->order != other->order ? one->order > other->order : one->name > other->name;
  });
  folders_.push_back(std::move(folder));
  if (error) input.failure = error.message();
  return error.failed();
}

}  // namespace kifu
