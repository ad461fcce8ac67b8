#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "document/checked_game.hpp"
#include "system/path_base.hpp"

/// The findings that an archive already has. docs/ci.md defines the file, which every later release must read.
namespace kifu {

class Baseline {
 public:
  /// An empty one, for the file at that path.
  explicit Baseline(std::string path);
  /// Throws `std::runtime_error`, with the line, for a file that cannot be read or is no baseline.
  static Baseline read(const std::string& path);
  /// The same, but a file that is missing or empty has no entries.
  static Baseline read_if_present(const std::string& path);

  /// Takes the known findings out of the game. An entry hides one finding.
  void hide_known(CheckedGame& game);
  std::uint64_t hidden() const { return hidden_; }
  /// Entries that nothing has matched, for files that were checked under their rule or that no longer exist.
  std::uint64_t count_stale() const;

  /// Notes the game's findings as the new entries of its file.
  void renew(const CheckedGame& game);
  /// Writes the new entries, and the old ones that this run could not renew. Returns how many there are.
  std::size_t write() const;

 private:
  struct Entry {
    std::string rule;
    /// As in `Diagnostic`; 0 where the entry has none.
    std::uint64_t text_digest = 0;
    std::string line;
  };

  struct File {
    /// By fingerprint.
    std::multimap<std::uint64_t, Entry> unmatched;
    std::optional<RuleSelection> checked_under;
  };

  void parse(std::string_view text);
  bool may_exist(const std::string& path) const;
  /// Calls `visit(const Entry&, bool is_stale)`.
  template <typename Visit>
  void for_each_unmatched(Visit visit) const;

  std::string path_;
  PathBase base_;
  std::uint64_t version_ = 0;
  std::map<std::string, File> files_;
  std::uint64_t hidden_ = 0;
  std::vector<std::string> new_lines_;
};

}  // namespace kifu
