#include "analysis/names/chains.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/bits.hpp"

namespace kifu::go {
namespace {

/// Three fields, so that a sum holds the number of contacts, the sum of their cells and the sum of the cells' squares.
/// The upper two can overflow, but only while there are more than four contacts.
constexpr std::uint64_t weight_of(std::uint64_t cell) { return cell * cell << 32U | cell << 16U | 1U; }
constexpr std::uint64_t count_in(std::uint64_t contacts) { return contacts & 0xFFFFU; }
constexpr std::uint64_t cell_sum_in(std::uint64_t contacts) { return contacts >> 16U & 0xFFFFU; }

/// 1 if all the contacts are with one point: only equal numbers have a mean square that is the square of their mean.
constexpr unsigned is_one_liberty(std::uint64_t contacts) {
  return bit(count_in(contacts) - 1 < 4) &
         bit(count_in(contacts) * (contacts >> 32U) == cell_sum_in(contacts) * cell_sum_in(contacts));
}

}  // namespace

void Chains::note(std::size_t cell) {
  // Setup can lay a huge chain again at every node, so the log must not grow without end.
  constexpr std::size_t longest_log = std::size_t{1} << 20;
  if (log_.size() == longest_log) {
    forgotten_ += longest_log + 1;
    log_.clear();
  }
  log_.push_back(
      {contacts_[cell], static_cast<std::uint16_t>(cell), heads_[cell], next_[cell], sizes_[cell], stones_[cell]});
}

void Chains::note_with_neighbours(std::size_t cell) {
  note(cell);
  for (const std::size_t beside : neighbours(cell)) note(heads_[beside]);
}

void Chains::reset(Size size) {
  keeps_log_ = false;
  log_.clear();
  const std::size_t cells = stride * static_cast<std::size_t>(size.height + 2);
  std::fill_n(heads_.begin(), cells, 0);
  std::fill_n(stones_.begin(), cells, Stone::edge);
  for (int y = 0; y < size.height; ++y)
    std::fill_n(&stones_[cell_of({0, static_cast<std::uint8_t>(y)})], size.width, Stone::none);
}

void Chains::put(Point point, Stone stone) {
  const std::size_t cell = cell_of(point);
  if (keeps_log_) note_with_neighbours(cell);
  Contacts own = 0;
  std::array<std::size_t, 4> friends{};
  std::size_t head = 0;
  for (std::size_t side = 0; side < friends.size(); ++side) {
    const std::size_t beside = neighbours(cell)[side];
    own += weight_of(beside) * bit(stones_[beside] == Stone::none);
    contacts_[heads_[beside]] -= weight_of(cell);
    friends[side] = std::size_t{heads_[beside]} * bit(stones_[beside] == stone);
    head = std::max(head, friends[side]);
  }
  head += cell * bit(head == 0);

  stones_[cell] = stone;
  heads_[cell] = static_cast<std::uint16_t>(head);
  next_[cell] = static_cast<std::uint16_t>(cell);
  sizes_[cell] = 0;
  contacts_[cell] = 0;
  std::swap(next_[cell], next_[head]);
  ++sizes_[head];
  contacts_[head] += own;

  std::size_t others = 0;
  for (const std::size_t other : friends) others |= other * bit(other != head);
  if (others == 0) return;
  for (const std::size_t other : friends) {
    if (other != 0 && heads_[other] != heads_[cell]) merge(heads_[cell], heads_[other]);
  }
}

void Chains::merge(std::size_t head, std::size_t other_head) {
  const auto [small, large] =
      sizes_[head] < sizes_[other_head] ? std::pair{head, other_head} : std::pair{other_head, head};
  for (std::size_t cell = small; heads_[cell] != large; cell = next_[cell]) {
    if (keeps_log_) note(cell);
    heads_[cell] = static_cast<std::uint16_t>(large);
  }
  std::swap(next_[small], next_[large]);
  sizes_[large] = static_cast<std::uint16_t>(sizes_[large] + sizes_[small]);
  contacts_[large] += contacts_[small];
}

void Chains::lift(Point point, std::vector<Point>& lifted) {
  for (std::size_t cell = cell_of(point); stones_[cell] != Stone::none; cell = next_[cell]) {
    if (keeps_log_) note_with_neighbours(cell);
    stones_[cell] = Stone::none;
    heads_[cell] = 0;
    for (const std::size_t beside : neighbours(cell)) contacts_[heads_[beside]] += weight_of(cell);
    lifted.push_back(point_of(cell));
  }
}

Chains::Contacts Chains::contacts_at(std::size_t head, std::size_t liberty) const {
  unsigned count = 0;
  for (const std::size_t beside : neighbours(liberty)) count += bit(heads_[beside] == head);
  return weight_of(liberty) * count;
}

Pressure Chains::pressure_of(Point point, Color color) const {
  const std::size_t cell = cell_of(point);
  unsigned captures = 0;
  unsigned ataris = 0;
  unsigned enemies = 0;
  for (std::size_t side = 0; side < 4; ++side)
    enemies |= bit(stones_[neighbours(cell)[side]] == stone_of(opponent(color))) << side;
  for (; enemies != 0; enemies &= enemies - 1) {
    const int side = std::countr_zero(enemies);
    const std::size_t head = heads_[neighbours(cell)[static_cast<std::size_t>(side)]];
    const Contacts rest = contacts_[head] - contacts_at(head, cell);
    captures |= bit(rest == 0);
    ataris |= is_one_liberty(rest) << side;
  }
  return {captures != 0, ataris};
}

Point Chains::last_liberty(Point stone, Point filled) const {
  const std::size_t head = heads_[cell_of(stone)];
  const Contacts rest = contacts_[head] - contacts_at(head, cell_of(filled));
  return point_of(cell_sum_in(rest) / count_in(rest));
}

bool Chains::joins_another(Point stone, Point liberty) const {
  unsigned joins = 0;
  for (const std::size_t beside : neighbours(cell_of(liberty)))
    joins |= bit(stones_[beside] == at(stone)) & bit(heads_[beside] != heads_[cell_of(stone)]);
  return joins != 0;
}

bool Chains::has_only(Point stone, Point liberty, Point other_liberty) const {
  const std::size_t head = heads_[cell_of(stone)];
  return contacts_[head] == contacts_at(head, cell_of(liberty)) + contacts_at(head, cell_of(other_liberty));
}

}  // namespace kifu::go
