#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "system/descriptor.hpp"

namespace kifu {

/// Numbered runs of bytes that a run needs again later. Past a few megabytes they go to a temporary file that has no
/// name, so nothing is left behind. Throws `std::system_error`.
class Shelf {
 public:
  /// Returns its number, from 0.
  std::uint32_t add(std::string_view bytes);
  /// Any thread may ask, while none adds.
  std::string at(std::uint32_t number) const;
  std::uint32_t size() const { return static_cast<std::uint32_t>(starts_.size() - 1); }

 private:
  void write_out();

  std::deque<std::uint64_t> starts_{0};
  Descriptor file_;
  std::uint64_t in_file_ = 0;
  std::string in_memory_;
};

}  // namespace kifu
