#include "render/line_words.hpp"

#include "analysis/mate/played_line.hpp"
#include "board/shogi/legality.hpp"
#include "board/shogi/notation.hpp"
#include "board/shogi/resolve.hpp"
#include "board/shogi/sfen.hpp"
#include "render/report/words.hpp"

namespace kifu {

std::vector<std::string> shogi_line_words(const shogi::Position& start, std::span<const std::string> line,
                                          shogi::Square last) {
  shogi::Position position = start;
  std::vector<shogi::Move> moves;
  for (const std::string& text : line) {
    const std::optional<shogi::WrittenMove> written = shogi::parse_usi_move(text);
    if (!written) break;
    const shogi::Move move = resolve(position, *written).move;
    if (move.is_pass() || judge(position, move) != shogi::Fault::none) break;
    position.play(moves.emplace_back(move));
  }
  return in_ki2(start, moves, last);
}

std::string shogi_move_words(shogi::Move move, Color side, bool is_written_as_drop) {
  constexpr std::string_view drop = "打";
  std::string text = (side == Color::black ? "▲" : "△") + to_japanese(move);
  if (!is_written_as_drop && text.ends_with(drop)) text.resize(text.size() - drop.size());
  return text;
}

std::vector<std::string> go_line_words(go::Size size, std::span<const std::string> line, Language language) {
  std::vector<std::string> labels;
  for (const std::string& play : line) {
    const std::optional<go::Point> point = go::point_from_sgf(play);
    labels.push_back(point && size.contains(*point) ? to_label(*point, size) : say_in(language, word::pass));
  }
  return labels;
}

}  // namespace kifu
