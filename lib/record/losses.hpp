#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/language.hpp"

namespace kifu {

enum class Loss : std::uint8_t {
  move,
  variation,
  comment,
  bookmark,
  header,
  mark,
  setup,
  property,
  ending,
  time,
  time_fraction,
  remark,
  figure,
  unknown_key,
  mail_address,
  variation_move,
  variation_order,
  odd_number,
  program_note,
  character,
  undecodable,
};

/// What a record, or the file written from it, could not hold.
class Losses {
 public:
  void add(Loss kind, std::uint64_t count = 1) { counts_[static_cast<std::size_t>(kind)] += count; }
  void set(Loss kind, std::uint64_t count) { counts_[static_cast<std::size_t>(kind)] = count; }
  Losses& operator+=(const Losses& other);
  std::uint64_t count_of(Loss kind) const { return counts_[static_cast<std::size_t>(kind)]; }
  bool operator==(const Losses&) const = default;
  bool empty() const { return counts_ == decltype(counts_){}; }
  /// `3 variations, 2 bookmarks`
  Phrase describe() const;

 private:
  std::array<std::uint64_t, static_cast<std::size_t>(Loss::undecodable) + 1> counts_{};
};

}  // namespace kifu
