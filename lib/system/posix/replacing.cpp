#include "system/replacing.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ctime>

#include "system/descriptor.hpp"
#include "system/posix/attributes.hpp"

namespace kifu {

int sync_to_disk(int descriptor) {
#ifdef F_FULLFSYNC
  // On macOS, `fsync` leaves the bytes in the cache of the drive.
  if (::fcntl(descriptor, F_FULLFSYNC) == 0) return 0;
#endif
  while (::fsync(descriptor) != 0) {
    if (errno != EINTR) return errno;
  }
  return 0;
}

/// Some file systems cannot sync a folder, and some folders may be written but not opened.
int sync_folder(const std::string& folder) {
  const Descriptor opened{folder + '.', O_RDONLY | O_DIRECTORY};
  const int error = opened.is_open() ? sync_to_disk(opened.number()) : 0;
  return error == EINVAL ? 0 : error;
}

unsigned private_mode_like(const std::string& path) {
  struct stat status{};
  return ::stat(path.c_str(), &status) == 0 ? status.st_mode & 0600U : 0;
}

/// In this order, the copy is at no moment more open than the file.
Phrase copy_permissions(int from, int to) {
  constexpr Words permissions{"permissions", "権限"};
  struct stat old{};
  struct stat now{};
  if (::fstat(from, &old) != 0 || ::fstat(to, &now) != 0) return say(permissions);
  if ((old.st_uid != now.st_uid || old.st_gid != now.st_gid) && ::fchown(to, old.st_uid, old.st_gid) != 0)
    return {"owner and group", "所有者とグループ"};
  if (!copy_attributes(from, to)) return {"access list and attributes", "アクセス制御リストと属性"};
  // A file system without modes refuses to set one, but shows the same for every file.
  ::fchmod(to, static_cast<mode_t>(old.st_mode & 07777U));
  return ::fstat(to, &now) == 0 && now.st_mode == old.st_mode ? Phrase{} : say(permissions);
}

bool is_read_only(const std::string& path) {
  struct stat status{};
  return ::stat(path.c_str(), &status) != 0 || (status.st_mode & 0222U) == 0 || ::access(path.c_str(), W_OK) != 0;
}

bool is_locked_for_writing(int descriptor) {
  return ::flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

FileStatus status_by_opening(const std::string& path) {
  return status_of_descriptor(Descriptor{path, O_RDONLY | O_NONBLOCK}.number());
}

unsigned process_number() { return static_cast<unsigned>(::getpid()); }

void wait_a_moment() {
  constexpr timespec pause{.tv_sec = 0, .tv_nsec = 10'000'000};
  ::nanosleep(&pause, nullptr);
}

}  // namespace kifu
