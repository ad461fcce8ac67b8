#include <fmt/format.h>

#include <cmath>
#include <optional>

#include "analysis/rules/rules.hpp"
#include "analysis/stated_result.hpp"
#include "base/scanner.hpp"
#include "board/shogi/mate.hpp"
#include "board/shogi/notation.hpp"
#include "record/rules/fouls.hpp"
#include "record/rules/shogi_words.hpp"

namespace kifu::rules {
namespace {

constexpr Message<1> mate_without_check{result_mismatch, "the record ends in mate, but {} is not in check",
                                        "詰みで終局していますが、{}に王手がかかっていません"};
constexpr Message<2> mate_with_answer{result_mismatch, "the record ends in mate, but {} can answer {}",
                                      "詰みで終局していますが、{}には{}の受けがあります"};
constexpr Message<1> mated_side_wins{result_mismatch, "the record gives the win to {}, who is mated",
                                     "詰んでいる{}の勝ちになっています"};
constexpr Message<1> repetition_too_early{
    result_mismatch, "the record ends in repetition, but the last position has stood {} of the 4 times needed",
    "千日手で終局していますが、最終局面は{}回しか現れていません"};
constexpr Message<2> outcomes_differ{result_mismatch, "this says {}, but the ending before it means {}",
                                     "ここでは{}ですが、直前の終局は{}を表しています"};
constexpr Message<2> header_names_other_winner{result_mismatch, "this header says {}, but the ending means {}",
                                               "ヘッダーでは{}ですが、終局は{}を表しています"};
constexpr Wording<1> a_win_for{"a win for {}", "{}の勝ち"};
constexpr Words a_draw{"a draw", "引き分け"};
constexpr Message<2> counts_moves_wrongly{result_mismatch, "this counts {} moves, but the game has {}",
                                          "{}手と書かれていますが、指し手は{}手です"};
constexpr Message<2> half_point_is_off{result_mismatch, "the result {} is half a point from any that komi {} can give",
                                       "結果は{}ですが、コミが{}なので半目の計算が合いません"};

Sentence outcome_words(Winner winner) {
  if (winner == Winner::draw) return a_draw;
  return {a_win_for, ShogiSide{winner == Winner::black ? Color::black : Color::white}};
}

/// Holds the stops that close a line against its last position, and against each other.
class EndingCheck {
 public:
  EndingCheck(const Record& record, const Replay::LineEnd& end, NodeId first_stop)
      : record_{record}, game_{record.shogi}, end_{end}, first_stop_{first_stop} {}

  /// For the main line.
  std::optional<Finding> run() const {
    if (first_stop_ == no_node) return check_count_header();
    std::optional<Finding> finding;
    switch (record_.info.result.ending) {
      case Ending::checkmate: finding = check_mate(); break;
      case Ending::repetition: finding = check_repetition(); break;
      case Ending::resignation: finding = check_closing_mate(); break;
      default: break;
    }
    if (!finding) finding = check_winners();
    if (!finding) finding = check_move_count();
    return finding ? finding : check_count_header();
  }

  std::optional<Finding> run_for_variation() const {
    return result_of_stops(game_, first_stop_, mover()).ending == Ending::checkmate ? check_mate() : std::nullopt;
  }

 private:
  Color mover() const { return end_.position.to_move(); }

  template <std::size_t Count, typename... Args>
  Finding at(NodeId stop, const Message<Count>& message, const Args&... args) const {
    Finding finding = make_finding(message, game_.tree[stop].span, args...);
    finding.node = stop;
    return finding;
  }

  Finding at_king(Finding finding, Color side) const {
    return shogi::with_marks(std::move(finding), {end_.position.king(side)});
  }

  std::optional<Finding> check_mate() const {
    // A problem may be given with the length of its solution, and no moves.
    if (end_.moves == 0 && is_problem()) return std::nullopt;
    const ShogiSide side{mover()};
    const std::optional<shogi::Move> answer = answer_to_mate(end_.position, is_problem());
    if (!answer) return std::nullopt;
    if (!in_check(end_.position, mover())) return at_king(at(first_stop_, mate_without_check, side), mover());
    return shogi::with_marks(at(first_stop_, mate_with_answer, side, to_japanese(*answer)), {answer->from, answer->to});
  }

  /// A resignation may be summed up as mate, even short of it, but not without a check.
  std::optional<Finding> check_closing_mate() const {
    const NodeId closing = game_.tree[first_stop_].first_child;
    if (closing == no_node || game_.tree[closing].step.stop.ending != Ending::checkmate || end_.moves == 0 ||
        in_check(end_.position, mover()))
      return std::nullopt;
    return at_king(at(closing, mate_without_check, ShogiSide{mover()}), mover());
  }

  bool is_problem() const { return game_.handicap == nullptr && game_.start != shogi::even_start(); }

  std::optional<Finding> check_repetition() const {
    // A record that starts in the middle of a game may have missed earlier rounds.
    if (end_.has_repeated || is_problem() || has_old_repetition_rule(record_)) return std::nullopt;
    return at(first_stop_, repetition_too_early, end_.occurrence);
  }

  std::optional<Finding> check_winners() const {
    Winner stated = Winner::unknown;
    for (NodeId id = first_stop_; id != no_node; id = game_.tree[id].first_child) {
      const shogi::Stop& stop = game_.tree[id].step.stop;
      // Programs disagree on whose turn it is after these, and a tournament director may overrule them.
      if (stop.ending == Ending::foul || stop.ending == Ending::declaration || stop.ending == Ending::forfeit)
        return std::nullopt;
      const Winner winner = stop.ending == Ending::impasse ? Winner::unknown : winner_of(stop.verdict, mover());
      if (winner == Winner::unknown) continue;
      if (stated != Winner::unknown && winner != stated)
        return at(id, outcomes_differ, outcome_words(winner), outcome_words(stated));
      stated = winner;
    }
    if (const Property* header = stated == Winner::unknown ? nullptr : record_.field("勝者")) {
      const Winner named = shogi::winner_named(trim(header->value));
      // A drawn game is replayed, and the header may name who won in the end.
      if (named != Winner::unknown && named != stated && stated != Winner::draw)
        return at_header(*header, header_names_other_winner, outcome_words(named), outcome_words(stated));
    }
    const bool may_be_mated =
        stated == win_for(mover()) && record_.info.result.ending != Ending::time && in_check(end_.position, mover());
    if (!may_be_mated || answer_to_mate(end_.position, false)) return std::nullopt;
    return at_king(at(first_stop_, mated_side_wins, ShogiSide{mover()}), mover());
  }

  std::optional<Finding> check_move_count() const {
    const Ending ending = record_.info.result.ending;
    // A foul or a sealed move may be counted and not written.
    const int unwritten = ending == Ending::foul || ending == Ending::suspended ? 1 : 0;
    for (NodeId id = first_stop_; id != no_node && end_.moves > 0; id = game_.tree[id].first_child) {
      const shogi::Step& step = game_.tree[id].step;
      if (!step.stop.is_summary) continue;
      const auto fits = [&](int moves) { return step.number - 1 >= moves && step.number - 1 <= moves + unwritten; };
      if (fits(end_.moves) || fits(end_.moves + game_.moves_before) || fits(game_.tree[end_.last_move].step.number))
        continue;
      return at(id, counts_moves_wrongly, step.number - 1, end_.moves + game_.moves_before);
    }
    return std::nullopt;
  }

  std::optional<Finding> check_count_header() const {
    // In a problem the header is the length of the solution, and a diagram may follow any number of moves.
    const Property* header =
        end_.moves == 0 || (is_problem() && game_.moves_before == 0) ? nullptr : record_.field("手数");
    const std::string text = header == nullptr ? "" : narrowed(trim(header->value));
    const std::optional<int> count = whole_number(std::string_view{text}.substr(0, text.find("手")));
    // Some programs count the ending, or a move that was not written.
    const auto fits = [&](int moves) { return count == moves || (count == moves + 1 && first_stop_ != no_node); };
    if (header == nullptr || count.value_or(0) == 0 || fits(end_.moves) || fits(end_.moves + game_.moves_before))
      return std::nullopt;
    return at_header(*header, counts_moves_wrongly, count.value_or(0), end_.moves + game_.moves_before);
  }

  template <std::size_t Count, typename... Args>
  Finding at_header(const Property& header, const Message<Count>& message, const Args&... args) const {
    Finding finding = make_finding(message, header.span, args...);
    finding.node = first_stop_ == no_node ? end_.last_move : first_stop_;
    return finding;
  }

  const Record& record_;
  const shogi::Game& game_;
  const Replay::LineEnd& end_;
  NodeId first_stop_;
};

struct VariationEndings : shogi::Visitor {
  const Record& record;
  std::vector<Finding>& found;

  void at_end_of_line(const shogi::Ply& ply) const {
    const auto& tree = record.shogi.tree;
    if (ply.variation == 0 || !ply.step.is_stop() || found.size() > limits::findings) return;
    NodeId first_stop = ply.node;
    while (tree[tree[first_stop].parent].step.is_stop()) first_stop = tree[first_stop].parent;
    const Replay::LineEnd end{ply.position, tree[first_stop].parent, ply.number};
    if (const std::optional<Finding> finding = EndingCheck{record, end, first_stop}.run_for_variation())
      found.push_back(*finding);
  }
};

void check_announced_stones(const Record& record, Findings& findings) {
  const go::Game& game = record.go;
  if (game.announced_stones == 0 || record.info.result.winner == Winner::unknown) return;
  int moves = 0;
  int stones = 0;
  for (const NodeId id : main_line(game.tree)) {
    moves += game.tree[id].step.is_move() ? 1 : 0;
    stones += game.tree[id].step.move.action == go::Action::play ? 1 : 0;
  }
  // Servers differ on whether passes and handicap stones count, and slip by one or two.
  if (game.announced_stones > moves + game.handicap + 1 || game.announced_stones + 2 < stones)
    findings.add(counts_moves_wrongly, game.announcement, game.announced_stones, moves);
}

void check_half_point(const Record& record, Findings& findings) {
  const std::optional<double> lead = stated_lead(record.info.result);
  // Area scoring is often given in stones, or with a komi that stands for another.
  if (!lead || !record.info.komi || record.go.rules.scoring != go::Scoring::territory) return;
  // A komi of 0 may stand for none recorded, and a tie that is awarded is given as half a point.
  const double komi = *record.info.komi;
  if (std::abs(std::fmod(komi + *lead, 1)) == 0.5 && komi != 0 && std::abs(*lead) != 0.5)
    findings.add(half_point_is_off, span_of_result(record), stated_score(record.info.result),
                 fmt::format("{:g}", komi));
}

void check_result_mismatch(const Replay& game, Findings& findings) {
  // One fault draws one rule, the most specific.
  if (findings.has(&score_mismatch) || findings.has(&bad_declaration)) return;
  const Record& record = game.record();
  if (record.game == GameKind::go) {
    check_announced_stones(record, findings);
    return check_half_point(record, findings);
  }
  std::vector<Finding> found;
  const Replay::LineEnd& end = game.line_end();
  if (const std::optional<Finding> finding =
          game.is_main_line_legal() ? EndingCheck{record, end, record.shogi.tree[end.last_move].first_child}.run()
                                    : std::nullopt)
    found.push_back(*finding);
  if (VariationEndings endings{{}, record, found}; !record.shogi.tree.is_linear())
    for_each_position(record.shogi, endings);
  shogi::report_at_nodes(game, findings, std::move(found));
}

}  // namespace

const Rule result_mismatch{
    .id = "result-mismatch",
    .severity = Severity::warning,
    .games = Games::both,
    .summary = "The stated result contradicts the board or itself.",
    .explanation =
        "In shogi: a mate that is no mate, in any line; a repetition that is none; a win for the mated side; or a "
        "closing line or header with the wrong winner or number of moves. In a problem, it is mate if only useless "
        "interpositions remain. In Go: a margin that the komi cannot give under territory scoring, such as B+3 with "
        "6.5, or "
        "more or fewer moves than a GIB, NGF or UGF header announces.",
    .example = "1 ７六歩(77)\n2 投了\nまで1手で後手の勝ち",
    .advice = {"Look for lost moves at the end, then correct the result.",
               "終盤の手が抜けていないか確認してから、結果を直してください。"},
    .japanese = {"結果の矛盾", "書かれた結果が、盤面や棋譜自身と矛盾しています。",
                 "将棋では、詰んでいない詰み（変化を含む）、成立していない千日手、詰まされた側の勝ち、勝者や手数が違う"
                 "終局行やヘッダを指摘します。詰将棋は無駄合を除いて判定します。囲碁では、コミ6目半で黒3目勝ちのように"
                 "地の計算でありえない目数と、GIB、NGF、UGF のヘッダと合わない手数を指摘します。"},
    .diagram = Diagram::after_move,
    .check = check_result_mismatch,
};

}  // namespace kifu::rules
