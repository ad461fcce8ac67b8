#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

/// Each member is the option of the tools that has its name. Later releases may add members at the end of each struct.
namespace kifu {

struct InputOptions {
  /// `--from`. Empty lets the content decide.
  std::string format;
  std::string encoding;
  std::vector<std::string> exclude;
  /// Conditions such as `black_rating >= 3500`, which must all hold.
  std::vector<std::string> where;
  std::vector<std::string> player;
  /// Part I of N, with I from 1: every N-th game. So even one file is shared out evenly, unlike with `--shard`.
  std::pair<int, int> shard{1, 1};
  /// 0 for all cores.
  int threads = 0;
  /// Called on the reading thread after each few hundred games. It may throw, to stop a long search.
  std::function<void()> on_progress;
};

struct LintOptions {
  std::vector<std::string> only;
  std::vector<std::string> disable;
  /// `en` or `ja`.
  std::string language = "en";
  bool hints = true;
  std::optional<std::uint64_t> nodes;
};

struct OutputOptions {
  /// `--output-encoding`
  std::string encoding;
  /// Any of `comments`, `times`, `bookmarks` and `variations`.
  std::vector<std::string> strip;
  bool strict = false;
  std::optional<int> move;
  std::optional<std::pair<int, int>> figure;
  /// `2.2` or `3.0`.
  std::string csa_version = "2.2";
  /// For the words in a diagram: `en` or `ja`.
  std::string language = "en";
  bool monochrome = false;
  bool with_evaluation = false;
  std::optional<int> skip_moves;
};

/// Give one of `position`, `pattern` and `pieces`.
struct FindOptions {
  std::optional<std::string> position;
  std::optional<std::string> region;
  std::optional<std::string> pattern;
  std::optional<std::string> pieces;
  bool variations = false;
  bool swap_colors = false;
};

struct SolveOptions {
  std::optional<int> move;
  std::optional<std::uint64_t> nodes;
  bool shortest = false;
  std::string target;
};

}  // namespace kifu
