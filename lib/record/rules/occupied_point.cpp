#include <string>

#include "record/rules/fouls.hpp"
#include "record/rules/words.hpp"

namespace kifu::rules {

extern const Rule occupied_point;

namespace {

constexpr Message<3> point_occupied{occupied_point, "{} plays {}, which already holds a {} stone",
                                    "{}が{}に打っていますが、すでに{}石があります"};

Finding describe_occupied_point(const go::Ply& ply, const go::Foul& /*foul*/, Span span) {
  const auto [action, color, point] = ply.step.move;
  const std::string label = to_label(point, ply.board.size());
  return at_ply(
      make_finding(point_occupied, span, msg::go_side(color), label, msg::go_side(color_of(ply.board.at(point)))), ply,
      {point});
}

void check_occupied_point(const Replay& game, Findings& findings) {
  go::report_fouls(game, findings, go::Fault::occupied, describe_occupied_point);
}

}  // namespace

const Rule occupied_point{
    .id = "occupied-point",
    .severity = Severity::error,
    .games = Games::go,
    .summary = "A stone is played on a stone.",
    .explanation =
        "The point still holds a stone: either the move is wrong, or a capture that should have cleared it "
        "never happened.",
    .example = ";B[pd];W[pd]",
    .advice = {"Check the point, then look for a lost move or lost handicap stones before it.",
               "点を確認し、それより前の手や置石が抜けていないか調べてください。"},
    .japanese = {"石のある点への着手", "すでに石がある点に打っています。",
                 "着手が誤っているか、その石を取るはずの手が正しく記録されていません。"},
    .check = check_occupied_point,
};

}  // namespace kifu::rules
