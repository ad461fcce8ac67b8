#include "system/descriptor.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <boost/filesystem/operations.hpp>
#include <boost/nowide/convert.hpp>
#include <mutex>

#include "base/utf8.hpp"
#include "system/file_status.hpp"
#include "system/native_path.hpp"
#include "system/windows/win32.hpp"

// Bytes go through the system's own calls, so the text mode of the C library never touches them.
namespace kifu {
namespace {

DWORD one_transfer(std::size_t size) { return static_cast<DWORD>(std::min(size, std::size_t{1} << 24)); }

/// Windows moves a file's position even when it reads at an offset, so that is undone under a lock.
std::mutex& position_mutex(int descriptor) {
  static auto& mutexes = *new std::array<std::mutex, 2048>;  // Other threads may read while the process ends.
  return mutexes[static_cast<std::size_t>(descriptor) % mutexes.size()];
}

std::int64_t read_handle(HANDLE file, char* into, std::size_t size, OVERLAPPED* place) {
  DWORD count = 0;
  if (ReadFile(file, into, one_transfer(size), &count, place) != 0) return count;
  const DWORD error = GetLastError();
  errno = win32::errno_of(error);
  return error == ERROR_HANDLE_EOF || errno == EPIPE ? 0 : -1;
}

/// A console takes characters, whatever its code page is.
int write_to_console(HANDLE console, std::string_view text) {
  while (!text.empty()) {
    std::size_t length = std::min<std::size_t>(text.size(), 8192);
    for (int more = 0; more < 3 && length < text.size() && is_continuation(text[length]); ++more) ++length;
    const std::wstring wide = boost::nowide::widen(text.data(), length);
    DWORD count = 0;
    if (WriteConsoleW(console, wide.data(), one_transfer(wide.size()), &count, nullptr) == 0)
      return win32::last_errno();
    text.remove_prefix(length);
  }
  return 0;
}

}  // namespace

Descriptor::Descriptor(const std::string& path, int flags, unsigned /*mode*/) {
  if (path == "/dev/stdout") {
    number_ = _dup(1);
    return;
  }
  DWORD access = (flags & O_WRONLY) != 0 ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ;
  if ((flags & O_RDWR) != 0) access |= GENERIC_WRITE;
  *this = win32::descriptor_of(win32::open(path, access, (flags & O_CREAT) != 0 ? CREATE_NEW : OPEN_EXISTING));
  if (!is_open() && errno == EACCES) errno = status_of(path).is_folder() ? EISDIR : EACCES;
}

Descriptor::~Descriptor() {
  const int earlier_error = errno;
  close();
  errno = earlier_error;
}

int Descriptor::close() { return is_open() && _close(std::exchange(number_, -1)) != 0 ? errno : 0; }

std::size_t read_some(int descriptor, char* into, std::size_t size) {
  const std::scoped_lock lock{position_mutex(descriptor)};
  const std::int64_t count = read_handle(win32::handle_of(descriptor), into, size, nullptr);
  if (count < 0) throw std::system_error{errno, std::generic_category()};
  return static_cast<std::size_t>(count);
}

int write_all(int descriptor, std::string_view bytes) {
  HANDLE file = win32::handle_of(descriptor);
  if (DWORD mode = 0; GetFileType(file) == FILE_TYPE_CHAR && GetConsoleMode(file, &mode) != 0)
    return write_to_console(file, bytes);
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    if (WriteFile(file, bytes.data(), one_transfer(bytes.size()), &count, nullptr) != 0) continue;
    const int error = win32::last_errno();
    // A closed pipe ends the run quietly, with the status that a Unix shell shows for it.
    if (error == EPIPE) win32::tidy_up_and_exit(141);
    return error;
  }
  return 0;
}

std::int64_t read_at_offset(int descriptor, std::uint64_t offset, char* into, std::size_t size) {
  const std::scoped_lock lock{position_mutex(descriptor)};
  HANDLE file = win32::handle_of(descriptor);
  LARGE_INTEGER position{};
  SetFilePointerEx(file, {}, &position, FILE_CURRENT);
  std::int64_t total = 0;
  for (std::int64_t count = 1; count > 0 && size > 0; size -= static_cast<std::size_t>(count)) {
    OVERLAPPED place{};
    const std::uint64_t start = offset + static_cast<std::uint64_t>(total);
    place.Offset = static_cast<DWORD>(start);
    place.OffsetHigh = static_cast<DWORD>(start >> 32U);
    count = read_handle(file, into + total, size, &place);
    total = count < 0 ? count : total + count;
  }
  SetFilePointerEx(file, position, nullptr, FILE_BEGIN);
  return total;
}

std::int64_t seek_to(int descriptor, std::int64_t offset, int whence) {
  // Windows pretends to seek in a pipe.
  if (GetFileType(win32::handle_of(descriptor)) != FILE_TYPE_DISK) return -1;
  const std::scoped_lock lock{position_mutex(descriptor)};
  return _lseeki64(descriptor, offset, whence);
}

Descriptor open_scratch_file() {
  const std::string path = text_of_path(boost::filesystem::temp_directory_path() / boost::filesystem::unique_path());
  return win32::descriptor_of(win32::open(path, GENERIC_READ | GENERIC_WRITE, CREATE_NEW,
                                          FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, 0));
}

}  // namespace kifu
