#include "analysis/hints/shogi_hints.hpp"

#include <algorithm>

#include "analysis/hints/shogi_slips.hpp"
#include "board/history.hpp"
#include "board/shogi/attacks.hpp"
#include "board/shogi/legality.hpp"
#include "board/shogi/resolve.hpp"
#include "board/shogi/sfen.hpp"

namespace kifu::shogi {
namespace {

/// A slip further back than this is not looked for.
constexpr std::size_t furthest_slip = 400;
constexpr std::size_t rated_past_error = 16;
constexpr int swapped_moves = 14;
constexpr int repeated_move = 8;
constexpr int lost_move = 20;

/// Other moves for a few of the line's.
struct Patch {
  Hint::Kind kind = Hint::Kind::replace;
  std::size_t at = 0;
  std::size_t removed = 1;
  std::vector<WrittenMove> moves;
  int cost = 0;
  /// The first of them, as the board resolves it.
  Move play;
};

/// A line being played, which can only go on by legal moves.
struct Playing {
  Position position;
  Move last;
  bool is_check = false;

  bool play(WrittenMove written) {
    if (written.is_same_square && last.to) written.to = last.to;
    const auto [move, fault] = resolve(position, written);
    if (fault != Fault::none || judge(position, move, is_check) != Fault::none) return false;
    position.play(move);
    is_check = gave_check(position, move);
    last = move;
    return true;
  }
};

class Search {
 public:
  Search(const Game& game, const Format& format, Budget& budget) : game_{game}, format_{format}, budget_{budget} {}

  std::vector<Hint> run(NodeId illegal) {
    if (!read_line(illegal)) return {};
    // From the error backwards, so that a budget that runs out loses the least likely.
    for (std::size_t at = error_ + 1; at-- > first_ && budget_.spend();) try_slips(at);
    if (found_.empty()) try_lost_moves();
    std::ranges::stable_sort(found_, {}, &Patch::cost);
    std::vector<Hint> hints;
    std::vector<std::pair<std::size_t, Move>> shown;
    for (const Patch& patch : found_) {
      if (hints.size() == most_hints || std::ranges::count(shown, std::pair{patch.at, patch.play}) > 0 ||
          checks_perpetually(patch))
        continue;
      shown.emplace_back(patch.at, patch.play);
      hints.push_back(describe(patch));
    }
    return hints;
  }

 private:
  bool read_line(NodeId illegal) {
    const auto add = [this](NodeId id) {
      if (!game_.tree[id].step.is_move()) return;
      nodes_.push_back(id);
      line_.push_back(game_.tree[id].step.move);
    };
    const std::vector<NodeId> path = path_to(game_.tree, illegal);
    std::ranges::for_each(path, add);
    error_ = line_.size() - 1;
    for (NodeId id = game_.tree[illegal].first_child; id != no_node && budget_.spend(); id = game_.tree[id].first_child)
      add(id);
    // An analysis with passes is no record of play, in which a slip could be found.
    if (!budget_.spend(path.size() * 4) || std::ranges::any_of(line_, &WrittenMove::is_pass)) return false;
    // A foul that ended the game stays a foul.
    may_end_in_foul_ = error_ + 1 < line_.size() && (ends_in_foul(game_, nodes_.back(), Color::black) ||
                                                     ends_in_foul(game_, nodes_.back(), Color::white));
    first_ = error_ - std::min(error_, furthest_slip);
    Playing playing = start();
    for (std::size_t at = 0; at <= error_; ++at) {
      if (at < first_) {
        playing.play(line_[at]);
        continue;
      }
      before_.push_back(playing);
      oddness_before_.push_back(oddness_before_.back() + rate(playing, line_, at));
    }
    // A foul that a comment allows may come before the error, and nothing is judged past that here.
    return std::ranges::adjacent_find(before_, {}, [](const Playing& each) { return each.position.to_move(); }) ==
           before_.end();
  }

  Playing start() const { return {game_.start, {}, in_check(game_.start, game_.start.to_move())}; }
  const Playing& before(std::size_t at) const { return before_[at - first_]; }

  void try_slips(std::size_t at) {
    const WrittenMove& written = line_[at];
    for_each_slip(written,
                  [&](const WrittenMove& meant, int cost) { try_patch(Hint::Kind::replace, at, 1, {meant}, cost); });
    if (at + 2 < line_.size())
      try_patch(Hint::Kind::swap, at, 3, {line_[at + 2], line_[at + 1], written}, swapped_moves);
    if (at + 1 < error_) return;
    if (at + 1 < line_.size()) try_patch(Hint::Kind::exchange, at, 2, {line_[at + 1], written}, swapped_moves);
    if (at == error_ && at > first_ && written == line_[at - 1])
      try_patch(Hint::Kind::remove, at, 1, {}, repeated_move);
  }

  /// Nearly any move may fit a gap, so these are offered only where few do.
  void try_lost_moves() {
    const Position& position = before(error_).position;
    for (const Move move : legal_moves(position)) {
      const WrittenMove lost{
          move.from, move.to, move.kind,     move.promotes ? Promotion::promotes : Promotion::unstated,
          {},        {},      move.is_drop()};
      try_patch(Hint::Kind::insert, error_, 0, {lost}, lost_move);
    }
    if (found_.size() > most_hints) found_.clear();
  }

  void try_patch(Hint::Kind kind, std::size_t at, std::size_t removed, std::initializer_list<WrittenMove> moves,
                 int cost) {
    if (!budget_.spend()) return;
    Playing playing = before(at);
    Move play = playing.last;
    for (const WrittenMove& move : moves) {
      if (!playing.play(move)) return;
      if (&move == moves.begin()) play = playing.last;
    }
    // A move that only says the same in other words cannot help.
    if (kind == Hint::Kind::replace && at < error_ && play == before(at + 1).last) return;
    for (std::size_t next = at + removed; next < line_.size(); ++next) {
      const bool is_acceptable = playing.play(line_[next]) || (may_end_in_foul_ && next + 1 == line_.size());
      if (!budget_.spend() || !is_acceptable) return;
    }
    Patch patch{kind, at, removed, moves, cost, play};
    patch.cost += oddness_with(patch);
    found_.push_back(std::move(patch));
  }

  std::vector<WrittenMove> line_with(const Patch& patch) const {
    std::vector<WrittenMove> line = line_;
    const auto at = line.begin() + static_cast<std::ptrdiff_t>(patch.at);
    line.insert(line.erase(at, at + static_cast<std::ptrdiff_t>(patch.removed)), patch.moves.begin(),
                patch.moves.end());
    if (may_end_in_foul_) line.pop_back();
    return line;
  }

  /// Plays the move, and says how unlike a player it is.
  static int rate(Playing& playing, const std::vector<WrittenMove>& line, std::size_t at) {
    const Playing before = playing;
    if (!playing.play(line[at])) return 0;
    Square after;
    if (at + 1 < line.size()) after = line[at + 1].is_same_square ? playing.last.to : line[at + 1].to;
    return oddness(before.position, playing.last, before.last.to, after);
  }

  /// Every candidate is rated over the same stretch of the line, since a wrong one also spoils the sense of later
  /// moves.
  int oddness_with(const Patch& patch) {
    const std::vector<WrittenMove> line = line_with(patch);
    const std::size_t from = std::max(patch.at, first_ + 1) - 1;
    const std::size_t end = std::min(line.size(), error_ + rated_past_error);
    budget_.spend(line.size() / 16 + (end - from) * 4);
    int cost = oddness_before_[from - first_];
    Playing playing = before(from);
    for (std::size_t at = from; at < end; ++at) cost += rate(playing, line, at);
    return cost;
  }

  bool checks_perpetually(const Patch& patch) {
    const std::vector<WrittenMove> line = line_with(patch);
    Playing playing = start();
    History history;
    history.reset(line.size() + 1);
    history.push(playing.position.key(), playing.is_check);
    return !budget_.spend(line.size()) || std::ranges::any_of(line, [&](const WrittenMove& move) {
      playing.play(move);
      history.push(playing.position.key(), playing.is_check);
      return history.perpetual_check() != History::Perpetual::none;
    });
  }

  Hint describe(const Patch& patch) const {
    const bool is_removal = patch.kind == Hint::Kind::remove;
    const Playing& playing = before(is_removal ? patch.at - 1 : patch.at);
    const std::size_t after =
        line_.size() - patch.at - (patch.kind == Hint::Kind::insert ? 0 : 1) - (may_end_in_foul_ ? 1 : 0);
    // A line of drops has no origin in either notation, but only KI2 says who moves.
    const bool has_origins =
        std::ranges::any_of(line_, [](const WrittenMove& move) { return static_cast<bool>(move.from); }) ||
        std::ranges::none_of(line_, [](const WrittenMove& move) { return move.side.has_value(); });
    return {patch.kind,
            static_cast<int>(patch.at) + 1,
            game_.tree[nodes_[patch.at]].span,
            to_usi(patch.play),
            format_.spell({playing.position, patch.play, patch.play.to == playing.last.to, has_origins}),
            static_cast<int>(after)};
  }

  const Game& game_;
  const Format& format_;
  Budget& budget_;
  std::vector<NodeId> nodes_;
  std::vector<WrittenMove> line_;
  std::size_t error_ = 0;
  std::size_t first_ = 0;
  bool may_end_in_foul_ = false;
  std::vector<Playing> before_;
  std::vector<int> oddness_before_{0};
  std::vector<Patch> found_;
};

}  // namespace

std::vector<Hint> find_hints(const Game& game, const Format& format, NodeId illegal, Budget& budget) {
  return budget.spend() ? Search{game, format, budget}.run(illegal) : std::vector<Hint>{};
}

}  // namespace kifu::shogi
