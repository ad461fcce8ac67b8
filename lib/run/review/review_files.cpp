#include "run/review/review_files.hpp"

#include <mutex>

#include "render/style.hpp"
#include "run/writing/destination.hpp"

namespace kifu {

void pass_over_folders(InputSelection& inputs, std::vector<std::string> folders) {
  std::erase_if(folders, [&inputs](const std::string& folder) {
    return folder.empty() || std::ranges::any_of(inputs.paths, std::bind_front(are_same_file, folder));
  });
  if (folders.empty()) return;
  inputs.is_excluded_too = [folders = std::move(folders)](const std::string& path) {
    return std::ranges::any_of(folders, std::bind_front(are_same_file, path));
  };
}

ReviewWriter review_writer_for(const RawGame& raw, const RunOptions& run) {
  return {target_for_review(raw, run.targets), run.formats,
          run.settings_for ? run.settings_for(raw.path) : run.settings};
}

std::string mirrored_stem(const RawGame& raw, bool has_own_file, Formats formats) {
  const std::string stem = output_stem(raw.relative_name, formats);
  return has_own_file && raw.index > 1 ? fmt::format("{}-{}", stem, raw.index) : stem;
}

void write_review_file(const std::string& path, std::string_view bytes, Replacing replacing, const RunOptions& run) {
  // Ctrl-C can clear away one unfinished file.
  static std::mutex one_at_a_time;
  const std::scoped_lock lock{one_at_a_time};
  OutputFile file{path, std::move(replacing)};
  file.write(bytes);
  file.commit(run.inputs.outputs.get());
}

std::string refusal_notice(const std::string& source, const Phrase& reason, Language language) {
  return Style{false, language}.notice(source, Severity::error, say({"not written: {}", "書き出しません: {}"}, reason));
}

}  // namespace kifu
