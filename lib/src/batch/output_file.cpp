#include "batch/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <tuple>

#include "batch/interrupt.hpp"

namespace kifu {

std::optional<FileIdentity> identity_of(const std::string& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) != 0) return std::nullopt;
  return FileIdentity{status.st_dev, status.st_ino};
}

bool is_special_file(const std::string& path) {
  struct stat status{};
  return path == "/dev/stdout" ||
         (::stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return errno;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return 0;
}

OutputFile::OutputFile(std::string path) : path_{std::move(path)} {
  if (is_special_file(path_)) {
    descriptor_ = ::open(path_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail(errno);
    return;
  }
  for (int attempt = 0; descriptor_ < 0; ++attempt) {
    temporary_ = fmt::format("{}.kifu-{}-{}.tmp", path_.substr(0, path_.rfind('/') + 1), ::getpid(), attempt);
    descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0 && errno != EEXIST) fail(errno);
  }
  on_interrupt::remove_file(temporary_);
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
  on_interrupt::remove_file("");
}

void OutputFile::fail(int error) const {
  throw std::system_error{error, std::generic_category(), "cannot write " + path_};
}

void OutputFile::write(std::string_view bytes) {
  buffer_ += bytes;
  if (buffer_.size() >= std::size_t{1} << 16) flush();
}

void OutputFile::flush() {
  if (const int error = write_all(descriptor_, buffer_); error != 0) fail(error);
  buffer_.clear();
}

void OutputFile::commit_lightly() {
  is_precious_ = false;
  commit(true);
}

void OutputFile::commit(bool overwrite) {
  flush();
  struct stat old{};
  const bool replaces = overwrite && !temporary_.empty() && ::stat(path_.c_str(), &old) == 0;
  // The old file goes for good, so the new one must be on the disk first. It also takes over the old one's permissions
  // and, where the system lets it, its owner.
  if (replaces && is_precious_ && ::fsync(descriptor_) != 0) fail(errno);
  if (replaces) std::ignore = ::fchown(descriptor_, old.st_uid, old.st_gid);
  if (replaces) ::fchmod(descriptor_, old.st_mode & 0777U);
  if (::close(std::exchange(descriptor_, -1)) != 0) fail(errno);
  if (temporary_.empty()) return;
  if (!overwrite) {
    // Unlike a rename, a link never replaces anything. Not every file system has links.
    if (::link(temporary_.c_str(), path_.c_str()) == 0) return;
    if (errno == EEXIST || ::lstat(path_.c_str(), &old) == 0) fail(EEXIST);
  }
  if (std::rename(temporary_.c_str(), path_.c_str()) != 0) fail(errno);
  temporary_.clear();
}

}  // namespace kifu
