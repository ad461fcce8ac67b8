#pragma once

#include <string>

namespace kifu {

/// Gives paths as seen from one folder, the same from whichever folder and through whichever links a run names them.
/// Not for sharing between threads.
class PathBase {
 public:
  explicit PathBase(const std::string& folder);
  /// The nearest folder, from the working one upward, that holds `.git`; otherwise the working folder.
  static PathBase of_repository();

  /// Absolute.
  const std::string& folder() const { return folder_; }
  std::string relative(const std::string& file);
  /// As valid UTF-8. `path` is the file, or a member of it.
  std::string relative(const std::string& file, const std::string& path);

 private:
  std::string folder_;
  /// Files come folder by folder, so one answer of the system serves many.
  std::string last_folder_ = "\n";
  std::string last_prefix_;
};

}  // namespace kifu
