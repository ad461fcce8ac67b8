#include "run/writing/file_rewrite.hpp"

#include "document/file_editor.hpp"
#include "system/file_source.hpp"
#include "system/output_file.hpp"
#include "system/paths.hpp"

namespace kifu {

void rewrite_file(const std::string& file, std::uint64_t version, std::span<const FileEdit> edits,
                  const RunOptions& options, RewriteGuard guard) {
  const std::string target = link_status_of(file).is_link() ? real_path(file) : file;
  OutputFile out{target,
                 Replacing::input(version, [&](const std::string& copy) { return guard(file, copy, options); })};
  try {
    if (!copy_with_edits(std::make_unique<FileSource>(target), edits,
                         [&](std::string_view bytes) { out.write(bytes); }))
      throw NotReplaced{target, {"it has changed during this run", "実行中に変更された"}};
  } catch (const std::system_error& error) {
    throw NotReplaced{target, say({"it cannot be read: {}", "読めない: {}"}, system_reason(error.code().value()))};
  }
  out.commit(options.inputs.outputs.get());
}

}  // namespace kifu
