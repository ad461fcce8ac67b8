#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace kifu {

/// What makes two paths the same file, whatever links or letter case lie between them.
using FileIdentity = std::pair<dev_t, ino_t>;
std::optional<FileIdentity> identity_of(const std::string& path);

/// Whether the path is a device or a pipe, which is written in place and which no run can spoil.
bool is_special_file(const std::string& path);

/// A file that appears whole or not at all: it is written under a temporary name, and renamed by `commit`.
/// Every failure is a `std::system_error`.
class OutputFile {
 public:
  explicit OutputFile(std::string path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  const std::string& path() const { return path_; }
  void write(std::string_view bytes);
  /// Without `overwrite`, it fails if the path has come to exist.
  void commit(bool overwrite);
  /// Replaces a file that can be made again, without waiting for the disk.
  void commit_lightly();

 private:
  void flush();
  [[noreturn]] void fail(int error) const;

  std::string path_;
  std::string temporary_;
  std::string buffer_;
  int descriptor_ = -1;
  bool is_precious_ = true;
};

/// Writes it all, and returns the system's error number, or 0.
int write_all(int descriptor, std::string_view bytes);

}  // namespace kifu
