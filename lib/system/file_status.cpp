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
  FileStatus file{Type::other, {status.st_dev, status.st_ino}, static_cast<std::uint64_t>(status.st_size)};
  if (S_ISREG(status.st_mode)) file.type = Type::regular;
  if (S_ISDIR(status.st_mode)) file.type = Type::folder;
  if (S_ISLNK(status.st_mode)) file.type = Type::link;
  file.links = status.st_nlink;
  file.version = file.identity.second;
  for (const std::int64_t part :
       {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec})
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

bool are_same_file(const std::string& one, const std::string& other) {
  const FileStatus first = status_of(one);
  return first.exists() && first.identity == status_of(other).identity;
}

OutputSet::OutputSet() {
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
    if (const FileStatus stream = status_of_descriptor(descriptor); stream.is_regular())
      streams_.insert(stream.identity);
  }
}

void OutputSet::add(const FileIdentity& identity) {
  const std::scoped_lock lock{mutex_};
  written_.insert(identity);
}

bool OutputSet::has_written(const FileIdentity& identity) const {
  const std::scoped_lock lock{mutex_};
  return written_.contains(identity);
}

}  // namespace kifu
