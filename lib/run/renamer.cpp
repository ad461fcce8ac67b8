#include "run/renamer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "base/display.hpp"
#include "base/scanner.hpp"
#include "run/run.hpp"
#include "system/free_names.hpp"
#include "system/output_folder.hpp"
#include "system/paths.hpp"
#include "system/terminal.hpp"

namespace kifu {
namespace {

/// Without the number that an earlier run gave it, if it has one.
std::string_view unnumbered(std::string_view stem) {
  const std::size_t dash = stem.rfind('-');
  const std::string_view number = dash == npos ? "" : stem.substr(dash + 1);
  return whole_number(number) > 1 && number[0] != '0' ? stem.substr(0, dash) : stem;
}

bool is_named(std::string_view path, const std::string& stem) {
  return path.ends_with('/' + stem) || unnumbered(path).ends_with('/' + stem);
}

std::vector<std::string_view> parts_of_path(std::string_view path) {
  std::vector<std::string_view> parts;
  while (!path.empty()) {
    if (const std::string_view part = take_field(path, '/'); !part.empty()) parts.push_back(part);
  }
  return parts;
}

/// The folder that many levels above the file's own: empty, or with a closing slash.
std::string folder_above(const std::string& file, std::size_t levels) {
  std::string folder = file.substr(0, file.rfind('/') + 1);
  for (; levels > 0; --levels) {
    while (folder.ends_with("//")) folder.pop_back();
    const std::string path = folder.substr(0, folder.size() - 1);
    const std::size_t start = path.rfind('/') + 1;
    const bool has_name = !is_one_of(path.substr(start), {"", ".", ".."}) && !link_status_of(path).is_link();
    folder = has_name ? path.substr(0, start) : folder + "../";
  }
  return folder;
}

}  // namespace

std::string extension_of(const std::string& file) {
  const std::size_t dot = file.find_last_of("./");
  return dot != npos && file[dot] == '.' ? file.substr(dot) : "";
}

Renamer::Renamer(const std::optional<NameTemplate>& name, const std::vector<std::string>& inputs) : name_{name} {
  for (const std::string& input : inputs) inputs_.insert(input.ends_with('/') ? input : input + '/');
}

std::size_t Renamer::depth_below_input(const std::string& file) const {
  std::size_t depth = 0;
  for (std::size_t end = file.rfind('/'); end != npos && end > 0; end = file.rfind('/', end - 1), ++depth) {
    if (inputs_.contains(std::string_view{file}.substr(0, end + 1))) return depth;
  }
  // For a file that was named itself, as in `games/*/*.sgf`, the first folder of its path stands for the input.
  return depth > 0 && !file.starts_with('/') ? depth - (inputs_.contains("./") ? 0 : 1) : 0;
}

std::size_t Renamer::own_folders(const Plan& plan, std::string_view real_stem) const {
  using enum NameTemplate::Fit;
  const std::vector<std::string_view> path = parts_of_path(real_stem);
  const std::vector<std::string_view> wanted = parts_of_path(plan.stem);
  const std::vector<std::string_view> former = parts_of_path(plan.old_stem);
  const std::size_t folders = wanted.size() - 1;
  if (!name_ || folders == 0 || path.size() < 2) return 0;
  const auto is_exact = [&](std::size_t part, std::string_view text) {
    return text == wanted[part] || text == former[part];
  };
  const bool has_own_name =
      std::ranges::any_of(std::array{path.back(), unnumbered(path.back())}, [&](std::string_view text) {
        const NameTemplate::Fit fit = name_->fit_of(folders, text);
        return is_exact(folders, text) || fit == by_form || (fit != none && contains(text, path[path.size() - 2]));
      });
  const std::size_t depth = depth_below_input(plan.file);
  for (std::size_t count = std::min(folders, path.size() - 1); count > 0; --count) {
    // The less a folder's name proves, the more else must speak for it.
    const bool is_inside = count <= depth;
    const auto is_own = [&](std::size_t part) {
      const std::string_view text = path[path.size() - 1 - count + part];
      const NameTemplate::Fit fit = name_->fit_of(part, text);
      if (is_exact(part, text)) return true;
      return fit == by_form ? is_inside || has_own_name : fit != none && is_inside && has_own_name && count == folders;
    };
    if (std::ranges::all_of(std::views::iota(std::size_t{0}, count), is_own)) return count;
  }
  return 0;
}

void Renamer::finish(bool writes, Language language) {
  FreeNames names;
  for (const Plan& plan : plans_) {
    const std::string& file = plan.file;
    const std::string& stem = plan.stem;
    const auto shown = [](std::string_view text) { return printable(escape_invalid_utf8(text)); };
    try {
      const std::string extension = extension_of(file);
      const std::string whole = real_path(file);
      const std::string_view real_stem = std::string_view{whole}.substr(0, whole.size() - extension.size());
      if (is_named(real_stem, stem)) continue;
      const std::string folder = folder_above(file, own_folders(plan, real_stem));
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
