#pragma once

#include <stdexcept>

#include "base/hash.hpp"
#include "base/packing.hpp"
#include "kifu/version.hpp"

/// Packed values that go to another process. A seal keeps damaged bytes, and those of another release, from being read.
namespace kifu::detail {

inline std::uint64_t seal_of(std::string_view kind, std::string_view contents) {
  return hash_of(contents) ^ mixed(hash_of(kind) ^ hash_of(version()));
}

std::string packet_of(std::string_view kind, const auto&... values) {
  std::string bytes;
  pack(bytes, values...);
  pack(bytes, seal_of(kind, bytes));
  return bytes;
}

/// What there is to unpack.
inline std::string_view contents_of(std::string_view kind, std::string_view packet) {
  const std::string_view contents = packet.substr(0, packet.size() - std::min(packet.size(), sizeof(std::uint64_t)));
  packet.remove_prefix(contents.size());
  std::uint64_t seal = 0;
  unpack(packet, seal);
  if (seal != seal_of(kind, contents))
    throw std::invalid_argument{"this is no " + std::string{kind} + " that this release of kifu has packed"};
  return contents;
}

}  // namespace kifu::detail
