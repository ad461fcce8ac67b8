#pragma once

#include <cerrno>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace kifu {

/// An open file, which is closed with it. Reads and writes wait and try again after `EINTR` and `EAGAIN`.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_{number} {}
  /// The flags are those of `open`. After a failure it is not `is_open()`, and `errno` says why.
  Descriptor(const std::string& path, int flags, unsigned mode = 0);
  Descriptor(Descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }
  /// Returns the system's error number, or 0.
  int close();

 private:
  int number_ = -1;
};

/// Up to `size` bytes; 0 at the end. Throws `std::system_error`.
std::size_t read_some(int descriptor, char* into, std::size_t size);
/// Returns the system's error number, or 0.
int write_all(int descriptor, std::string_view bytes);
/// As `pread`: it leaves the position alone, and any thread may call it.
std::int64_t read_at_offset(int descriptor, std::uint64_t offset, char* into, std::size_t size);
/// As `lseek`.
std::int64_t seek_to(int descriptor, std::int64_t offset, int whence);
/// A temporary file that is gone once it is closed, however the run ends.
Descriptor open_scratch_file();

}  // namespace kifu
