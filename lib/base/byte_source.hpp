#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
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

/// Bytes that follow a compressed stream and belong to none. All that came before them is whole.
class BytesAfterStream : public DamagedContainer {
 public:
  BytesAfterStream() : DamagedContainer{"other bytes follow its end, and they are not read"} {}
};

/// How much of a file is read at first: enough to tell its format, and for nearly every file the whole of it.
inline constexpr std::size_t first_read_size = std::size_t{1} << 16;

/// A stream of bytes. The system's errors are thrown as `std::system_error`.
class ByteSource {
 public:
  ByteSource() = default;
  ByteSource(const ByteSource&) = delete;
  ByteSource& operator=(const ByteSource&) = delete;
  virtual ~ByteSource() = default;

  /// Reads up to `size` bytes; 0 at the end.
  virtual std::size_t read(char* into, std::size_t size) = 0;
  virtual void skip(std::uint64_t size);
};

/// Sees each block as it comes, and throws to refuse the rest.
using BlockCheck = std::function<void(std::string_view)>;
std::string read_all(ByteSource& source, const BlockCheck& check = {});

/// Bytes in memory, which must outlive it.
class MemorySource final : public ByteSource {
 public:
  explicit MemorySource(std::string_view bytes) : rest_{bytes} {}
  std::size_t read(char* into, std::size_t size) override;

 private:
  std::string_view rest_;
};

/// Lets a source be looked at before it is read. As a source itself, it yields what has not been consumed.
class BufferedSource final : public ByteSource {
 public:
  explicit BufferedSource(std::unique_ptr<ByteSource> source) : source_{std::move(source)} {}

  /// Reads until `size` bytes are in view or the source ends, so the view never depends on how a pipe delivers them.
  /// Damage ends the source; the bytes before it stay in view.
  void fill(std::size_t size);
  std::string_view view() const { return {buffer_.get() + begin_, end_ - begin_}; }
  void consume(std::size_t size) { begin_ += size; }
  /// Whether the view reaches the end of the source.
  bool is_complete() const { return is_complete_; }
  /// Throws the damage that ended the source, if any did.
  void check_intact() const;
  /// Whether the source ended in damage that left all its bytes whole.
  bool has_bytes_after_stream() const { return has_bytes_after_stream_; }

  std::size_t read(char* into, std::size_t size) override;
  void skip(std::uint64_t size) override;

 private:
  std::unique_ptr<ByteSource> source_;
  std::unique_ptr<char[]> buffer_;  // NOLINT(modernize-avoid-c-arrays): a vector would zero it for every file
  std::size_t capacity_ = 0;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool is_complete_ = false;
  bool has_bytes_after_stream_ = false;
  std::exception_ptr damage_;
};

}  // namespace kifu
