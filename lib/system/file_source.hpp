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
  void skip(std::uint64_t size) override;
  /// There is nothing to read after this.
  void close();

  /// -1 unless this is a file that can be read in any order.
  int seekable_descriptor() const;
  /// How far into the file reading has come.
  std::uint64_t position() const;
  /// These are for a file that can seek. They do not move the position, and any thread may call them.
  std::uint64_t size() const;
  std::size_t read_at(std::uint64_t offset, char* into, std::size_t size) const;
  /// Gives none after an error, which reading in order then meets and reports.
  std::string bytes_at(std::uint64_t offset, std::size_t size) const;

 private:
  int descriptor() const { return is_standard_input_ ? 0 : file_.number(); }

  bool is_standard_input_;
  Descriptor file_;
  std::optional<std::uint64_t> size_;
  bool is_at_end_ = false;
};

/// For a file of settings. Throws `Failure` with the path.
std::string read_whole_file(const std::string& path, const BlockCheck& check = {});

}  // namespace kifu
