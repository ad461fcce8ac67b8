#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

/// Plain values, strings and vectors as bytes that only this run reads back.
namespace kifu {

template <typename Value>
void pack_one(std::string& bytes, const Value& value) {
  if constexpr (std::is_trivially_copyable_v<Value>) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): a pointer is kept as it is.
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else {
    pack_one(bytes, static_cast<std::uint32_t>(value.size()));
    if (!value.empty()) bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]);
  }
}

template <typename Value>
void unpack_one(std::string_view& bytes, Value& value) {
  const auto take = [&bytes](void* into, std::size_t size) {
    bytes.remove_prefix(bytes.copy(static_cast<char*>(into), size));
  };
  if constexpr (std::is_trivially_copyable_v<Value>) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): a pointer is kept as it is.
    take(static_cast<void*>(&value), sizeof value);
  } else {
    std::uint32_t count = 0;
    unpack_one(bytes, count);
    value.resize(count);
    take(value.data(), count * sizeof value[0]);
  }
}

void pack(std::string& bytes, const auto&... values) { (pack_one(bytes, values), ...); }
/// Removes what it reads from the bytes.
void unpack(std::string_view& bytes, auto&... values) { (unpack_one(bytes, values), ...); }

}  // namespace kifu
