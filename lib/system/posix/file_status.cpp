#include "system/file_status.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "base/hash.hpp"

namespace kifu {
namespace {

FileStatus from_system(int result, const struct stat& status) {
  using Type = FileStatus::Type;
  if (result != 0) return {.error = {errno, std::generic_category()}};
  FileStatus file{Type::other,
                  {static_cast<std::uint64_t>(status.st_dev), status.st_ino},
                  static_cast<std::uint64_t>(status.st_size)};
  if (S_ISREG(status.st_mode)) file.type = Type::regular;
  if (S_ISDIR(status.st_mode)) file.type = Type::folder;
  if (S_ISLNK(status.st_mode)) file.type = Type::link;
  file.links = status.st_nlink;
  file.version = file.identity.second;
#ifdef __APPLE__
  const timespec written = status.st_mtimespec;
  const timespec changed = status.st_ctimespec;
#else
  const timespec written = status.st_mtim;
  const timespec changed = status.st_ctim;
#endif
  for (const std::int64_t part : std::initializer_list<std::int64_t>{status.st_size, written.tv_sec, written.tv_nsec,
                                                                     changed.tv_sec, changed.tv_nsec})
    file.version = mixed(file.version + static_cast<std::uint64_t>(part));
  return file;
}

}  // namespace

FileStatus status_of(const std::string& path) {
  if (path == "-") return status_of_descriptor(STDIN_FILENO);
  struct stat status{};
  return from_system(::stat(path.c_str(), &status), status);
}

FileStatus link_status_of(const std::string& path) {
  struct stat status{};
  return from_system(::lstat(path.c_str(), &status), status);
}

FileStatus status_of_descriptor(int descriptor) {
  struct stat status{};
  return from_system(::fstat(descriptor, &status), status);
}

}  // namespace kifu
