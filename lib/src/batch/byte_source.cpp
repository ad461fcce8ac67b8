#include "batch/byte_source.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <utility>

namespace kifu {

FileSource::FileSource(const std::string& path, std::optional<std::uint64_t> size)
    : descriptor_{path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)},
      is_standard_input_{path == "-"},
      size_{size} {
  if (descriptor_ < 0) throw std::system_error{errno, std::generic_category()};
}

FileSource::~FileSource() {
  if (!is_standard_input_) ::close(descriptor_);
}

std::size_t FileSource::read(char* into, std::size_t size) {
  if (is_at_end_) return 0;
  for (;;) {
    const ssize_t count = ::read(descriptor_, into, size);
    if (count >= 0) {
      is_at_end_ = std::exchange(size_, std::nullopt) == static_cast<std::size_t>(count) &&
                   static_cast<std::size_t>(count) < size;
      return static_cast<std::size_t>(count);
    }
    if (errno != EINTR) throw std::system_error{errno, std::generic_category()};
  }
}

int FileSource::seekable_descriptor() const {
  struct stat status{};
  return ::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode) ? descriptor_ : -1;
}

std::uint64_t FileSource::position() const {
  return static_cast<std::uint64_t>(std::max<off_t>(0, ::lseek(descriptor_, 0, SEEK_CUR)));
}

std::string read_whole_file(const std::string& path) {
  try {
    FileSource file{path};
    std::string text;
    std::array<char, 4096> buffer{};
    while (const std::size_t count = file.read(buffer.data(), buffer.size())) text.append(buffer.data(), count);
    return text;
  } catch (const std::system_error& error) {
    throw std::system_error{error.code(), "cannot read " + path};
  }
}

std::size_t MemorySource::read(char* into, std::size_t size) {
  const std::size_t count = rest_.copy(into, size);
  rest_.remove_prefix(count);
  return count;
}

void Window::fill(std::size_t size) {
  const std::size_t held = end_ - begin_;
  if (is_complete_ || held >= size) return;
  if (size > capacity_) {
    auto larger = std::make_unique_for_overwrite<char[]>(size);  // NOLINT(modernize-avoid-c-arrays)
    view().copy(larger.get(), held);
    buffer_ = std::move(larger);
    capacity_ = size;
  } else {
    std::memmove(buffer_.get(), buffer_.get() + begin_, held);
  }
  begin_ = 0;
  end_ = held;
  try {
    while (end_ < size && !is_complete_) {
      const std::size_t count = source_->read(buffer_.get() + end_, size - end_);
      end_ += count;
      is_complete_ = count == 0;
    }
  } catch (const DamagedContainer&) {
    damage_ = std::current_exception();
    is_complete_ = true;
  }
}

void Window::check_intact() const {
  if (damage_) std::rethrow_exception(damage_);
}

std::size_t Window::read(char* into, std::size_t size) {
  if (begin_ == end_) {
    check_intact();
    return is_complete_ ? 0 : source_->read(into, size);
  }
  const std::size_t count = view().copy(into, size);
  consume(count);
  return count;
}

}  // namespace kifu
