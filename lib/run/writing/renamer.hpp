#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "analysis/columns/name_template.hpp"
#include "base/language.hpp"

namespace kifu {

/// `--rename`. It waits until every file has been read, so that no file is met again under its new name.
class Renamer {
 public:
  struct Plan {
    std::string file;
    /// What the template gives after the edit, and before it.
    std::string stem;
    std::string old_stem;
  };

  /// `inputs` are the paths that the user has named.
  Renamer(const std::optional<NameTemplate>& name, const std::vector<std::string>& inputs);

  void plan(Plan plan) { plans_.push_back(std::move(plan)); }
  /// Lists each new name on standard output, and gives it if `writes`.
  void finish(bool writes, Language language);

  std::uint64_t renamed() const { return renamed_; }
  bool has_failed() const { return has_failed_; }

 private:
  bool lies_in_named_folder(const std::string& file) const;
  /// How many of the folders around the file are the template's own, from an earlier run. Nothing if nobody can tell.
  std::optional<std::size_t> own_folders(const Plan& plan, std::string_view real_stem) const;

  const std::optional<NameTemplate>& name_;
  /// Each with a closing slash.
  std::set<std::string, std::less<>> inputs_;
  std::vector<Plan> plans_;
  std::uint64_t renamed_ = 0;
  bool has_failed_ = false;
};

/// With its dot; empty if the name has none.
std::string extension_of(const std::string& file);

}  // namespace kifu
