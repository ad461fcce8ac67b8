#include "system/file_source.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <utility>

#include "base/failure.hpp"
#include "system/file_status.hpp"

namespace kifu {

FileSource::FileSource(const std::string& path, std::optional<std::uint64_t> size)
    : is_standard_input_{path == "-"}, size_{size} {
  if (is_standard_input_) return;
  file_ = {path, O_RDONLY};
  if (!file_.is_open()) throw std::system_error{errno, std::generic_category()};
}

std::size_t FileSource::read(char* into, std::size_t size) {
  if (is_at_end_) return 0;
  const std::size_t count = read_some(descriptor(), into, size);
  is_at_end_ = std::exchange(size_, std::nullopt) == count && count < size;
  return count;
}

void FileSource::close() {
  is_at_end_ = true;
  file_.close();
}

int FileSource::seekable_descriptor() const {
  return status_of_descriptor(descriptor()).is_regular() ? descriptor() : -1;
}

std::uint64_t FileSource::position() const {
  return static_cast<std::uint64_t>(std::max<std::int64_t>(0, seek_to(descriptor(), 0, SEEK_CUR)));
}

void FileSource::skip(std::uint64_t size) {
  if (seek_to(descriptor(), static_cast<std::int64_t>(size), SEEK_CUR) < 0) ByteSource::skip(size);
}

std::uint64_t FileSource::size() const { return status_of_descriptor(descriptor()).size; }

std::size_t FileSource::read_at(std::uint64_t offset, char* into, std::size_t size) const {
  const std::int64_t count = read_at_offset(descriptor(), offset, into, size);
  if (count < 0) throw std::system_error{errno, std::generic_category()};
  return static_cast<std::size_t>(count);
}

std::string FileSource::bytes_at(std::uint64_t offset, std::size_t size) const {
  std::string bytes(size, '\0');
  const std::int64_t count = read_at_offset(descriptor(), offset, bytes.data(), size);
  bytes.resize(static_cast<std::size_t>(std::max<std::int64_t>(count, 0)));
  return bytes;
}

std::string read_whole_file(const std::string& path, const BlockCheck& check) {
  try {
    FileSource file{path};
    return read_all(file, check);
  } catch (const std::system_error& error) {
    throw Failure{{"cannot read {}: {}", "{} を読めません: {}"}, path, system_reason(error.code().value())};
  }
}

}  // namespace kifu
