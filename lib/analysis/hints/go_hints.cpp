#include "analysis/hints/go_hints.hpp"

#include <algorithm>
#include <cstdlib>

namespace kifu::go {
namespace {

/// With more candidates than this, the three best would be little better than a guess.
constexpr std::size_t few_candidates = 6;

struct Candidate {
  Hint::Kind kind;
  std::size_t at;
  Move move;
  int cost;
};

int distance(Point one, Point other) { return std::abs(one.x - other.x) + std::abs(one.y - other.y); }

class Search {
 public:
  Search(const Game& game, Budget& budget) : game_{game}, budget_{budget}, board_{game.size} {}

  std::vector<Hint> run(NodeId illegal, const Format& format) {
    line_ = path_to(game_.tree, illegal);
    error_ = line_.size() - 1;
    for (NodeId id = game_.tree[illegal].first_child; id != no_node && budget_.spend(); id = game_.tree[id].first_child)
      line_.push_back(id);
    if (!budget_.spend(error_) || !reach_error()) return {};
    if (move_beside(error_, -1) == move_at(error_)) try_move({Hint::Kind::remove, error_, move_at(error_), 0});
    const bool is_repeat = !found_.empty();
    for (std::size_t at = error_ + 1; !is_repeat && at-- > 0 && found_.size() <= few_candidates;) {
      board_.rewind(before_[at]);
      try_slips(at);
    }
    // A search that was cut short does not know that its candidates are few.
    if (found_.size() > few_candidates || !budget_.spend()) return {};
    std::ranges::stable_sort(found_, {}, &Candidate::cost);
    found_.resize(std::min(found_.size(), most_hints), {});
    std::vector<Hint> hints;
    hints.reserve(found_.size());
    for (const Candidate& candidate : found_) hints.push_back(describe(candidate, format));
    return hints;
  }

 private:
  Move move_at(std::size_t at) const { return game_.tree[line_[at]].step.move; }

  bool set_up(std::size_t at) {
    return std::ranges::all_of(game_.setups_of(game_.tree[line_[at]].step), [this](const Setup& setup) {
      return budget_.spend(setup.area()) && apply(setup, board_);
    });
  }

  /// Plays up to the error, and notes the points that decide it: its chains, theirs, and what surrounds them.
  bool reach_error() {
    for (std::size_t at = 0; at <= error_; ++at) {
      if (!set_up(at)) return false;
      before_.push_back(board_.checkpoint());
      if (at < error_) play(board_, game_, line_[at]);
    }
    const Point point = move_at(error_).point;
    if (!game_.size.contains(point)) return true;
    const auto add_chain = [&](Point stone) {
      if (board_.at(stone) == Stone::none) return;
      for (const Point member :
           board_.chain_through(stone, board_.at(stone) == Stone::black ? Color::black : Color::white)) {
        concerned_.push_back(member);
        for_each_neighbour(member, game_.size, [&](Point beside) { concerned_.push_back(beside); });
      }
    };
    concerned_.push_back(point);
    add_chain(point);
    if (board_.at(point) == Stone::none) for_each_neighbour(point, game_.size, add_chain);
    return budget_.spend(concerned_.size());
  }

  bool is_concerned(Point point) const { return std::ranges::find(concerned_, point) != concerned_.end(); }

  /// The nearest move before or after, for a step of -1 or 1.
  Move move_beside(std::size_t at, int step) const {
    for (at += static_cast<std::size_t>(step); at < line_.size(); at += static_cast<std::size_t>(step)) {
      if (move_at(at).action != Action::none) return move_at(at);
    }
    return {};
  }

  void try_slips(std::size_t at) {
    const Move written = move_at(at);
    if (written.action != Action::play || !budget_.spend(concerned_.size() / 8)) return;
    const auto consider = [&](std::optional<Point> point, int cost) {
      if (!point || *point == written.point || (at != error_ && !is_concerned(written.point) && !is_concerned(*point)))
        return;
      try_move({Hint::Kind::replace, at, {Action::play, written.color, *point}, cost});
    };
    const auto [x, y] = written.point;
    for (const auto& [across, down] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
      consider(Point::at(x + across, y + down), 0);
    consider(Point::at(y, x), 0);
    const Move last = move_beside(at, -1);
    if (last.action == Action::none || last.color != written.color) return;
    for_each_point(whole_board(game_.size), [&](Point point) {
      if (is_concerned(point)) try_move({Hint::Kind::insert, at, {Action::play, opponent(written.color), point}, -8});
    });
  }

  void try_move(Candidate candidate) {
    const std::size_t at = candidate.at;
    bool is_legal =
        candidate.kind == Hint::Kind::remove || play(board_, candidate.move, game_.rules.suicide) == Fault::none;
    for (std::size_t next = candidate.kind == Hint::Kind::insert ? at : at + 1; next < line_.size() && is_legal;
         ++next) {
      is_legal = budget_.spend() && (next == at || set_up(next)) && play(board_, game_, line_[next]) == Fault::none;
    }
    board_.rewind(before_[at]);
    if (!is_legal) return;
    candidate.cost += remoteness(at, candidate.move.point) -
                      (candidate.kind == Hint::Kind::replace ? remoteness(at, move_at(at).point) : 0);
    found_.push_back(candidate);
  }

  /// Most moves are close to the one before, or the one after.
  int remoteness(std::size_t at, Point point) const {
    int cost = 0;
    for (const int step : {-1, 1}) {
      if (const Move other = move_beside(at, step); other.action == Action::play)
        cost += std::min(distance(point, other.point), 5);
    }
    return cost;
  }

  Hint describe(const Candidate& candidate, const Format& format) const {
    const auto count_moves = [this](std::size_t from, std::size_t end) {
      int count = 0;
      for (; from < end; ++from) count += move_at(from).action == Action::none ? 0 : 1;
      return count;
    };
    const Point point = candidate.move.point;
    std::string spelling = to_label(point, game_.size);
    if (format.spell_go != nullptr) spelling = fmt::format("{} ({})", format.spell_go(candidate.move), spelling);
    return {candidate.kind,
            count_moves(0, candidate.at + 1),
            game_.tree[line_[candidate.at]].span,
            to_sgf(point),
            spelling,
            count_moves(candidate.at + (candidate.kind == Hint::Kind::insert ? 0 : 1), line_.size())};
  }

  const Game& game_;
  Budget& budget_;
  Board board_;
  std::vector<NodeId> line_;
  std::size_t error_ = 0;
  /// After the setup of each node up to the error.
  std::vector<Board::Checkpoint> before_;
  std::vector<Point> concerned_;
  std::vector<Candidate> found_;
};

}  // namespace

std::vector<Hint> find_hints(const Game& game, NodeId illegal, const Format& format, Budget& budget) {
  return budget.spend(64) ? Search{game, budget}.run(illegal, format) : std::vector<Hint>{};
}

}  // namespace kifu::go
