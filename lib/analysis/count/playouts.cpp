#include "analysis/count/playouts.hpp"

#include <tuple>
#include <utility>

namespace kifu::go {
namespace {

// How often each kind of answer is tried, in per cent.
constexpr int answers_atari = 95;
constexpr int answers_short_liberties = 70;
constexpr int answers_contact = 80;
constexpr int answers_nearby = 50;
constexpr int throws_in = 50;
/// A move is given up once it has kept its point in less than this share of so many tries, but for a rare new try.
constexpr int hopeless_share = 15;
constexpr int fewest_tries = 3;
constexpr int tries_again = 4;
constexpr int learning_playouts = 40;

class Playout {
 public:
  Playout(const ChainBoard& start, const std::vector<Stone>& settled, Dice& dice)
      : start_{start}, settled_{settled}, dice_{dice} {
    for (Cell cell = 0; cell < start.cell_count(); ++cell) {
      if (start.is_vacant(cell) && settled[cell] == Stone::none) start_vacant_.push_back(cell);
    }
  }

  void run(Color first) {
    board_ = start_;
    vacant_ = start_vacant_;
    color_ = first;
    recall_lessons();
    Cell last = no_cell;
    // A triple ko would go on for ever.
    const std::size_t most_moves = 3 * vacant_.size() + 60;
    for (std::size_t moves = 0, passes = 0; passes < 2 && moves < most_moves; ++moves, color_ = opponent(color_)) {
      const Cell answer = last == no_cell ? no_cell : answer_to(last);
      last = answer != no_cell ? answer : any_move();
      passes = last == no_cell ? passes + 1 : 0;
      if (last == no_cell) {
        board_.pass();
        continue;
      }
      *std::ranges::find(vacant_, last) = vacant_.back();
      vacant_.pop_back();
      const std::size_t before = vacant_.size();
      board_.play(color_, last, &vacant_);
      if (!was_played_[last] && vacant_.size() == before) tries_.emplace_back(color_, last);
      was_played_[last] = true;
      for (std::size_t index = before; index < vacant_.size(); ++index) was_played_[vacant_[index]] = true;
    }
    for (const auto& [color, cell] : tries_) {
      Lesson& lesson = lessons_[cell][index_of(color)];
      ++lesson.tries;
      lesson.kept += owner_of(cell) == sign_of(stone_of(color)) ? 1 : 0;
    }
  }

  /// 1 for black, -1 for white.
  int owner_of(Cell cell) const {
    if (settled_[cell] != Stone::none) return sign_of(settled_[cell]);
    if (!board_.is_vacant(cell)) return sign_of(board_.at(cell));
    int lowest = 0;
    int highest = 0;
    for (const Cell beside : board_.neighbours(cell)) {
      lowest = std::min(lowest, sign_of(board_.at(beside)));
      highest = std::max(highest, sign_of(board_.at(beside)));
    }
    return lowest + highest;
  }

 private:
  /// How a side has fared with the first stone on a cell.
  struct Lesson {
    int tries = 0;
    int kept = 0;
    bool is_given_up = false;
  };

  void recall_lessons() {
    tries_.clear();
    was_played_.assign(start_.cell_count(), false);
    for (const Cell cell : start_vacant_) {
      for (Lesson& lesson : lessons_[cell])
        lesson.is_given_up = lesson.tries >= fewest_tries && lesson.kept * 100 < lesson.tries * hopeless_share &&
                             !dice_.percent(tries_again);
    }
  }

  bool is_given_up(Cell cell) const {
    const auto is_captured = [&](Cell beside) { return board_.at(beside) == other() && board_.is_in_atari(beside); };
    return lessons_[cell][index_of(color_)].is_given_up && !was_played_[cell] &&
           std::ranges::none_of(board_.neighbours(cell), is_captured);
  }

  Stone own() const { return stone_of(color_); }
  Stone other() const { return stone_of(opponent(color_)); }

  /// Whether the cells have a point that touches so many of the others that they make only one eye.
  bool is_one_eye(const Cells& shape) const {
    std::size_t most_touched = 0;
    std::size_t links = 0;
    for (const Cell cell : shape) {
      const auto touched = static_cast<std::size_t>(std::ranges::count_if(
          board_.neighbours(cell), [&](Cell beside) { return std::ranges::count(shape, beside) > 0; }));
      most_touched = std::max(most_touched, touched);
      links += touched;
    }
    const bool has_square = links == 2 * shape.count;
    return most_touched + (has_square ? 2 : 1) >= shape.count;
  }

  /// Stones may be given up only to leave a group that has nothing else with one eye. Any other would break a seki.
  bool is_useful_sacrifice(Cell cell) {
    constexpr int largest_eye = 6;
    Cells shape;
    shape.add(cell);
    for (const Cell beside : board_.neighbours(cell)) {
      if (board_.at(beside) != own()) continue;
      if (board_.chain_size(beside) >= largest_eye) return false;
      board_.for_each_stone(beside, [&shape](Cell stone) { shape.add(stone); });
    }
    if (shape.count == 1) return dice_.percent(throws_in) || is_enclosed_by_weak_chains(shape);
    return shape.count <= largest_eye && is_one_eye(shape) && is_enclosed_by_weak_chains(shape);
  }

  bool is_enclosed_by_weak_chains(const Cells& shape) const {
    Cells liberties;
    for (const Cell stone : shape) {
      for (const Cell beside : board_.neighbours(stone)) {
        if (board_.at(beside) != other()) continue;
        for (const Cell liberty : board_.liberties(beside, 2)) liberties.add(liberty);
        if (liberties.count > 2) return false;
      }
    }
    return true;
  }

  bool is_own_eye(Cell cell) const {
    const auto is_wall = [this](Cell beside) { return board_.at(beside) == own() || board_.at(beside) == Stone::edge; };
    return std::ranges::all_of(board_.neighbours(cell), is_wall) &&
           !board_.is_false_eye(cell, [this](Cell corner) { return board_.at(corner) == other(); });
  }

  bool is_sensible(Cell cell) {
    if (!board_.is_vacant(cell) || settled_[cell] != Stone::none || !board_.is_legal(color_, cell) || is_own_eye(cell))
      return false;
    return !board_.is_self_atari(color_, cell) || is_useful_sacrifice(cell);
  }

  /// One that is no sacrifice.
  Cell pick(Cells cells) {
    while (cells.count > 0) {
      const Cell cell = std::exchange(cells.items[dice_.below(cells.count)], cells.items[cells.count - 1]);
      --cells.count;
      if (board_.is_vacant(cell) && !board_.is_self_atari(color_, cell) && is_sensible(cell)) return cell;
    }
    return no_cell;
  }

  Cell any_move() {
    for (std::size_t untried = vacant_.size(); untried > 0; --untried) {
      std::swap(vacant_[dice_.below(untried)], vacant_[untried - 1]);
      const Cell cell = vacant_[untried - 1];
      if (is_given_up(cell) || !is_sensible(cell)) continue;
      const Cell vital = vital_point_near(cell);
      return vital != no_cell && !is_given_up(vital) && is_sensible(vital) ? vital : cell;
    }
    return no_cell;
  }

  /// The point that decides whether a small space inside one side's stones is one eye or two.
  Cell vital_point_near(Cell cell) const {
    constexpr std::size_t largest_eye = 6;
    Cells space;
    space.add(cell);
    Stone wall = Stone::none;
    Cell vital = no_cell;
    int most_touched = 1;
    for (std::size_t next = 0; next < space.count; ++next) {
      int touched = 0;
      for (const Cell beside : board_.neighbours(space.items[next])) {
        if (board_.is_vacant(beside)) {
          ++touched;
          space.add(beside);
        } else if (board_.has_stone(beside)) {
          if (wall != Stone::none && wall != board_.at(beside)) return no_cell;
          wall = board_.at(beside);
        }
      }
      if (space.count > largest_eye) return no_cell;
      if (touched > most_touched) std::tie(most_touched, vital) = std::pair{touched, space.items[next]};
    }
    return vital;
  }

  void add_captures_around(Cell chain, Cells& moves) const {
    board_.for_each_stone(chain, [&](Cell stone) {
      for (const Cell beside : board_.neighbours(stone)) {
        if (board_.at(beside) == other() && board_.is_in_atari(beside)) moves.add(board_.last_liberty(beside));
      }
    });
  }

  Cell answer_to_atari(Cell last) {
    Cells captures;
    Cells escapes;
    if (board_.is_in_atari(last)) captures.add(board_.last_liberty(last));
    for (const Cell beside : board_.neighbours(last)) {
      if (board_.at(beside) != own() || !board_.is_in_atari(beside)) continue;
      add_captures_around(beside, captures);
      escapes.add(board_.last_liberty(beside));
    }
    const Cell capture = pick(captures);
    return capture != no_cell ? capture : pick(escapes);
  }

  /// In a race to capture, a chain that is short of liberties takes one from a neighbour that has no more.
  Cell answer_to_short_liberties(Cell last) {
    constexpr std::size_t few = 3;
    Cells moves;
    for (const Cell chain : board_.neighbours(last)) {
      const std::size_t count = board_.at(chain) == own() ? board_.liberties(chain, few).count : few + 1;
      if (count > few) continue;
      board_.for_each_stone(chain, [&](Cell stone) {
        for (const Cell beside : board_.neighbours(stone)) {
          if (board_.at(beside) != other()) continue;
          const Cells liberties = board_.liberties(beside, count);
          if (liberties.count <= count)
            std::ranges::for_each(liberties, [&moves](Cell liberty) { moves.add(liberty); });
        }
      });
    }
    return pick(moves);
  }

  bool touches(Cell cell, Stone stone) const {
    return std::ranges::any_of(board_.neighbours(cell), [&](Cell beside) { return board_.at(beside) == stone; });
  }

  Cell answer_to(Cell last) {
    Cell answer = dice_.percent(answers_atari) ? answer_to_atari(last) : no_cell;
    if (answer == no_cell && dice_.percent(answers_short_liberties)) answer = answer_to_short_liberties(last);
    if (answer != no_cell) return answer;
    Cells contacts;
    Cells nearby;
    for (const Cell beside : board_.neighbours(last)) {
      if (!board_.is_vacant(beside)) continue;
      if (const Cell vital = vital_point_near(beside); vital != no_cell && is_sensible(vital)) return vital;
      (touches(beside, own()) ? contacts : nearby).add(beside);
    }
    if (dice_.percent(answers_contact)) answer = pick(contacts);
    if (answer != no_cell || !dice_.percent(answers_nearby)) return answer;
    for (const Cell corner : board_.diagonals(last)) nearby.add(corner);
    return pick(nearby);
  }

  const ChainBoard& start_;
  const std::vector<Stone>& settled_;
  Dice& dice_;
  std::vector<Cell> start_vacant_;
  std::vector<std::array<Lesson, 2>> lessons_{start_.cell_count()};
  std::vector<bool> was_played_;
  std::vector<std::pair<Color, Cell>> tries_;
  ChainBoard board_;
  std::vector<Cell> vacant_;
  Color color_ = Color::black;
};

}  // namespace

Ownership ownership_by_playouts(const ChainBoard& board, const std::vector<Stone>& settled, int playouts, Dice& dice) {
  Ownership owners(board.cell_count());
  Playout playout{board, settled, dice};
  for (int count = -learning_playouts; count < playouts; ++count) {
    playout.run(count % 2 == 0 ? Color::black : Color::white);
    for (Cell cell = 0; count >= 0 && cell < owners.size(); ++cell) owners[cell] += playout.owner_of(cell);
  }
  for (int& owner : owners) owner = owner * 100 / playouts;
  return owners;
}

}  // namespace kifu::go
