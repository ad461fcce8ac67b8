#include "analysis/count/dead_stones.hpp"

#include "analysis/count/contested_groups.hpp"
#include "analysis/life/benson.hpp"

namespace kifu::go {
namespace {

constexpr int first_playouts = 48;
constexpr int further_playouts = 360;
/// A chain is clearly alive or dead if its points are so far from even.
constexpr int clear_ownership = 40;

std::vector<Stone> proved_owners(const Board& board, const ChainBoard& chains) {
  const PointGrid grid{board.size()};
  std::vector<Stone> owners(chains.cell_count());
  for (const Stone stone : {Stone::black, Stone::white}) {
    const auto life = BensonTest<PointGrid>{}.find(grid, grid.with(board, stone), grid.with(board, Stone::none), {});
    (life.stones | life.eyes).for_each([&](Point point) { owners[chains.cell_of(point)] = stone; });
  }
  return owners;
}

/// The stone of a last ko, which its side is taken to connect.
bool is_ko_stone(const ChainBoard& board, Cell stone, const Ownership& ownership) {
  if (board.chain_size(stone) > 1 || !board.is_in_atari(stone)) return false;
  const int sign = board.at(stone) == Stone::black ? 1 : -1;
  return std::ranges::all_of(board.neighbours(board.last_liberty(stone)), [&](Cell beside) {
    return beside == stone || board.at(beside) == Stone::edge ||
           (board.at(beside) == board.at(stone) && sign * ownership[beside] > 0);
  });
}

void judge_chains(const ChainBoard& board, StoneStatus& status) {
  status.doubtful_stones = 0;
  for (Cell chain = 0; chain < board.cell_count(); ++chain) {
    if (!board.has_stone(chain) || board.chain_of(chain) != chain) continue;
    status.is_dead[chain] = false;
    if (is_ko_stone(board, chain, status.ownership)) continue;
    int sum = 0;
    board.for_each_stone(chain, [&](Cell stone) { sum += status.ownership[stone]; });
    const int kept = (board.at(chain) == Stone::black ? sum : -sum) / board.chain_size(chain);
    if (std::abs(kept) < clear_ownership) status.doubtful_stones += board.chain_size(chain);
    board.for_each_stone(chain, [&](Cell stone) { status.is_dead[stone] = kept < 0; });
  }
}

}  // namespace

StoneStatus judge_stones(const Board& board, const ChainBoard& chains, Dice& dice) {
  const std::vector<Stone> proved = proved_owners(board, chains);
  StoneStatus status{std::vector<bool>(chains.cell_count()),
                     ownership_by_playouts(chains, proved, first_playouts, dice)};
  judge_chains(chains, status);
  if (status.doubtful_stones > 0) {
    const Ownership more = ownership_by_playouts(chains, proved, further_playouts, dice);
    for (std::size_t cell = 0; cell < more.size(); ++cell)
      status.ownership[cell] = (status.ownership[cell] * first_playouts + more[cell] * further_playouts) /
                               (first_playouts + further_playouts);
    judge_chains(chains, status);
  }
  read_contested_groups(board, chains, status);
  return status;
}

}  // namespace kifu::go
