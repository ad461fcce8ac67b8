#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <system_error>

#include "base/byte_source.hpp"
#include "system/descriptor.hpp"

namespace kifu {

/// A file, a pipe, or for `-` standard input.
class FileSource final : public ByteSource {
 public:
  /// With the size of a regular file, a short read that reaches it is taken for the end, which saves a system call.
  explicit FileSource(const std::string& path, std::optional<std::uint64_t> size = {});

  std::size_t read(char* into, std::size_t size) override;

  /// -1 unless this is a file that can be read in any order.
  int seekable_descriptor() const;
  /// How far into the file reading has come.
  std::uint64_t position() const;
  /// Up to `size` bytes from the end of a file that can seek. It does not move the position.
  std::string last_bytes(std::size_t size) const;

 private:
  int descriptor() const { return file_.is_open() ? file_.number() : 0; }

  Descriptor file_;
  std::optional<std::uint64_t> size_;
  bool is_at_end_ = false;
};

/// For a file of settings. Throws `Failure` with the path.
std::string read_whole_file(const std::string& path);

}  // namespace kifu
