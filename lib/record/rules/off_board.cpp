#include <string>

#include "record/rules/fouls.hpp"
#include "record/rules/words.hpp"

namespace kifu::rules {

extern const Rule off_board;

namespace {

constexpr Message<5> move_off_board{off_board, "{} plays '{}' (column {}, row {}), which is off the {} board",
                                    "{}の着手「{}」（{}列{}行）は{}の盤の外です"};
constexpr Message<4> setup_off_board{off_board, "the setup names '{}' (column {}, row {}), which is off the {} board",
                                     "配置の「{}」（{}列{}行）は{}の盤の外です"};

Finding describe_off_board(const go::Ply& ply, const go::Foul& foul, Span span) {
  const std::string size = to_string(ply.board.size());
  const go::Point point = foul.setup != nullptr ? foul.setup->bottom_right : ply.step.move.point;
  if (foul.setup != nullptr)
    return at_ply(make_finding(setup_off_board, foul.setup->span, to_sgf(point), point.x + 1, point.y + 1, size), ply);
  return at_ply(make_finding(move_off_board, span, msg::go_side(ply.step.move.color), to_sgf(point), point.x + 1,
                             point.y + 1, size),
                ply);
}

void check_off_board(const Replay& game, Findings& findings) {
  go::report_fouls(game, findings, go::Fault::off_board, describe_off_board);
}

}  // namespace

const Rule off_board{
    .id = "off-board",
    .severity = Severity::error,
    .games = Games::go,
    .summary = "A move or a setup stone is off the board.",
    .explanation =
        "The point lies outside the size that the record gives. On boards up to 19x19, the move tt is a pass.",
    .example = "SZ[9];B[pd]",
    .advice = {"Check the point and the board size. Write a pass as B[] or W[].",
               "点と盤の大きさを確認してください。パスは B[] か W[] と書きます。"},
    .japanese = {"盤外の着手", "着手か配置の石が盤の外にあります。",
                 "その点は、棋譜に書かれた盤の大きさの外です。19路以下の盤では、tt はパスです。"},
    .check = check_off_board,
};

}  // namespace kifu::rules
