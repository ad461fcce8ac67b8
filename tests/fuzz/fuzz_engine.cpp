#include <cstdint>
#include <stdexcept>

#include "board/shogi/sfen.hpp"
#include "engine/katago_output.hpp"
#include "engine/usi_output.hpp"

namespace kifu::engine {
namespace {

void exercise_usi_answer(const UsiAnswer& answer) {
  static const shogi::Position start =
      shogi::parse_sfen("lnsgkgsnl/1r7/pppppp1pp/6p2/9/2P6/PP1PPPP1P/7R1/LNSGKGSNL b BPb").position;
  const Assessment assessment = answer.assessment(start, 3).value_or(Assessment{});
  for (const Continuation& continuation : assessment.continuations) {
    shogi::Position position = start;
    for (const std::string& word : continuation.line) {
      const std::optional<shogi::Move> move = legal_usi_move(position, word);
      if (!move) throw std::logic_error{"an illegal move was kept"};
      position.play(*move);
    }
  }
}

void exercise_katago_line(std::string_view line) {
  KataGoReply reply = parse_katago_reply(line);
  if (reply.kind != KataGoReply::Kind::result) return;
  go::Board board{{9, 9}};
  keep_legal_lines(reply.assessment, 3, board, Color::black, go::Suicide::of_several_stones);
  if (board.checkpoint().changes != 0) throw std::logic_error{"the board was changed"};
}

}  // namespace
}  // namespace kifu::engine

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  kifu::engine::UsiAnswer answer;
  for (std::string_view rest{reinterpret_cast<const char*>(data), size}; !rest.empty();) {
    const std::string_view line = kifu::take_field(rest, '\n');
    kifu::engine::parse_usi_option(line);
    if (answer.read(line)) kifu::engine::exercise_usi_answer(answer);
    kifu::engine::exercise_katago_line(line);
  }
  return 0;
}
