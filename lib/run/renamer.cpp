#include "run/renamer.hpp"

#include <fmt/format.h>

#include "base/display.hpp"
#include "base/scanner.hpp"
#include "run/run.hpp"
#include "system/free_names.hpp"
#include "system/output_folder.hpp"
#include "system/paths.hpp"
#include "system/terminal.hpp"

namespace kifu {
namespace {

/// Whether a path ends in the stem, perhaps with the number that an earlier run gave it.
bool is_named(std::string_view path, const std::string& stem) {
  const auto has_stem = [&stem](std::string_view text) { return text.ends_with('/' + stem); };
  const std::size_t dash = path.rfind('-');
  const std::string_view number = dash == npos ? "" : path.substr(dash + 1);
  return has_stem(path) || (whole_number(number) > 1 && number[0] != '0' && has_stem(path.substr(0, dash)));
}

}  // namespace

std::string extension_of(const std::string& file) {
  const std::size_t dot = file.find_last_of("./");
  return dot != npos && file[dot] == '.' ? file.substr(dot) : "";
}

void Renamer::finish(bool writes, Language language) {
  FreeNames names;
  for (const auto& [file, stem] : plans_) {
    const auto shown = [](std::string_view text) { return printable(escape_invalid_utf8(text)); };
    try {
      const std::string extension = extension_of(file);
      const std::string whole = real_path(file);
      if (is_named(std::string_view{whole}.substr(0, whole.size() - extension.size()), stem)) continue;
      const std::string folder = file.substr(0, file.rfind('/') + 1);
      const std::string path = names.claim(folder + stem, extension, {}, file);
      if (writes && contains(stem, "/"))
        OutputFolder{folder.empty() ? "." : folder}.make_folders_for(folder.empty() ? "./" + path : path);
      if (writes) rename_file(file, path);
      ++renamed_;
      write_standard_output(fmt::format("{} -> {}\n", shown(file), shown(path)));
    } catch (const std::runtime_error& error) {
      write_standard_error(trouble_line("kifu-edit", error, language));
      has_failed_ = true;
    }
  }
}

}  // namespace kifu
