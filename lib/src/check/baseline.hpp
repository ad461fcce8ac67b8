#pragma once

#include <map>
#include <string>
#include <vector>

#include "check/checked_game.hpp"
#include "check/path_base.hpp"

/// The findings that an archive already has. docs/ci.md defines the file, which every later release must read.
namespace kifu {

class Baseline {
 public:
  /// Throws `std::runtime_error`, with the line, for a file that cannot be read or is no baseline.
  explicit Baseline(const std::string& path);

  /// Takes the known findings out of the game. An entry hides one finding.
  void hide_known(CheckedGame& game);
  std::uint64_t hidden() const { return hidden_; }
  /// Entries that nothing has matched, for files that were checked under their rule or that no longer exist.
  std::uint64_t count_stale() const;

 private:
  struct File {
    std::multimap<std::uint64_t, RuleId> unmatched;
    std::optional<RuleSelection> checked_under;
  };

  PathBase base_;
  std::map<std::string, File> files_;
  std::uint64_t hidden_ = 0;
};

class BaselineWriter {
 public:
  explicit BaselineWriter(std::string path);

  void add(const CheckedGame& game);
  std::size_t size() const { return lines_.size(); }
  /// Replaces the file, whole or not at all.
  void write();

 private:
  std::string path_;
  PathBase base_;
  std::vector<std::string> lines_;
};

}  // namespace kifu
