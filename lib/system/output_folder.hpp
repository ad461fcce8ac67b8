#pragma once

#include <stdexcept>
#include <string>
#include <system_error>

#include "base/failure.hpp"

namespace kifu {

/// Trouble with the name of one output. A run can go on with others.
struct BadOutputName : Failure {
  using Failure::Failure;
};

/// The folder of `-d`, out of which no link may lead an output.
class OutputFolder {
 public:
  /// Creates it, or throws `std::system_error`.
  explicit OutputFolder(std::string folder);

  std::string path_of(const std::string& relative_path) const;
  /// Throws `BadOutputName`.
  void make_folders_for(const std::string& path) const;

 private:
  std::string folder_;
  /// With no link in it, and a closing slash.
  std::string real_folder_;
};

}  // namespace kifu
