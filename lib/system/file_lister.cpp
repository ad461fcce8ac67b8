#include "system/file_lister.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "system/containers.hpp"
#include "system/output_file.hpp"
#include "system/path_spelling.hpp"
#include "system/paths.hpp"

namespace kifu {
namespace {

/// A path below the working folder names nothing above it. Of any other, only the last name is public.
std::size_t public_start_of(std::string_view path) {
  const bool leads_up = contains('/' + std::string{path} + '/', "/../");
  if (!leads_up && !starts_at_root(path)) return 0;
  std::string_view trimmed = path;
  while (trimmed.ends_with('/')) trimmed.remove_suffix(1);
  const std::size_t start = trimmed.rfind('/') + 1;
  return is_one_of(trimmed.substr(start), {".", ".."}) ? path.size() + (path.ends_with('/') ? 0 : 1) : start;
}

}  // namespace

bool FileLister::next(Input& input) {
  for (;;) {
    input = {};
    if (!folders_.empty()) {
      if (take_entry(input)) return true;
      continue;
    }
    const std::size_t named = selection_.paths.size();
    if (next_path_ == named + selection_.listed_paths.size()) return false;
    const bool is_listed = next_path_ >= named;
    input.path = is_listed ? selection_.listed_paths[next_path_ - named] : selection_.paths[next_path_];
    ++next_path_;
    if (take_named(input, is_listed)) return true;
  }
}

bool FileLister::pass_over(PassedOver::Kind kind, const Input& input) {
  passed_over_.add(kind, input.path);
  return false;
}

bool FileLister::take_named(Input& input, bool is_listed) {
  if (is_listed && input.path.empty()) return false;
  public_start_ = public_start_of(input.path);
  input.public_start = std::min(public_start_, input.path.size());
  input.is_named = !is_listed;
  input.status = status_of(input.path);
  if (input.status.is_folder() && input.path != "-") {
    if (is_listed) return pass_over(PassedOver::Kind::listed_folder, input);
    if (selection_.is_excluded(input.path)) return pass_over(PassedOver::Kind::excluded, input);
    return enter(input, {input.path, workers_});
  }
  if (is_listed && !selection_.lists_only_records && !selection_.has_readable_name(input.path))
    return pass_over(PassedOver::Kind::other_file, input);
  return take_file(input);
}

std::optional<PassedOver::Kind> FileLister::why_not_entered(const FolderListing::Entry& folder) const {
  // A link to a folder is not followed, so no loop can form.
  if (folder.is_link) return PassedOver::Kind::folder_link;
  const std::string_view name = std::string_view{folder.path}.substr(folders_.back().listing.name_start());
  if ((folder.status.is_hidden || is_hidden(name, true)) && !selection_.enters_hidden_folders)
    return PassedOver::Kind::hidden_folder;
  if (selection_.is_excluded(folder.path)) return PassedOver::Kind::excluded;
  return std::nullopt;
}

bool FileLister::take_entry(Input& input) {
  using enum PassedOver::Kind;
  Folder& folder = folders_.back();
  FolderListing::Entry* entry = folder.listing.next(workers_);
  if (entry == nullptr) {
    folders_.pop_back();
    return false;
  }
  input.relative_start = folders_.front().listing.name_start();
  input.public_start = public_start_;
  input.status = entry->status;
  if (input.status.is_folder()) {
    input.path = entry->path;
    if (const std::optional<PassedOver::Kind> reason = why_not_entered(*entry)) return pass_over(*reason, input);
    const auto is_entered = [this](const auto& later) { return later.status.is_folder() && !why_not_entered(later); };
    if (!entry->listing) folder.listing.list_ahead(workers_, is_entered);
    return enter(input, std::move(*entry->listing));
  }
  input.path = std::move(entry->path);
  const std::string_view name = std::string_view{input.path}.substr(folder.listing.name_start());
  if (is_temporary_name(name) || (selection_.outputs && selection_.outputs->has_written(input.status.identity)))
    return false;
  if (is_hidden(name, false) || input.status.is_special() || !selection_.has_readable_name(name))
    return pass_over(other_file, input);
  if (folder.holds_output && name.ends_with(selection_.output_extension)) return pass_over(output, input);
  return take_file(input);
}

bool FileLister::take_file(Input& input) {
  const bool is_standard_input = input.path == "-";
  if (!is_standard_input && selection_.is_excluded(input.path)) return pass_over(PassedOver::Kind::excluded, input);
  // Every shard opens an archive, and takes its share of the members.
  if (!is_standard_input && !selection_.shard.holds(input.relative_path()) && !has_archive_name(input.path)) {
    has_left_to_other_shards_ = true;
    return false;
  }
  if (input.status.error) input.failure = input.status.error.message();
  if (!selection_.outputs || !input.status.is_regular()) return true;
  if (selection_.takes_each_file_once && !is_standard_input && !taken_.insert(real_folder(input.path)).second)
    return false;
  if (selection_.outputs->is_stream(input.status.identity)) {
    if (!folders_.empty()) return pass_over(PassedOver::Kind::output, input);
    input.failure = "the output of this run is redirected to it";
  }
  return !folders_.empty() || !selection_.outputs->has_written(input.status.identity);
}

/// True if the folder cannot be read, which makes it an input that fails.
bool FileLister::enter(Input& input, FolderListing listing) {
  const bool holds_output =
      !folders_.empty() && !selection_.output_folder.empty() &&
      (folders_.back().holds_output || input.status.identity == status_of(selection_.output_folder).identity);
  input.failure = listing.failure();
  folders_.push_back({std::move(listing), holds_output});
  return !input.failure.empty();
}

}  // namespace kifu
