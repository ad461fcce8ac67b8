#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// What the searches of a game give. Names and values are those of the tools' JSON, and an empty text stands for null.
/// Later releases may add members at the end of each struct.
namespace kifu {

/// A row of `kifu-find`.
struct Match {
  int variation = 0;
  int move = 0;
  std::string next;
};

/// A row of `kifu-solve`.
struct Solution {
  std::string verdict;
  std::vector<std::string> line;
  std::uint64_t nodes = 0;
  int variation = 0;
  /// These two are for Go.
  std::optional<std::vector<std::string>> moves;
  std::optional<bool> has_every_move;
};

/// A row of `kifu-solve --check`.
struct Soundness {
  struct Defect {
    std::string kind;
    std::optional<int> move;
    std::vector<std::string> line;
  };

  std::string verdict;
  std::optional<int> length;
  std::vector<Defect> faults;
  std::vector<Defect> flaws;
  std::string unchecked;
  int variation = 0;
  std::uint64_t nodes = 0;
};

/// A row of `kifu-solve --count`.
struct Score {
  std::vector<std::string> dead;
  std::optional<double> margin;
  bool sure = false;
  std::optional<double> margin_low;
  std::optional<double> margin_high;
};

}  // namespace kifu
