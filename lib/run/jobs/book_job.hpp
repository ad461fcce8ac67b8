#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/filters/game_filter.hpp"
#include "run/pipeline/run.hpp"

namespace kifu {

enum class BookFormat : std::uint8_t { text, jsonl, db, kifu, kif, sgf };

struct BookJob {
  std::optional<std::string> position;
  bool is_corner = false;
  std::optional<int> depth;
  std::optional<int> least_games;
  /// Without one, the extension of the file decides.
  std::optional<BookFormat> format;
  /// Empty for standard output.
  std::string file;
  bool overwrites = false;
  GameFilter filter;
};

/// Each is also an extension.
std::vector<std::pair<std::string, std::optional<BookFormat>>> book_formats();

/// Returns the exit status.
int run_book(const RunRequest& request, const BookJob& job);

}  // namespace kifu
