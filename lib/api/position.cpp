#include "kifu/position.hpp"

#include "api/parsed_game.hpp"
#include "api/position_state.hpp"
#include "board/shogi/notation.hpp"
#include "board/shogi/sfen.hpp"
#include "render/svg/go_drawing.hpp"
#include "render/svg/shogi_drawing.hpp"

namespace kifu {
namespace {

using detail::GoState;
using detail::position_of;
using detail::PositionState;
using detail::ShogiState;

std::optional<PositionState> state_after(const ShogiState& state, std::string_view text) {
  const std::optional<shogi::WrittenMove> written = shogi::parse_usi_move(text);
  if (!written || written->is_pass()) return std::nullopt;
  const shogi::Move move = resolve(state.position, *written).move;
  if (move.kind == shogi::Kind::none || judge(state.position, move) != shogi::Fault::none) return std::nullopt;
  ShogiState next{state.position, state.has_handicap, move};
  next.position.play(move);
  return PositionState{next};
}

std::optional<PositionState> state_after(const GoState& state, std::string_view text) {
  const std::optional<go::Point> point = go::point_from_sgf(text);
  if (!point && text != "pass") return std::nullopt;
  const go::Move move{point ? go::Action::play : go::Action::pass, state.to_move, point.value_or(go::Point{})};
  go::Board& board = state.board();
  if (play(board, move, state.suicide) != go::Fault::none) return std::nullopt;
  const Color next = opponent(state.to_move);
  return PositionState{GoState{{go::Snapshot{board}, next, board.ko_for(next)}, state.suicide, move}};
}

std::optional<PositionState> state_after(const PositionState& state, std::string_view text) {
  return std::visit([text](const auto& of_game) { return state_after(of_game, text); }, state.value);
}

}  // namespace

Position Position::shogi() { return position_of({ShogiState{shogi::even_start(), false, {}}}); }

Position Position::shogi(std::string_view sfen) {
  const Game game = Game::parse(fmt::format("position sfen {}", sfen), {.format = "usi"}).at(0);
  for (const Game::Finding& finding : game.lint()) {
    if (finding.severity == "error") throw std::invalid_argument{finding.message};
  }
  const std::vector<Node> line = game.main_line();
  return (line.empty() ? game.root() : line.back()).position();
}

Position Position::go(int size) {
  if (size < 1 || size > go::largest_side) throw std::invalid_argument{"a Go board has 1 to 52 lines"};
  return position_of({GoState{{go::Snapshot{go::Size{size, size}}, Color::black}}});
}

Position Position::go(std::string_view rows, Side to_move) {
  const auto width = static_cast<int>(std::min(rows.find('/'), rows.size()));
  const go::Size size{width, static_cast<int>(std::ranges::count(rows, '/')) + 1};
  const bool has_size = width >= 1 && std::max(width, size.height) <= go::largest_side &&
                        std::ssize(rows) == (width + 1) * size.height - 1;
  go::Board board{has_size ? size : go::Size{}};
  const go::Board::Checkpoint empty = board.checkpoint();
  if (has_size)
    for_each_point(whole_board(size), [&](go::Point point) {
      const char sign = rows[point.y * static_cast<std::size_t>(width + 1) + point.x];
      if (sign != '.') board.set(point, sign == 'X' ? go::Stone::black : go::Stone::white);
    });
  if (board.rows() != rows)
    throw std::invalid_argument{"a Go position is up to 52 rows of one length, of X, O and ., with / between them"};
  if (const std::optional<go::Point> point = board.stone_without_liberty_since(empty))
    throw std::invalid_argument{fmt::format("the stone on {} has no liberty", to_sgf(*point))};
  return position_of({GoState{{go::Snapshot{board}, detail::color_for(to_move)}}});
}

std::string Position::game() const { return std::holds_alternative<GoState>(state_->value) ? "go" : "shogi"; }

std::string Position::text() const {
  const auto* state = std::get_if<GoState>(&state_->value);
  return state != nullptr ? state->stones.rows() : to_sfen(std::get<ShogiState>(state_->value).position);
}

Side Position::to_move() const {
  const auto* state = std::get_if<GoState>(&state_->value);
  return detail::side_of(state != nullptr ? state->to_move : std::get<ShogiState>(state_->value).position.to_move());
}

std::string Position::at(std::string_view place) const {
  if (const auto* state = std::get_if<GoState>(&state_->value)) {
    if (const std::optional<go::Point> point = go::point_from_sgf(place);
        point && state->stones.size().contains(*point))
      return std::array{"", "X", "O"}.at(static_cast<std::size_t>(state->stones.at(*point)));
  } else if (const auto square =
                 place.size() == 2 ? shogi::Square::at(place[0] - '0', place[1] - 'a' + 1) : shogi::Square{}) {
    const shogi::Piece piece = std::get<ShogiState>(state_->value).position.at(square);
    const std::string_view letters = names_of(piece.kind()).sfen;
    return piece.color() == Color::white ? lowered(letters) : std::string{letters};
  }
  throw std::invalid_argument{fmt::format("'{}' is no place on this board", excerpt(place))};
}

std::map<std::string, int> Position::hand(Side side) const {
  std::map<std::string, int> counts;
  const auto* state = std::get_if<ShogiState>(&state_->value);
  for (const shogi::Kind kind : shogi::base_kinds) {
    if (const int count = state == nullptr ? 0 : state->position.hand(detail::color_for(side))[kind]; count > 0)
      counts.emplace(names_of(kind).sfen, count);
  }
  return counts;
}

bool Position::is_check() const {
  const auto* state = std::get_if<ShogiState>(&state_->value);
  return state != nullptr && in_check(state->position, state->position.to_move());
}

std::vector<std::string> Position::legal_moves() const {
  std::vector<std::string> moves;
  if (const auto* state = std::get_if<ShogiState>(&state_->value)) {
    for (const shogi::Move move : shogi::legal_moves(state->position)) moves.push_back(to_usi(move));
    return moves;
  }
  const auto& state = std::get<GoState>(state_->value);
  go::Board& board = state.board();
  const go::Board::Checkpoint before = board.checkpoint();
  for_each_point(whole_board(board.size()), [&](go::Point point) {
    if (board.play(state.to_move, point, state.suicide) == go::Fault::none) moves.push_back(to_sgf(point));
    board.rewind(before);
  });
  moves.emplace_back("pass");
  return moves;
}

bool Position::is_legal(std::string_view move) const { return state_after(*state_, move).has_value(); }

Position Position::after(std::string_view move) const {
  std::optional<PositionState> next = state_after(*state_, move);
  if (!next) throw IllegalMove{fmt::format("'{}' is no legal move in {}", excerpt(move), text())};
  return position_of(std::move(*next));
}

std::string Position::svg() const {
  constexpr Language language = Language::english;
  if (const auto* state = std::get_if<ShogiState>(&state_->value))
    return shogi_drawing(state->position, {language, state->has_handicap}, state->last, 0).as_file(language);
  const auto& state = std::get<GoState>(state_->value);
  Drawing drawing = go_drawing(state.stones);
  if (state.last.action == go::Action::play) drawing.marks = last_move_svg(state.last.point);
  return drawing.as_file(language);
}

}  // namespace kifu
