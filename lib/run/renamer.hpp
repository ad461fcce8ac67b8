#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/language.hpp"

namespace kifu {

/// `--rename`. It waits until every file has been read, so that no file is met again under its new name.
class Renamer {
 public:
  /// `stem` is relative to the file's folder, and has no extension.
  void plan(std::string file, std::string stem) { plans_.push_back({std::move(file), std::move(stem)}); }
  /// Lists each new name on standard output, and gives it if `writes`.
  void finish(bool writes, Language language);

  std::uint64_t renamed() const { return renamed_; }
  bool has_failed() const { return has_failed_; }

 private:
  struct Plan {
    std::string file;
    std::string stem;
  };

  std::vector<Plan> plans_;
  std::uint64_t renamed_ = 0;
  bool has_failed_ = false;
};

/// With its dot; empty if the name has none.
std::string extension_of(const std::string& file);

}  // namespace kifu
