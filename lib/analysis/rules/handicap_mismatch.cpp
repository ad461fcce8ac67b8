#include "analysis/go_opening.hpp"
#include "analysis/rules/rules.hpp"

namespace kifu::rules {
namespace {

constexpr Message<2> handicap_is_off{
    handicap_mismatch, "the handicap is {}, but the number of black stones before white's first move is {}",
    "{}子局ですが、白の初手より前の黒石は{}個です"};

void check_handicap_mismatch(const Replay& game, Findings& findings) {
  const go::Game& record = game.record().go;
  if (record.handicap == 0) return;
  const go::BeforeWhite opening = before_white(record);
  const int stones = opening.black_setup + opening.black_moves;
  if (opening.is_diagram || opening.black_setup == record.handicap || stones == record.handicap) return;
  // With no white move, the record may stop while the stones are being placed.
  if (opening.first_white_move == no_node && opening.black_setup == 0) return;
  const Property* declared = game.record().field("HA");
  Finding finding =
      make_finding(handicap_is_off, declared != nullptr ? declared->span : Span{}, record.handicap, stones);
  const go::Board board =
      opening.first_white_move == no_node
          ? start_board(record)
          : main_line_board(record, [&](const go::Ply& ply) { return ply.node == opening.first_white_move; });
  finding.move = 0;
  finding.position.emplace(board);
  for_each_point(whole_board(record.size), [&](go::Point point) {
    if (board.at(point) == go::Stone::black) finding.marks.push_back({point.x, point.y});
  });
  findings.add(std::move(finding));
}

}  // namespace

const Rule handicap_mismatch{
    .id = "handicap-mismatch",
    .severity = Severity::warning,
    .games = Games::go,
    .summary = "HA disagrees with the stones placed.",
    .explanation =
        "The black stones that are set up, alone or with those played before white's first move, must "
        "number HA. A diagram with white stones is not compared.",
    .example = "HA[4]AB[dd][pd][dp];W[pp]",
    .advice = {"Add the missing stones with AB, or correct HA.", "足りない置石を AB で加えるか、HA を直してください。"},
    .japanese = {"置石数の不一致", "HA と実際の置石の数が合いません。",
                 "配置された黒石の数は、単独で、または白の初手より前の黒の着手と合わせて、HA "
                 "と等しいはずです。白石のある配置図は比べません。"},
    .check = check_handicap_mismatch,
};

}  // namespace kifu::rules
