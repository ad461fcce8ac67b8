#include "board/go/board.hpp"

#include <algorithm>
#include <cassert>
#include <span>
#include <utility>

#include "base/bits.hpp"
#include "board/history.hpp"

namespace kifu::go {

void Board::reset(Size size) {
  size_ = size;
  stride_ = size.width + 2;
  ko_cell_ = 0;
  changes_.clear();
  std::fill_n(cells_.begin(), stride_ * (size.height + 2), Stone::edge);
  for (int row = 1; row <= size.height; ++row) {
    const int first = row * stride_ + 1;
    std::fill_n(cells_.begin() + first, size.width, Stone::none);
  }
}

Point Board::point_of(int cell) const {
  return {static_cast<std::uint8_t>(cell % stride_ - 1), static_cast<std::uint8_t>(cell / stride_ - 1)};
}

/// Shows each cell next to the chain, its own included, to `is_enough` until that says so. Returns the size of the
/// chain, whose cells are then in `chain_`, or 0 if the search was ended.
template <typename Visit>
std::size_t Board::search_chain(int cell, Visit is_enough) {
  const Stone stone = at_cell(cell);
  std::size_t count = 0;
  const auto join = [&](int member) {
    in_chain_[static_cast<std::size_t>(member)] = true;
    chain_[count++] = static_cast<std::uint16_t>(member);
  };
  join(cell);
  bool is_ended = false;
  for (std::size_t next = 0; next < count && !is_ended; ++next) {
    for (const int neighbour : neighbours(chain_[next])) {
      is_ended = is_ended || is_enough(neighbour);
      if (at_cell(neighbour) == stone && !in_chain_[static_cast<std::size_t>(neighbour)]) join(neighbour);
    }
  }
  for (std::size_t index = 0; index < count; ++index) in_chain_[chain_[index]] = false;
  return is_ended ? 0 : count;
}

/// Takes the chain through a cell off the board if it has no liberty, and returns how many stones that was.
[[gnu::noinline]] std::size_t Board::remove_if_dead(int cell) {
  // Most chains have a liberty at the very next stone.
  const Stone stone = at_cell(cell);
  const auto breathes = [&](int next) { return at_cell(next) == stone && touches(next, Stone::none); };
  if (breathes(cell - 1) || breathes(cell + 1) || breathes(cell - stride_) || breathes(cell + stride_)) return 0;
  const std::size_t count = search_chain(cell, [this](int neighbour) { return at_cell(neighbour) == Stone::none; });
  for (std::size_t index = 0; index < count; ++index) change(chain_[index], Stone::none);
  return count;
}

/// Without a branch for each neighbour, which a processor would often guess wrong.
Liberties Board::liberties(Point point, int most) {
  if (++search_ == 0) {
    seen_in_.fill(0);
    search_ = 1;
  }
  const Stone stone = at(point);
  std::array<int, 8> vacant{};
  std::size_t found = 0;
  std::size_t count = 1;
  chain_[0] = static_cast<std::uint16_t>(cell_of(point));
  seen_in_[chain_[0]] = search_;
  for (std::size_t next = 0; next < count && std::cmp_less(found, most); ++next) {
    for (const int neighbour : neighbours(chain_[next])) {
      const unsigned is_new = bit(std::exchange(seen_in_[static_cast<std::size_t>(neighbour)], search_) != search_);
      vacant[found] = neighbour;
      found += is_new & bit(at_cell(neighbour) == Stone::none);
      chain_[count] = static_cast<std::uint16_t>(neighbour);
      count += is_new & bit(at_cell(neighbour) == stone);
    }
  }
  return {std::min(static_cast<int>(found), most), {point_of(vacant[0]), point_of(vacant[1])}};
}

std::optional<Liberties> Board::liberties_after_run(Point point) const {
  Liberties found;
  int friends = 0;
  const std::array<int, 4> steps{-1, 1, 0, 0};
  const std::array<int, 4> cells = neighbours(cell_of(point));
  for (std::size_t at = 0; at < cells.size(); ++at) {
    friends += at_cell(cells[at]) == this->at(point) ? 1 : 0;
    found.points[static_cast<std::size_t>(found.count)] = {static_cast<std::uint8_t>(point.x + steps[at]),
                                                           static_cast<std::uint8_t>(point.y + steps[at ^ 2U])};
    found.count += at_cell(cells[at]) == Stone::none ? 1 : 0;
  }
  return friends == 1 ? std::optional{found} : std::nullopt;
}

std::uint64_t Board::key_of_move_since(const Checkpoint& before) const {
  std::uint64_t key = 0;
  for (std::size_t index = before.changes; index < changes_.size(); ++index) {
    const auto [cell, was] = changes_[index];
    Stone stone = was == Stone::none ? at_cell(cell) : was;
    // The first change placed the stone. After a suicide it is gone, and the next change says which it was.
    if (stone == Stone::none) stone = changes_[index + 1].before;
    key ^= mixed(cell * 4U + static_cast<unsigned>(stone));
  }
  return key;
}

std::optional<Point> Board::stone_without_liberty_since(const Checkpoint& before) {
  std::vector<bool> breathes;
  const auto is_smothered = [&](int cell) {
    if (at_cell(cell) == Stone::none || at_cell(cell) == Stone::edge || touches(cell, Stone::none)) return false;
    // A search ends at any stone that an earlier one has passed, so that a large chain is searched once.
    breathes.resize(most_cells);
    std::vector<std::size_t> passed;
    const std::size_t count = search_chain(cell, [&](int neighbour) {
      if (at_cell(neighbour) != at_cell(cell)) return at_cell(neighbour) == Stone::none;
      return static_cast<bool>(breathes[passed.emplace_back(neighbour)]);
    });
    for (const std::size_t stone : passed) breathes[stone] = true;
    return count > 0;
  };
  for (std::size_t index = before.changes; index < changes_.size(); ++index) {
    const int cell = changes_[index].cell;
    if (is_smothered(cell)) return point_of(cell);
    for (const int neighbour : neighbours(cell)) {
      if (is_smothered(neighbour)) return point_of(neighbour);
    }
  }
  return std::nullopt;
}

bool Board::touches_chain_in_atari(Point point) {
  const Stone enemy = at(point) == Stone::black ? Stone::white : Stone::black;
  suspects_.clear();
  search_chain(cell_of(point), [&](int neighbour) {
    if (at_cell(neighbour) == enemy && vacant_beside(neighbour) < 2) suspects_.push_back(neighbour);
    return false;
  });
  return std::ranges::any_of(suspects_, [this](int cell) { return liberties(point_of(cell), 2).count == 1; });
}

/// Makes the captures of a stone that has just been put down, or takes it back if it is illegal.
Fault Board::capture_or_refuse(int cell, Color color, Suicide suicide) {
  const Checkpoint before{changes_.size() - 1, ko_cell_, ko_color_};

  std::size_t captured = 0;
  int last_captured = 0;
  for (const int neighbour : neighbours(cell)) {
    if (at_cell(neighbour) != stone_of(opponent(color)) || touches(neighbour, Stone::none)) continue;
    const std::size_t count = remove_if_dead(neighbour);
    captured += count;
    if (count > 0) last_captured = neighbour;
  }

  Fault fault = Fault::none;
  if (cell == ko_cell_ && color == ko_color_ && captured == 1) {
    fault = Fault::ko;
  } else if (!touches(cell, Stone::none)) {
    const std::size_t lost = remove_if_dead(cell);
    const bool allowed = suicide == Suicide::allowed || (suicide == Suicide::of_several_stones && lost > 1);
    if (lost > 0 && !allowed) fault = Fault::suicide;
  }
  if (fault != Fault::none) {
    rewind(before);
    return fault;
  }

  // A ko is a lone stone that took one stone, and whose only liberty is where that stone stood.
  const auto is_liberty = [this](int neighbour) { return at_cell(neighbour) == Stone::none; };
  const bool is_ko =
      captured == 1 && !touches(cell, stone_of(color)) && std::ranges::count_if(neighbours(cell), is_liberty) == 1;
  ko_cell_ = is_ko ? last_captured : 0;
  ko_color_ = opponent(color);
  assert(ko_cell_ == 0 || at_cell(ko_cell_) == Stone::none);
  return Fault::none;
}

void Board::set(Point point, Stone stone) {
  if (at(point) != stone) change(cell_of(point), stone);
  ko_cell_ = 0;
}

void Board::rewind(const Checkpoint& checkpoint) {
  for (; changes_.size() > checkpoint.changes; changes_.pop_back()) {
    cells_[changes_.back().cell] = changes_.back().before;
  }
  ko_cell_ = checkpoint.ko_cell;
  ko_color_ = checkpoint.ko_color;
}

std::vector<Point> Board::chain_through(Point point, Color color) const {
  std::vector<Point> chain{point};
  std::vector<bool> seen(most_cells);
  seen[static_cast<std::size_t>(cell_of(point))] = true;
  for (std::size_t next = 0; next < chain.size(); ++next) {
    for (const int neighbour : neighbours(cell_of(chain[next]))) {
      if (at_cell(neighbour) != stone_of(color) || seen[static_cast<std::size_t>(neighbour)]) continue;
      seen[static_cast<std::size_t>(neighbour)] = true;
      chain.push_back(point_of(neighbour));
    }
  }
  return chain;
}

Point Board::ko_stone(Point point) const {
  // The move that took the ko made the last two changes: its stone, then the capture.
  return changes_.size() >= 2 && cell_of(point) == ko_cell_ ? point_of(changes_[changes_.size() - 2].cell) : point;
}

std::string Board::rows() const {
  const auto width = static_cast<std::size_t>(size_.width);
  std::string text((width + 1) * static_cast<std::size_t>(size_.height) - 1, '/');
  const auto sign_of = [](Stone stone) { return ".XO"[static_cast<std::size_t>(stone)]; };
  for (int row = 0; row < size_.height; ++row) {
    const int start = row * (size_.width + 1);
    std::ranges::transform(
        std::span{cells_}.subspan(static_cast<std::size_t>(cell_of({0, static_cast<std::uint8_t>(row)})), width),
        text.begin() + start, sign_of);
  }
  return text;
}

bool Board::is_consistent() const {
  for (int cell = 0; cell < stride_ * (size_.height + 2); ++cell) {
    if (size_.contains(point_of(cell)) == (at_cell(cell) == Stone::edge)) return false;
    if (in_chain_[static_cast<std::size_t>(cell)]) return false;
  }
  if (ko_cell_ == 0) return true;
  return at_cell(ko_cell_) == Stone::none && at(ko_stone(point_of(ko_cell_))) == stone_of(opponent(ko_color_));
}

}  // namespace kifu::go
