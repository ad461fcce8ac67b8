#include "run/writing/renamer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/display.hpp"
#include "base/scanner.hpp"
#include "run/pipeline/run.hpp"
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
    if (has_name) {
      folder.resize(start);
    } else {
      folder += "../";
    }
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

bool Renamer::lies_in_named_folder(const std::string& file) const {
  return !contains(file, "/") || inputs_.contains(folder_above(file, 0));
}

std::optional<std::size_t> Renamer::own_folders(const Plan& plan, std::string_view real_stem) const {
  using enum NameTemplate::Fit;
  const std::vector<std::string_view> path = parts_of_path(real_stem);
  const std::vector<std::string_view> wanted = parts_of_path(plan.stem);
  const std::vector<std::string_view> former = parts_of_path(plan.old_stem);
  const std::size_t folders = wanted.size() - 1;
  if (!name_ || folders == 0 || path.size() < 2) return 0;
  const auto is_exact = [&](std::size_t part, std::string_view text) {
    return text == wanted[part] || text == former[part];
  };
  const auto is_own = [&](std::size_t part, std::string_view text) {
    return is_exact(part, text) || name_->fit_of(part, text) == by_form;
  };
  const bool has_own_name =
      std::ranges::any_of(std::array{path.back(), unnumbered(path.back())}, [&](std::string_view text) {
        return is_own(folders, text) || (name_->fit_of(folders, text) != none && contains(text, path[path.size() - 2]));
      });
  // Free text in the name may have been edited too.
  const bool may_have_own_name = has_own_name || name_->fit_of(folders, path.back()) != none ||
                                 name_->fit_of(folders, unnumbered(path.back())) != none;
  bool is_in_doubt = false;
  for (std::size_t count = std::min(folders, path.size() - 1); count > 0; --count) {
    const std::size_t first = path.size() - 1 - count;
    std::size_t own = 0;
    std::size_t fitting = 0;
    for (std::size_t part = 0; part < count; ++part) {
      own += is_own(part, path[first + part]) ? 1U : 0U;
      fitting += is_own(part, path[first + part]) || name_->fit_of(part, path[first + part]) != none ? 1U : 0U;
    }
    if (own == count) return count;
    if (fitting < folders) continue;
    if (has_own_name && is_own(0, path[first])) return count;
    is_in_doubt = own > 0 || (may_have_own_name && !lies_in_named_folder(plan.file));
  }
  return is_in_doubt ? std::nullopt : std::optional<std::size_t>{0};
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
      const std::optional<std::size_t> levels = own_folders(plan, real_stem);
      const std::string new_stem = levels ? stem : stem.substr(stem.rfind('/') + 1);
      if (!levels) {
        write_standard_error(
            say_in(language,
                   {"{}: stays in its folder, which the template may have made for another value\n",
                    "{}: テンプレートが別の値で作ったフォルダかもしれないため、フォルダは移しません\n"},
                   shown(file)));
        if (is_named(real_stem, new_stem)) continue;
      }
      const std::string folder = folder_above(file, levels.value_or(0));
      const std::string target = names.claim(folder + new_stem, extension, file);
      if (writes && contains(new_stem, "/"))
        OutputFolder{folder.empty() ? "." : folder}.make_folders_for(folder.empty() ? "./" + target : target);
      if (writes) rename_file(file, target);
      ++renamed_;
      write_standard_output(fmt::format("{} -> {}\n", shown(file), shown(target)));
    } catch (const std::runtime_error& error) {
      write_standard_error(trouble_line("kifu-edit", error, language));
      has_failed_ = true;
    }
  }
}

}  // namespace kifu
