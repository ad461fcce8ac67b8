#include "system/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <boost/filesystem/operations.hpp>

namespace kifu {
namespace {

/// A parent process can leave a pipe or terminal non-blocking.
bool is_worth_retrying(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd waited{descriptor, event, 0};
  return ::poll(&waited, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

Descriptor::Descriptor(const std::string& path, int flags, unsigned mode) {
  do {
    number_ = ::open(path.c_str(), flags | O_CLOEXEC, mode);
  } while (number_ < 0 && errno == EINTR);
}

Descriptor::~Descriptor() {
  const int earlier_error = errno;
  close();
  errno = earlier_error;
}

int Descriptor::close() { return is_open() && ::close(std::exchange(number_, -1)) != 0 && errno != EINTR ? errno : 0; }

std::size_t read_some(int descriptor, char* into, std::size_t size) {
  for (;;) {
    if (const ssize_t count = ::read(descriptor, into, size); count >= 0) return static_cast<std::size_t>(count);
    if (!is_worth_retrying(descriptor, POLLIN)) throw std::system_error{errno, std::generic_category()};
  }
}

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && !is_worth_retrying(descriptor, POLLOUT)) return errno;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return 0;
}

std::int64_t read_at_offset(int descriptor, std::uint64_t offset, char* into, std::size_t size) {
  return ::pread(descriptor, into, size, static_cast<off_t>(offset));
}

std::int64_t seek_to(int descriptor, std::int64_t offset, int whence) { return ::lseek(descriptor, offset, whence); }

Descriptor open_scratch_file() {
  const std::string path = (boost::filesystem::temp_directory_path() / boost::filesystem::unique_path()).string();
  Descriptor file{path, O_RDWR | O_CREAT | O_EXCL, 0600};
  if (file.is_open()) ::unlink(path.c_str());
  return file;
}

}  // namespace kifu
