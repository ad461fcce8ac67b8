#include "analysis/count/last_moves.hpp"

#include <optional>

#include "analysis/count/capture_reader.hpp"

namespace kifu::go {
namespace {

/// A vacant point is likely to be territory from this ownership on.
constexpr int likely_ownership = 10;
/// The worth of a point, and of making the other side fill one. Chance adds less than this.
constexpr int point_worth = 16;

class LastMoves {
 public:
  LastMoves(JudgedBoard start, const Ownership& ownership, Dice& dice)
      : played_{std::move(start)}, ownership_{ownership}, dice_{dice} {}

  PlayedOut run(Color color) {
    find_stones_left_in_danger();
    defend_everywhere();
    for (int passes = 0; passes < 2; color = opponent(color)) {
      const Cell move = best_neutral_move(color);
      passes = move == no_cell ? passes + 1 : 0;
      if (move == no_cell) continue;
      // The players ended the game with these stones alive, so their owner has seen the danger in time.
      if (const Cell guard = has_no_answer(board(), color, move) ? best_guard(opponent(color), move) : no_cell;
          guard != no_cell) {
        play(opponent(color), guard);
        color = opponent(color);
        continue;
      }
      play(color, move);
      // An answer is the other side's turn.
      if (defend(opponent(color), chains_near(board(), move, opponent(color)))) color = opponent(color);
    }
    defend_everywhere();
    return std::move(played_);
  }

 private:
  const ChainBoard& board() const { return played_.end.board; }
  const JudgedBoard& judged() const { return played_.end; }

  void play(Color color, Cell move) {
    std::vector<Cell> cleared;
    played_.end.board.play(color, move, &cleared);
    played_.end.board.pass();
    for (const Cell cell : cleared) {
      played_.lost_stones += played_.end.is_living[cell] ? 1 : 0;
      is_needed_[cell] = played_.end.is_living[cell] = false;
    }
    board().for_each_stone(move, [this](Cell stone) { is_needed_[stone] = played_.end.is_living[stone] = true; });
  }

  bool is_on_border(Cell chain) const {
    const Stone other = stone_of(opponent(color_of(board().at(chain))));
    bool is_near = false;
    board().for_each_stone(chain, [&](Cell stone) {
      for (const Cell beside : board().neighbours(stone))
        is_near = is_near || judged().has_living(beside, other) ||
                  (board().is_vacant(beside) && judged().touches_living(beside, other));
    });
    return is_near;
  }

  /// The players saw no need to save what could be captured as the record ended, unless it was in atari on the border.
  /// Inside a territory, such stones can be spared. Others need a move only once they lose a liberty.
  void find_stones_left_in_danger() {
    const auto for_each_in_danger = [this](auto visit) {
      for (Cell chain = 0; chain < board().cell_count(); ++chain) {
        if (is_needed_[chain] && board().chain_of(chain) == chain &&
            reader_.can_be_captured(board(), chain, is_needed_))
          visit(chain);
      }
    };
    for_each_in_danger([this](Cell chain) {
      if (!is_on_border(chain)) board().for_each_stone(chain, [this](Cell stone) { is_needed_[stone] = false; });
    });
    for_each_in_danger([this](Cell chain) {
      const std::size_t liberties = board().liberties(chain, CaptureReader::most_liberties).count;
      if (liberties > 1) board().for_each_stone(chain, [&](Cell stone) { enough_liberties_[stone] = liberties; });
    });
  }

  /// The players have agreed on the dead stones, so nobody tries anything inside the other's territory.
  bool may_play(const ChainBoard& position, Color color, Cell move) const {
    return !enclosed_[index_of(opponent(color))].has(position.point_of(move)) && position.is_legal(color, move) &&
           !position.is_self_atari(color, move);
  }

  bool is_neutral(Cell cell) const {
    return judged().touches_living(cell, Stone::black) && judged().touches_living(cell, Stone::white);
  }

  /// A living stone of each chain of that side within two steps.
  Cells chains_near(const ChainBoard& position, Cell cell, Color color) const {
    Cells chains;
    Cells stones;
    const auto look_at = [&](Cell near) {
      if (position.at(near) != stone_of(color) || !judged().is_living[near] ||
          std::ranges::count(chains, position.chain_of(near)) > 0)
        return;
      chains.add(position.chain_of(near));
      stones.add(near);
    };
    for (const Cell beside : position.neighbours(cell)) {
      look_at(beside);
      if (position.at(beside) != Stone::edge) std::ranges::for_each(position.neighbours(beside), look_at);
    }
    return stones;
  }

  Cells threatened_among(const ChainBoard& position, const Cells& stones) {
    Cells threatened;
    for (const Cell stone : stones) {
      const bool can_be_spared = judged().is_living[stone] && !is_needed_[stone];
      if (position.has_stone(stone) && !can_be_spared &&
          position.liberties(stone, CaptureReader::most_liberties).count < enough_liberties_[stone] &&
          reader_.can_be_captured(position, stone, is_needed_))
        threatened.add(stone);
    }
    return threatened;
  }

  static Cells defences_of(const ChainBoard& position, Cell stone) {
    Cells moves = CaptureReader::rescues(position, stone);
    for (const Cell liberty : position.liberties(stone, CaptureReader::most_liberties)) {
      for (const Cell beside : position.neighbours(liberty)) {
        if (position.is_vacant(beside)) moves.add(beside);
      }
    }
    return moves;
  }

  /// Whether the move threatens living stones that no one move saves.
  bool has_no_answer(const ChainBoard& position, Color color, Cell move) {
    if (!position.is_vacant(move) || !position.is_legal(color, move)) return false;
    (tried_ = position).play(color, move);
    const Cells threatened = threatened_among(tried_, chains_near(tried_, move, opponent(color)));
    return threatened.count > 0 && best_defence(tried_, opponent(color), threatened) == no_cell;
  }

  /// A move after which such an attack is harmless or has an answer; a neutral point if one will do.
  Cell best_guard(Color color, Cell attack) {
    (tried_ = board()).play(opponent(color), attack);
    Cells moves;
    moves.add(attack);
    for (const Cell stone : threatened_among(tried_, chains_near(tried_, attack, color))) {
      for (const Cell move : defences_of(tried_, stone)) moves.add(move);
    }
    Cell best = no_cell;
    ChainBoard guarded;
    for (const Cell move : moves) {
      if (!board().is_vacant(move) || !try_move(color, move)) continue;
      (guarded = board()).play(color, move);
      if (has_no_answer(guarded, opponent(color), attack)) continue;
      if (judged().touches_living(move, stone_of(opponent(color)))) return move;
      if (best == no_cell) best = move;
    }
    return best;
  }

  /// A move that ends all threats to those chains: a neutral point if one will do.
  Cell best_defence(const ChainBoard& position, Color color, const Cells& threatened) {
    Cell best = no_cell;
    std::size_t best_worth = 0;
    for (const Cell move : defences_of(position, threatened.items[0])) {
      if (!may_play(position, color, move)) continue;
      (defended_ = position).play(color, move);
      Cells watched = threatened;
      watched.add(move);
      for (const Cell stone : chains_near(defended_, move, color)) watched.add(stone);
      if (threatened_among(defended_, watched).count > 0) continue;
      const std::size_t worth = (judged().touches_living(move, stone_of(opponent(color))) ? 100U : 1U) + dice_.below(6);
      if (worth > best_worth) std::tie(best, best_worth) = std::pair{move, worth};
    }
    return best;
  }

  bool defend(Color color, const Cells& stones) {
    const Cells threatened = threatened_among(board(), stones);
    if (threatened.count == 0) return false;
    const Cell move = best_defence(board(), color, threatened);
    if (move != no_cell) play(color, move);
    return move != no_cell;
  }

  void defend_everywhere() {
    for (Cell cell = 0; cell < board().cell_count(); ++cell) {
      if (!judged().is_living[cell] || board().chain_of(cell) != cell) continue;
      Cells one;
      one.add(cell);
      defend(color_of(board().at(cell)), one);
    }
  }

  /// How many points beside a cell that side is likely to lose if the other plays there.
  int points_behind(Cell cell, Color color) const {
    return static_cast<int>(std::ranges::count_if(board().neighbours(cell), [&](Cell beside) {
      return board().at(beside) != Stone::edge && !judged().is_living[beside] &&
             !judged().touches_living(beside, stone_of(opponent(color))) &&
             (color == Color::black ? ownership_[beside] : -ownership_[beside]) >= likely_ownership;
    }));
  }

  /// Nothing if the stone, or one near it, could be captured. Otherwise, whether it makes the other side fill a point
  /// of its own.
  std::optional<bool> try_move(Color color, Cell move) {
    if (!may_play(board(), color, move)) return std::nullopt;
    (tried_ = board()).play(color, move);
    Cells own = chains_near(tried_, move, color);
    own.add(move);
    if (threatened_among(tried_, own).count > 0) return std::nullopt;
    const Cells threatened = threatened_among(tried_, chains_near(tried_, move, opponent(color)));
    const Cell defence = threatened.count > 0 ? best_defence(tried_, opponent(color), threatened) : no_cell;
    return threatened.count > 0 && (defence == no_cell || !is_neutral(defence));
  }

  /// Whether a side could play on a cell without filling its own territory or invading the other's.
  bool is_open_to(Color color, Cell cell) const {
    const Stone other = stone_of(opponent(color));
    if (!board().is_vacant(cell)) return false;
    const int kept = color == Color::black ? ownership_[cell] : -ownership_[cell];
    if (!judged().touches_living(cell, stone_of(color)))
      return kept > -likely_ownership && judged().touches_living(cell, other) &&
             std::ranges::any_of(board().diagonals(cell),
                                 [&](Cell corner) { return judged().has_living(corner, stone_of(color)); });
    return judged().touches_living(cell, other) || std::ranges::any_of(board().neighbours(cell), [&](Cell beside) {
             return board().at(beside) != Stone::edge && !judged().is_living[beside] &&
                    judged().touches_living(beside, other);
           });
  }

  Cell best_neutral_move(Color color) {
    Cell best = no_cell;
    int best_worth = -1;
    int best_gain = 0;
    for (Cell cell = 0; cell < board().cell_count(); ++cell) {
      if (!is_open_to(color, cell)) continue;
      const int gain = points_behind(cell, color) + points_behind(cell, opponent(color));
      // A point that touches only one side may yet be its territory.
      const bool is_own = !judged().touches_living(cell, stone_of(opponent(color)));
      int worth = (is_own ? gain : gain + 2) * point_worth + static_cast<int>(dice_.below(point_worth));
      if (worth + point_worth <= best_worth) continue;
      const std::optional<bool> forces = try_move(color, cell);
      if (!forces) continue;
      if (*forces) worth += point_worth;
      if (worth > best_worth) std::tie(best, best_worth, best_gain) = std::tuple{cell, worth, gain};
    }
    played_.endgame_moves += best_gain > 0 ? 1 : 0;
    return best;
  }

  PlayedOut played_;
  const Ownership& ownership_;
  Dice& dice_;
  PointsBySide enclosed_{
      PointGrid{board().size()}.enclosed_by({judged().living(Color::black), judged().living(Color::white)})};
  /// By cell: the living stones that must be kept, and with how many liberties they count as safe.
  std::vector<bool> is_needed_{judged().is_living};
  std::vector<std::size_t> enough_liberties_ = std::vector(board().cell_count(), CaptureReader::most_liberties + 1);
  CaptureReader reader_;
  ChainBoard tried_;
  ChainBoard defended_;
};

}  // namespace

PlayedOut play_last_moves(JudgedBoard start, const Ownership& ownership, Color first, Dice& dice) {
  return LastMoves{std::move(start), ownership, dice}.run(first);
}

}  // namespace kifu::go
