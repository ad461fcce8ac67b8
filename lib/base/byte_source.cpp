#include "base/byte_source.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace kifu {

void ByteSource::skip(std::uint64_t size) {
  std::array<char, 4096> buffer{};
  for (std::size_t count = 1; size > 0 && count > 0; size -= count)
    count = read(buffer.data(), static_cast<std::size_t>(std::min<std::uint64_t>(size, buffer.size())));
}

std::string read_all(ByteSource& source, const BlockCheck& check) {
  std::string bytes;
  std::array<char, 4096> buffer{};
  while (const std::size_t count = source.read(buffer.data(), buffer.size())) {
    if (check) check({buffer.data(), count});
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

std::size_t MemorySource::read(char* into, std::size_t size) {
  const std::size_t count = rest_.copy(into, size);
  rest_.remove_prefix(count);
  return count;
}

void BufferedSource::fill(std::size_t size) {
  const std::size_t held = end_ - begin_;
  if (is_complete_ || held >= size) return;
  if (size > capacity_) {
    auto larger = std::make_unique_for_overwrite<char[]>(size);  // NOLINT(modernize-avoid-c-arrays)
    view().copy(larger.get(), held);
    buffer_ = std::move(larger);
    capacity_ = size;
  } else if (begin_ > 0) {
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
  } catch (const DamagedContainer& damage) {
    has_bytes_after_stream_ = dynamic_cast<const BytesAfterStream*>(&damage) != nullptr;
    damage_ = std::current_exception();
    is_complete_ = true;
  }
}

void BufferedSource::skip(std::uint64_t size) {
  const auto held = static_cast<std::size_t>(std::min<std::uint64_t>(size, end_ - begin_));
  consume(held);
  if (size > held && !is_complete_) source_->skip(size - held);
}

void BufferedSource::check_intact() const {
  if (damage_) std::rethrow_exception(damage_);
}

std::size_t BufferedSource::read(char* into, std::size_t size) {
  if (begin_ == end_) {
    check_intact();
    return is_complete_ ? 0 : source_->read(into, size);
  }
  const std::size_t count = view().copy(into, size);
  consume(count);
  return count;
}

}  // namespace kifu
