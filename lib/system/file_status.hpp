#pragma once

#include <cstdint>
#include <mutex>
#include <set>
#include <string>
#include <system_error>
#include <utility>

namespace kifu {

/// What makes two paths the same file, whatever links or letter case lie between them: its device and inode.
using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;

/// All that a run needs to know of a path, from one question to the system.
struct FileStatus {
  enum class Type : std::uint8_t { missing, regular, folder, link, other } type = Type::missing;
  FileIdentity identity;
  std::uint64_t size = 0;
  /// Changes whenever the file is written, replaced or given other permissions; 0 if there is no file.
  std::uint64_t version = 0;
  std::uint64_t links = 0;
  std::error_code error;
  /// By its attribute, on Windows.
  bool is_hidden = false;

  bool exists() const { return !error; }
  bool is_regular() const { return type == Type::regular; }
  bool is_folder() const { return type == Type::folder; }
  bool is_link() const { return type == Type::link; }
  /// A device or a pipe.
  bool is_special() const { return exists() && !is_regular() && !is_folder() && !is_link(); }
};

/// Of the file that a link leads to; for `-`, of standard input.
FileStatus status_of(const std::string& path);
/// Of the link itself.
FileStatus link_status_of(const std::string& path);
FileStatus status_of_descriptor(int descriptor);

bool are_same_file(const std::string& one, const std::string& other);

/// The files that a run writes, which it must never read. It starts with standard output and standard error, and any
/// thread may use it.
class OutputSet {
 public:
  OutputSet();

  void add(const FileIdentity& identity);
  bool is_stream(const FileIdentity& identity) const { return streams_.contains(identity); }
  bool has_written(const FileIdentity& identity) const;

 private:
  std::set<FileIdentity> streams_;
  mutable std::mutex mutex_;
  std::set<FileIdentity> written_;
};

}  // namespace kifu
