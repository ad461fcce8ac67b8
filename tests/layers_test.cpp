#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "base/lines.hpp"
#include "base/strings.hpp"
#include "support/files.hpp"

namespace kifu::testing {
namespace {

/// For each folder, how the project's includes in it may start. A folder with no row follows the one above it.
using Permissions = std::map<std::string, std::vector<std::string>>;

Permissions permissions() {
  Permissions allowed;
  const std::string text = read_file(project_path("CMakeLists.txt"));
  std::string_view line;
  for (Lines lines{text}; lines.next(line);) {
    if (take_field(line, '(') != "add_layer") continue;
    std::istringstream words{std::string{take_field(line, ')')}};
    std::string name;
    std::string folder;
    for (words >> name >> folder; words; words >> name) allowed[folder].push_back(name + '/');
  }
  const auto add = [&allowed](const char* folder, const char* like, std::initializer_list<std::string> more) {
    std::vector<std::string>& starts = allowed[folder] = allowed.at(like);
    starts.insert(starts.end(), more);
  };
  const std::string formats = "formats/format_table.hpp";
  add("lib/api", "lib/run", {formats, "api/", "kifu/"});
  add("lib/api/page", "lib/render", {formats, "api/page/", "api/targets.hpp"});
  allowed["lib/api/include"] = allowed["lib/api/python"] = {"kifu/"};
  // A tool fills in a job. It reads no record and opens no file itself.
  allowed["tools"] = {"base/",
                      "run/",
                      formats,
                      "analysis/filters/",
                      "render/rows.hpp",
                      "render/svg/diagram_target.hpp",
                      "system/path_spelling.hpp",
                      "system/program_names.hpp",
                      "system/terminal.hpp"};
  return allowed;
}

/// `include` is what follows `#include `.
bool is_allowed(const Permissions& allowed, std::string folder, std::string_view include) {
  // These work on bytes in memory, and the browser page is built without that folder.
  if (folder == "lib/base/native" && contains_any(include, {"<zlib.h>", "<boost/archive/iterators/"})) return true;
  while (!allowed.contains(folder) && contains(folder, "/")) folder.erase(folder.rfind('/'));
  if (!allowed.contains(folder)) return false;
  const std::string_view header = include.substr(1);
  const auto is_any_of = [header](const std::vector<std::string>& starts) {
    return std::ranges::any_of(starts, [header](std::string_view start) { return header.starts_with(start); });
  };
  if (include.starts_with('"')) return !contains(header, "/") || is_any_of(allowed.at(folder));
  if (is_any_of({"boost/", "archive", "zlib", "unistd", "fcntl", "sys/", "dirent", "csignal", "cstdio", "fstream",
                 "iostream", "filesystem"}))
    return folder == "lib/system";
  return folder == "lib/run" || !is_any_of({"tbb/", "oneapi/", "thread"});
}

TEST(Layers, IncludeOnlyWhatTheyMayUse) {
  const Permissions allowed = permissions();
  for (const std::string top : {"lib", "formats", "tools"}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator{project_path(top)}) {
      const std::string folder = file.path().parent_path().lexically_relative(project_path(".")).generic_string();
      const std::string text = file.is_regular_file() ? read_file(file.path().string()) : "";
      std::string_view line;
      for (Lines lines{text}; lines.next(line);) {
        EXPECT_TRUE(take_field(line, ' ') != "#include" || is_allowed(allowed, folder, line))
            << file.path() << " includes " << line;
      }
    }
  }
}

TEST(Layers, AForbiddenIncludeIsNoticed) {
  const Permissions allowed = permissions();
  EXPECT_TRUE(is_allowed(allowed, "lib/document", R"("record/tree.hpp")"));
  for (const auto& [folder, include] :
       std::initializer_list<std::pair<const char*, const char*>>{{"lib/document", R"("formats/sgf/sgf.hpp")"},
                                                                  {"lib/document", "<boost/filesystem.hpp>"},
                                                                  {"lib/analysis/rules", R"("render/rows.hpp")"},
                                                                  {"lib/unlisted", R"("base/lines.hpp")"},
                                                                  {"lib/api", "<tbb/info.h>"},
                                                                  {"lib/api", R"("formats/sgf/sgf.hpp")"},
                                                                  {"lib/api/page", R"("run/pipeline/run.hpp")"},
                                                                  {"lib/api/include/kifu", R"("record/tree.hpp")"},
                                                                  {"tools", R"("api/targets.hpp")"},
                                                                  {"tools", R"("system/output_file.hpp")"}})
    EXPECT_FALSE(is_allowed(allowed, folder, include)) << folder << " includes " << include;
}

}  // namespace

}  // namespace kifu::testing
