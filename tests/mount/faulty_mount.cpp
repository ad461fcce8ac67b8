// Preloaded into a tool, this answers as another file system would. MOUNT holds any of these words:
//   smb       a rename deletes a target that is open, and fails
//   busy      a rename deletes its target, and no file can have that name again
//   nfs       an exclusive lock needs a file that is open for writing
//   plain     there is neither RENAME_NOREPLACE nor a hard link
//   linking   there are hard links, but no RENAME_NOREPLACE
//   lockless  there are no locks
//   crowded   another program takes a name just after a link to it is refused
//   slow      a rename makes the folder `renaming`, and waits until that is gone
// The call with the number FAULT_AT fails `before` or `after` its effect, or brings a `signal`, as FAULT says.
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <string>
#include <string_view>

namespace {

std::string_view setting(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets one
  return value == nullptr ? "" : value;
}

bool mount_is(std::string_view word) { return setting("MOUNT").find(word) != std::string_view::npos; }

int fail(int error) {
  errno = error;
  return -1;
}

std::atomic<int> calls = 0;

template <typename Call>
int with_fault(Call call) {
  if (setting("FAULT_AT") != std::to_string(++calls)) return static_cast<int>(call());
  syscall(SYS_write, STDERR_FILENO, "FAULT\n", 6);
  if (setting("FAULT") == "before") return fail(EIO);
  const int result = static_cast<int>(call());
  if (setting("FAULT") == "after") return fail(EIO);
  const int error = errno;
  static_cast<void>(std::raise(SIGTERM));
  errno = error;
  return result;
}

bool is_open(const char* path) {
  struct stat named{};
  struct stat held{};
  for (int descriptor = 3; descriptor < 64 && stat(path, &named) == 0; ++descriptor) {
    if (fstat(descriptor, &held) == 0 && held.st_dev == named.st_dev && held.st_ino == named.st_ino) return true;
  }
  return false;
}

bool is_open_for_writing(int descriptor) { return (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY; }

std::atomic<bool> has_deleted = false;

long move(const char* from, const char* to, unsigned flags) {
  if (has_deleted) return fail(EACCES);
  if (flags != 0 && (mount_is("plain") || mount_is("linking"))) return fail(EINVAL);
  if (flags == 0 && (mount_is("busy") || (mount_is("smb") && is_open(to)))) {
    has_deleted = true;
    syscall(SYS_unlinkat, AT_FDCWD, to, 0);
    return fail(EACCES);
  }
  if (mount_is("slow")) mkdir("renaming", 0700);
  while (mount_is("slow") && access("renaming", F_OK) == 0) usleep(1000);
  return syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, flags);
}

}  // namespace

// The labels give these the names of the C library's functions.
extern "C" {
int mount_open(const char* path, int flags, unsigned mode) __asm__("open");
int mount_close(int descriptor) __asm__("close");
int mount_fsync(int descriptor) __asm__("fsync");
int mount_fchmod(int descriptor, unsigned mode) __asm__("fchmod");
int mount_flock(int descriptor, int how) __asm__("flock");
int mount_link(const char* from, const char* to) __asm__("link");
int mount_unlink(const char* path) __asm__("unlink");
int mount_rename(const char* from, const char* to) __asm__("rename");
int mount_renameat2(int from_folder, const char* from, int to_folder, const char* to,
                    unsigned flags) __asm__("renameat2");
ssize_t mount_write(int descriptor, const void* bytes, size_t size) __asm__("write");
}

int mount_open(const char* path, int flags, unsigned mode) {
  const auto call = [&] { return syscall(SYS_openat, AT_FDCWD, path, flags, mode); };
  return path[0] == '/' ? static_cast<int>(call()) : with_fault(call);
}

int mount_close(int descriptor) {
  const auto call = [&] { return syscall(SYS_close, descriptor); };
  return is_open_for_writing(descriptor) ? with_fault(call) : static_cast<int>(call());
}

ssize_t mount_write(int descriptor, const void* bytes, size_t size) {
  const auto call = [&] { return syscall(SYS_write, descriptor, bytes, size); };
  return descriptor > STDERR_FILENO ? with_fault(call) : call();
}

int mount_fsync(int /*descriptor*/) {
  return with_fault([] { return 0; });
}

int mount_fchmod(int descriptor, unsigned mode) {
  return with_fault([&] { return syscall(SYS_fchmod, descriptor, mode); });
}

int mount_flock(int descriptor, int how) {
  if (mount_is("lockless")) return fail(ENOLCK);
  if (mount_is("nfs") && (how & LOCK_EX) != 0 && !is_open_for_writing(descriptor)) std::abort();
  return with_fault([&] { return syscall(SYS_flock, descriptor, how); });
}

int mount_link(const char* from, const char* to) {
  if (mount_is("crowded")) syscall(SYS_symlinkat, "theirs", AT_FDCWD, to);
  if (has_deleted || mount_is("plain")) return fail(EPERM);
  return with_fault([&] { return syscall(SYS_linkat, AT_FDCWD, from, AT_FDCWD, to, 0); });
}

int mount_unlink(const char* path) {
  return with_fault([&] { return syscall(SYS_unlinkat, AT_FDCWD, path, 0); });
}

int mount_rename(const char* from, const char* to) {
  return with_fault([&] { return move(from, to, 0); });
}

int mount_renameat2(int /*from_folder*/, const char* from, int /*to_folder*/, const char* to, unsigned flags) {
  return with_fault([&] { return move(from, to, flags); });
}
