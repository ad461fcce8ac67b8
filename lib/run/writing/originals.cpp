#include "run/writing/originals.hpp"

#include <string_view>

#include "run/writing/read_back.hpp"
#include "system/file_lister.hpp"

namespace kifu {

Originals::Originals(const RunOptions& options, bool overwrites, const Strip& stripped)
    : options_{options}, overwrites_{overwrites}, stripped_{stripped} {
  if (!overwrites) return;
  InputSelection selection = options.inputs;
  selection.shard = {};
  Input input;
  for (FileLister lister{selection}; lister.next(input);) read_[input.status.identity] |= input.relative_start == 0;

  selection = {.paths = options.inputs.paths,
               .is_record_name = [](std::string_view) { return true; },
               .enters_hidden_folders = true};
  selection.paths.insert(selection.paths.end(), options.inputs.listed_paths.begin(), options.inputs.listed_paths.end());
  for (FileLister lister{selection}; lister.next(input);) {
    Original& original = all_[input.status.identity];
    original = {input.status.version, original.has_record_name || is_read(input.status.identity) ||
                                          options.inputs.has_readable_name(input.path)};
  }
}

Replacing Originals::replacing(const std::string& path) const {
  if (!overwrites_) return Replacing::nothing();
  const FileStatus status = status_of(path);
  const auto original = status.is_regular() ? all_.find(status.identity) : all_.end();
  // A record may go by any name, but the move list of an earlier run may be written again.
  if (original == all_.end() || (!original->second.has_record_name && !holds_a_record(path, options_)))
    return Replacing::other_file();
  return Replacing::input(original->second.version, [this, path](const std::string& copy) {
    return why_copy_holds_less(path, copy, options_, stripped_);
  });
}

}  // namespace kifu
