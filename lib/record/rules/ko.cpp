#include <string>

#include "record/rules/fouls.hpp"
#include "record/rules/words.hpp"

namespace kifu::rules {
namespace {

constexpr Message<3> retakes_ko{ko, "{} plays {} and at once retakes the ko that {} has just taken",
                                "{}が{}に打ち、{}で取られたコウをすぐに取り返しています"};

Finding describe_ko(const go::Ply& ply, const go::Foul& /*foul*/, Span span) {
  const auto [action, color, point] = ply.step.move;
  const std::string label = to_label(point, ply.board.size());
  const go::Point taker = ply.board.ko_stone(point);
  return at_ply(make_finding(retakes_ko, span, msg::go_side(color), label, to_label(taker, ply.board.size())), ply,
                {point, taker});
}

void check_ko(const Replay& game, Findings& findings) { go::report_fouls(game, findings, go::Fault::ko, describe_ko); }

}  // namespace

const Rule ko{
    .id = "ko",
    .severity = Severity::error,
    .games = Games::go,
    .summary = "A ko is retaken at once.",
    .explanation =
        "A stone that has just captured exactly one stone may not itself be captured, alone, by the next move. A move "
        "elsewhere, a pass or setup lifts the ban. Taking back two or more stones is a snapback and is legal.",
    .example = "SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb]",
    .advice =
        {"A ko threat and its answer are usually missing. If the foul was really played, give the result as B+F "
         "or W+F.",
         "たいてい、コウ立てとその受けが抜けています。実際に打たれた反則なら、結果を B+F か W+F にしてください。"},
    .japanese = {"コウの取り返し", "コウをすぐに取り返しています。",
                 "1子を取ったばかりの石を、次の手で1子だけ取り返すことはできません。ほかの場所への着手、パス、石の配置"
                 "があれば取り返せます。2子以上を取り返すのはウッテガエシで、合法です。"},
    .check = check_ko,
};

}  // namespace kifu::rules
