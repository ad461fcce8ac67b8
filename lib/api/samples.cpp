#include "kifu/samples.hpp"

#include <limits>

#include "api/parsed_game.hpp"
#include "base/hash.hpp"
#include "record/headers/ratings.hpp"

namespace kifu {
namespace {

constexpr std::size_t kinds_in_hand = 7;
constexpr std::int16_t no_move = -1;

constexpr std::int8_t sign_of(Color side) { return side == Color::black ? 1 : -1; }
std::int8_t code_of(go::Stone stone) { return stone == go::Stone::none ? std::int8_t{0} : sign_of(color_of(stone)); }
std::int8_t code_of(shogi::Piece piece) {
  return static_cast<std::int8_t>(static_cast<int>(piece.kind()) * sign_of(piece.color()));
}
std::size_t cell_of(shogi::Square square) {
  return static_cast<std::size_t>((square.rank() - 1) * 9 + 9 - square.file());
}

float float_or_nan(std::optional<double> value) {
  constexpr double largest = std::numeric_limits<float>::max();
  return value ? static_cast<float>(std::clamp(*value, -largest, largest)) : std::numeric_limits<float>::quiet_NaN();
}

void append_hands(std::vector<std::uint8_t>& counts, const shogi::Position& position) {
  std::array<std::uint8_t, 2 * kinds_in_hand> hands{};
  for (std::size_t slot = 0; slot < hands.size(); ++slot)
    hands[slot] = static_cast<std::uint8_t>(
        position.hand(both_colors[slot / kinds_in_hand])[static_cast<shogi::Kind>(slot % kinds_in_hand + 1)]);
  counts.insert(counts.end(), hands.begin(), hands.end());
}

/// Keeps the board as numbers, and changes only what a move changes.
struct SampleWriter {
  Samples& samples;
  Evaluations evaluations;
  std::vector<std::int8_t> board;
  std::array<std::int16_t, Samples::history> last_moves{};

  void add(NodeId node, int number, Color side, std::size_t move, std::int16_t ko) {
    samples.boards.insert(samples.boards.end(), board.begin(), board.end());
    samples.sides.push_back(sign_of(side));
    samples.moves.push_back(static_cast<std::int16_t>(move));
    samples.evaluations.push_back(float_or_nan(evaluations.before(node).as_number()));
    samples.move_numbers.push_back(number);
    samples.kos.push_back(ko);
    samples.last_moves.insert(samples.last_moves.end(), last_moves.begin(), last_moves.end());
    std::ranges::rotate(last_moves, last_moves.end() - 1);
    last_moves[0] = samples.moves.back();
  }
};

struct ShogiSamples : shogi::Visitor {
  static constexpr bool follows_variations = false;

  SampleWriter& out;

  void copy(const shogi::Position& position, shogi::Square square) const {
    out.board[cell_of(square)] = code_of(position.at(square));
  }

  void before_move(const shogi::Ply& ply) const {
    const shogi::Move move = ply.move;
    const std::size_t from = move.is_drop() ? 80 + index_of(move.kind) : cell_of(move.from);
    out.add(ply.node, ply.number, ply.position.to_move(), (from * 81 + cell_of(move.to)) * 2 + (move.promotes ? 1 : 0),
            no_move);
    append_hands(out.samples.hands, ply.position);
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
    if (!ply.step.is_move()) return true;
    const go::Move move = ply.step.move;
    const std::optional<go::Point> ko = ply.board.ko_for(move.color);
    out.add(ply.node, ply.number, move.color, move.action == go::Action::pass ? out.board.size() : index_at(move.point),
            ko ? static_cast<std::int16_t>(index_at(*ko)) : no_move);
    return true;
  }
  void after_move(const go::Ply& ply) const {
    ply.board.for_each_change(ply.before,
                              [&](go::Point point) { out.board[index_at(point)] = code_of(ply.board.at(point)); });
  }
};

/// For the entries that the game has just added.
void add_facts_of_game(Samples& samples, const Record& record, std::int64_t number) {
  const Winner winner = record.info.result.winner;
  samples.results.resize(samples.size(), winner == Winner::draw
                                             ? std::int8_t{0}
                                             : sign_of(winner == Winner::black ? Color::black : Color::white));
  samples.games.resize(samples.size(), number);
  samples.komis.resize(samples.size(), float_or_nan(record.info.komi));
  const auto fill = [&samples](std::vector<float>& pairs, auto value_of) {
    const std::array values{float_or_nan(value_of(Color::black)), float_or_nan(value_of(Color::white))};
    const std::size_t start = pairs.size();
    pairs.resize(2 * samples.size());
    for (std::size_t index = start; index < pairs.size(); ++index) pairs[index] = values[index % 2];
  };
  fill(samples.ranks, [&record](Color side) { return record.info.player(side).given_rank().order(record.game); });
  fill(samples.ratings, [&record](Color side) { return rating_of(record, side); });
}

/// Calls `visit` with each array of the one, the same of the other, and how many numbers an entry has in it.
void for_each_array(Samples& one, Samples& other, auto visit) {
  const auto each = [&](auto array, std::size_t width = 1) {
    visit(one.*array, other.*array, static_cast<std::ptrdiff_t>(width));
  };
  each(&Samples::boards, one.lines() * one.lines());
  each(&Samples::hands, one.is_shogi() ? 2 * kinds_in_hand : 0);
  each(&Samples::sides);
  each(&Samples::moves);
  each(&Samples::results);
  each(&Samples::evaluations);
  each(&Samples::games);
  each(&Samples::move_numbers);
  each(&Samples::komis);
  each(&Samples::ranks, 2);
  each(&Samples::ratings, 2);
  each(&Samples::kos);
  each(&Samples::last_moves, Samples::history);
}

}  // namespace

Samples::Samples(int go_size) : is_shogi_{go_size == 0}, lines_{static_cast<std::size_t>(is_shogi_ ? 9 : go_size)} {
  if (go_size < 0 || go_size > go::largest_side) throw std::invalid_argument{"a Go board has 1 to 52 lines"};
}

bool Samples::add(const Game& game, std::int64_t number) {
  const LoadedGame& loaded = detail::Access::parsed(game)->loaded();
  const Record& record = loaded.record;
  const auto side = static_cast<int>(lines_);
  if (!loaded.is_replayed || !loaded.replay.has_played() || loaded.replay.has_fouls() ||
      record.info.result.ending == Ending::foul || record.info.result.winner == Winner::unknown ||
      (record.game == GameKind::shogi) != is_shogi_ ||
      (is_shogi_ ? loaded.replay.has_passes() || loaded.replay.has_faulty_start()
                 : record.go.size != go::Size{side, side}))
    return false;
  SampleWriter out{*this, Evaluations{record}, std::vector<std::int8_t>(lines_ * lines_)};
  out.last_moves.fill(no_move);
  if (is_shogi_) {
    ShogiSamples visitor{{}, out};
    for (const shogi::Square square : shogi::all_squares) visitor.copy(record.shogi.start, square);
    for_each_position(record.shogi, visitor);
  } else {
    GoSamples visitor{{}, out};
    go::Board board;
    for_each_position(record.go, board, visitor);
  }
  add_facts_of_game(*this, record, number);
  return true;
}

Samples Samples::take(std::size_t count) {
  const auto entries = static_cast<std::ptrdiff_t>(std::min(count, size()));
  Samples taken{is_shogi_ ? 0 : static_cast<int>(lines_)};
  for_each_array(*this, taken, [entries](auto& from, auto& to, std::ptrdiff_t width) {
    to.assign(from.begin(), from.begin() + entries * width);
    from.erase(from.begin(), from.begin() + entries * width);
  });
  return taken;
}

Samples Samples::take_at_random(std::size_t count, std::uint64_t seed) {
  // The standard distributions differ between libraries, and a seed should give one order everywhere.
  std::vector<std::ptrdiff_t> drawn(std::min(count, size()));
  for (std::size_t index = 0; index < drawn.size(); ++index)
    drawn[index] = static_cast<std::ptrdiff_t>(mixed(mixed(seed + 1) + index) % (size() - index));
  Samples taken{is_shogi_ ? 0 : static_cast<int>(lines_)};
  for_each_array(*this, taken, [&drawn](auto& from, auto& to, std::ptrdiff_t width) {
    to.resize(drawn.size() * static_cast<std::size_t>(width));
    auto next = to.begin();
    auto end = from.end();
    for (const std::ptrdiff_t entry : drawn) {
      const auto place = from.begin() + entry * width;
      next = std::copy_n(place, width, next);
      end -= width;
      if (place != end) std::copy_n(end, width, place);
    }
    from.erase(end, from.end());
  });
  return taken;
}

Position::Numbers Position::numbers() const {
  if (const auto* state = std::get_if<detail::GoState>(&state_->value)) {
    Numbers numbers{state->stones.size().width, std::vector<std::int8_t>(state->stones.stones().size())};
    std::ranges::transform(state->stones.stones(), numbers.board.begin(),
                           [](go::Stone stone) { return code_of(stone); });
    return numbers;
  }
  const shogi::Position& position = std::get<detail::ShogiState>(state_->value).position;
  Numbers numbers{9, std::vector<std::int8_t>(81)};
  for (const shogi::Square square : shogi::all_squares) numbers.board[cell_of(square)] = code_of(position.at(square));
  append_hands(numbers.hands, position);
  return numbers;
}

}  // namespace kifu
