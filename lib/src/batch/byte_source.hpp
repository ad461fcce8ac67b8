#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace kifu {

/// Compressed or archived data that breaks its own format. It unwinds the layers of one input and becomes a finding.
class DamagedContainer : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A stream of bytes. The system's errors are thrown as `std::system_error`.
class ByteSource {
 public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// Reads up to `size` bytes; 0 at the end.
  virtual std::size_t read(char* into, std::size_t size) = 0;
};

/// A file, a pipe, or for `-` standard input.
class FileSource final : public ByteSource {
 public:
  /// With the size of a regular file, a short read that reaches it is taken for the end, which saves a system call.
  explicit FileSource(const std::string& path, std::optional<std::uint64_t> size = {});
  ~FileSource() override;

  std::size_t read(char* into, std::size_t size) override;
  /// -1 unless this is a file that can be read in any order.
  int seekable_descriptor() const;
  /// How far into the file reading has come.
  std::uint64_t position() const;

 private:
  int descriptor_;
  bool is_standard_input_;
  std::optional<std::uint64_t> size_;
  bool is_at_end_ = false;
};

/// For a file of settings. Throws `std::system_error` with the path.
std::string read_whole_file(const std::string& path);

/// Bytes in memory, which must outlive it.
class MemorySource final : public ByteSource {
 public:
  explicit MemorySource(std::string_view bytes) : rest_{bytes} {}
  std::size_t read(char* into, std::size_t size) override;

 private:
  std::string_view rest_;
};

/// Lets a source be looked at before it is read. As a source itself, it yields what has not been consumed.
class Window final : public ByteSource {
 public:
  explicit Window(std::unique_ptr<ByteSource> source) : source_{std::move(source)} {}

  /// Reads until `size` bytes are in view or the source ends, so the view never depends on how a pipe delivers them.
  /// Damage ends the source; the bytes before it stay in view.
  void fill(std::size_t size);
  std::string_view view() const { return {buffer_.get() + begin_, end_ - begin_}; }
  void consume(std::size_t size) { begin_ += size; }
  /// Whether the view reaches the end of the source.
  bool is_complete() const { return is_complete_; }
  /// Throws the damage that ended the source, if any did.
  void check_intact() const;

  std::size_t read(char* into, std::size_t size) override;

 private:
  std::unique_ptr<ByteSource> source_;
  std::unique_ptr<char[]> buffer_;  // NOLINT(modernize-avoid-c-arrays): a vector would zero it for every file
  std::size_t capacity_ = 0;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool is_complete_ = false;
  std::exception_ptr damage_;
};

}  // namespace kifu
