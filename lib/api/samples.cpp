#include "kifu/samples.hpp"

#include <limits>

#include "api/parsed_game.hpp"

namespace kifu {
namespace {

constexpr std::size_t kinds_in_hand = 7;

constexpr std::int8_t sign_of(Color side) { return side == Color::black ? 1 : -1; }

/// Keeps the board as numbers, and changes only what a move changes.
struct SampleWriter {
  Samples& samples;
  Evaluations evaluations;
  std::int8_t result;
  std::vector<std::int8_t> board;

  void add(NodeId node, Color side, std::size_t move) {
    samples.boards.insert(samples.boards.end(), board.begin(), board.end());
    samples.sides.push_back(sign_of(side));
    samples.moves.push_back(static_cast<std::int16_t>(move));
    samples.results.push_back(result);
    samples.evaluations.push_back(
        static_cast<float>(evaluations.before(node).as_number().value_or(std::numeric_limits<double>::quiet_NaN())));
  }
};

struct ShogiSamples : shogi::Visitor {
  static constexpr bool follows_variations = false;

  SampleWriter& out;

  static std::size_t index_at(shogi::Square square) {
    return static_cast<std::size_t>((square.rank() - 1) * 9 + 9 - square.file());
  }
  void copy(const shogi::Position& position, shogi::Square square) const {
    const shogi::Piece piece = position.at(square);
    out.board[index_at(square)] = static_cast<std::int8_t>(static_cast<int>(piece.kind()) * sign_of(piece.color()));
  }

  void before_move(const shogi::Ply& ply) const {
    const shogi::Move move = ply.move;
    const std::size_t from = move.is_drop() ? 80 + index_of(move.kind) : index_at(move.from);
    out.add(ply.node, ply.position.to_move(), (from * 81 + index_at(move.to)) * 2 + (move.promotes ? 1 : 0));
    std::array<std::uint8_t, 2 * kinds_in_hand> hands{};
    for (std::size_t slot = 0; slot < hands.size(); ++slot)
      hands[slot] = static_cast<std::uint8_t>(
          ply.position.hand(both_colors[slot / kinds_in_hand])[static_cast<shogi::Kind>(slot % kinds_in_hand + 1)]);
    out.samples.hands.insert(out.samples.hands.end(), hands.begin(), hands.end());
  }
  void after_move(const shogi::Ply& ply) const {
    if (ply.move.from) copy(ply.position, ply.move.from);
    copy(ply.position, ply.move.to);
  }
};

struct GoSamples : go::MainLineVisitor {
  SampleWriter& out;

  std::size_t index_at(go::Point point) const { return point.y * out.samples.lines() + point.x; }

  bool at_node(const go::Ply& ply) const {
    after_move(ply);
    const go::Move move = ply.step.move;
    if (ply.step.is_move())
      out.add(ply.node, move.color, move.action == go::Action::pass ? out.board.size() : index_at(move.point));
    return true;
  }
  void after_move(const go::Ply& ply) const {
    ply.board.for_each_change(ply.before, [&](go::Point point) {
      const go::Stone stone = ply.board.at(point);
      out.board[index_at(point)] = stone == go::Stone::none ? std::int8_t{0} : sign_of(color_of(stone));
    });
  }
};

template <typename Number>
void move_front(std::vector<Number>& from, std::size_t count, std::vector<Number>& to) {
  const auto end = from.begin() + static_cast<std::ptrdiff_t>(count);
  to.assign(from.begin(), end);
  from.erase(from.begin(), end);
}

}  // namespace

Samples::Samples(int go_size) : is_shogi_{go_size == 0}, lines_{static_cast<std::size_t>(is_shogi_ ? 9 : go_size)} {
  if (go_size < 0 || go_size > go::largest_side) throw std::invalid_argument{"a Go board has 1 to 52 lines"};
}

bool Samples::add(const Game& game) {
  const LoadedGame& loaded = detail::Access::parsed(game)->loaded();
  const Record& record = loaded.record;
  const Winner winner = record.info.result.winner;
  const auto side = static_cast<int>(lines_);
  if (!loaded.is_replayed || !loaded.replay.has_played() || loaded.replay.has_fouls() ||
      loaded.record.info.result.ending == Ending::foul || winner == Winner::unknown ||
      (record.game == GameKind::shogi) != is_shogi_ ||
      (is_shogi_ ? loaded.replay.has_passes() || loaded.replay.has_faulty_start()
                 : record.go.size != go::Size{side, side}))
    return false;
  SampleWriter out{
      *this, Evaluations{record},
      winner == Winner::draw ? std::int8_t{0} : sign_of(winner == Winner::black ? Color::black : Color::white),
      std::vector<std::int8_t>(lines_ * lines_)};
  if (is_shogi_) {
    ShogiSamples visitor{{}, out};
    for (const shogi::Square square : shogi::all_squares) visitor.copy(record.shogi.start, square);
    for_each_position(record.shogi, visitor);
  } else {
    GoSamples visitor{{}, out};
    go::Board board;
    for_each_position(record.go, board, visitor);
  }
  return true;
}

Samples Samples::take(std::size_t count) {
  count = std::min(count, size());
  Samples taken{is_shogi_ ? 0 : static_cast<int>(lines_)};
  move_front(boards, count * lines_ * lines_, taken.boards);
  move_front(hands, is_shogi_ ? count * 2 * kinds_in_hand : 0, taken.hands);
  move_front(sides, count, taken.sides);
  move_front(moves, count, taken.moves);
  move_front(results, count, taken.results);
  move_front(evaluations, count, taken.evaluations);
  return taken;
}

}  // namespace kifu
