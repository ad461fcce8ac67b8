#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// The text of a baseline. docs/ci.md defines it, and every later release must read it.
namespace kifu {

struct BaselineEntry {
  /// As `baseline_field` gives it.
  std::string path;
  std::string rule;
  std::uint64_t fingerprint = 0;
  std::optional<int> move;
  /// As in `Diagnostic` and `CheckedGame`; 0 where the entry has none.
  std::uint64_t text_digest = 0;
  std::uint64_t game_digest = 0;
  /// For `duplicate-game`: the path of the copy that came first.
  std::string first_copy;
  /// For `conflicting-copy`: the fingerprints of the copies that it disagrees with.
  std::vector<std::uint64_t> rivals;
};

/// So that no path can break its line, or pass for a comment.
std::string baseline_field(std::string_view path);

bool looks_like_baseline(std::string_view text);
/// Throws `std::runtime_error` with the path and the line.
std::vector<BaselineEntry> parse_baseline(std::string_view text, const std::string& path);
/// Sorted, so that it changes little from one commit to the next.
std::string baseline_text(const std::vector<BaselineEntry>& entries);

}  // namespace kifu
