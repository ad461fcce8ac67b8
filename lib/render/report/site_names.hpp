#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

/// What the files of a report are called, from the top of its folder.
namespace kifu::site {

inline constexpr const char* html_index = "index.html";
inline constexpr const char* markdown_index = "index.md";
inline constexpr const char* styles = "kifu-report.css";
inline constexpr const char* index_script = "kifu-index.js";
inline constexpr const char* replay_script = "kifu-replay.js";
inline constexpr const char* pages_folder = "games";

/// All but the pages, for a report whose pages have that extension.
std::vector<std::string> shared_files(std::string_view extension);
/// Whether a report of any format could have a file of that name.
bool is_file_name(std::string_view name);

class PageNames {
 public:
  /// `games/NAME-HASH.html`: the same in every run, different for every game, and harmless whatever the path.
  std::string next(const std::string& path, std::uint64_t index, std::string_view extension);

 private:
  /// How many pages each path and index has had.
  std::unordered_map<std::uint64_t, int> pages_;
};

}  // namespace kifu::site
