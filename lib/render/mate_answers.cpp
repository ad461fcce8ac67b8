#include "render/mate_answers.hpp"

#include "analysis/rules/search_findings.hpp"
#include "board/shogi/sfen.hpp"
#include "record/rules/shogi_words.hpp"
#include "render/text_board.hpp"

namespace kifu {
namespace {

std::vector<std::string> in_usi(const std::vector<shogi::Move>& moves) {
  std::vector<std::string> texts(moves.size());
  std::ranges::transform(moves, texts.begin(), shogi::to_usi);
  return texts;
}

/// The board with the first move marked, and the moves below it.
void add_mate_figure(const AnswerSheet& sheet, const shogi::PlayedLine& line, std::size_t index,
                     const std::vector<shogi::Move>& moves) {
  constexpr std::size_t moves_a_line = 8;
  const std::vector<Mark> marks = shogi::with_marks({}, {moves.front().from, moves.front().to}).marks;
  std::vector<std::string> lines =
      draw_position(AnyPosition{line.positions[index]}, marks, Severity::note, sheet.style);
  const std::vector<std::string> texts =
      in_ki2(line.positions[index], moves, index > 0 ? line.moves[index - 1].to : shogi::Square{});
  for (std::size_t count = 0; count < texts.size(); ++count)
    (count % moves_a_line == 0 ? lines.emplace_back() : lines.back() += ' ') += texts[count];
  sheet.add_lines(lines);
  sheet.out += '\n';
}

}  // namespace

Phrase verdict_in_words(const MateSolution& solution) {
  const shogi::MateAnswer& answer = solution.answer;
  const Words side = msg::shogi_side(solution.attacker);
  if (answer.verdict == shogi::MateVerdict::no_mate)
    return say({"{} has no mate by checks", "{}に王手の連続での詰みはありません"}, side);
  if (answer.verdict == shogi::MateVerdict::unknown)
    return say({"unknown after {} nodes", "{}ノードでは不明です"}, solution.nodes);
  return say({"{} has {}", "{}に{}があります"}, side,
             rules::length_of({solution.index, answer.line, answer.is_shortest}));
}

void add_mate_answer(const AnswerSheet& sheet, const MateSolution& solution) {
  if (sheet.format != RowFormat::text) {
    return sheet.add_row(verdict_keys, name_of(solution.verdict()), solution.plays(), solution.nodes, sheet.variation,
                         Cell{}, std::optional<bool>{});
  }
  Phrase title = verdict_in_words(solution);
  if (solution.answer.verdict == shogi::MateVerdict::unknown)
    title.append(msg::next_clause,
                 {"a larger --nodes may decide it", "--nodes を大きくすると判定できるかもしれません"});
  if (solution.length_is_open)
    title.append(msg::next_clause,
                 {"the shortest needs a larger --nodes", "最短手順を求めるには --nodes を大きくしてください"});
  sheet.add_title(title);
  if (!solution.answer.line.empty()) add_mate_figure(sheet, solution.line, solution.index, solution.answer.line);
}

void add_missed_mate(const AnswerSheet& sheet, const shogi::PlayedLine& line, const shogi::Discovery& mate) {
  const Color side = line.positions[mate.index].to_move();
  const bool has_moved = mate.index < line.moves.size();
  if (sheet.format != RowFormat::text) {
    return sheet.add_row(missed_keys, mate.index + 1, name_of(side), in_usi(mate.line),
                         has_moved ? to_usi(line.moves[mate.index]) : "resign", to_sfen(line.positions[mate.index]));
  }
  const Phrase deed = has_moved
                          ? say(Wording<1>{"played {}", "{}と指し"},
                                rules::line_from_turn(line, mate.index, std::span{line.moves}.subspan(mate.index, 1)))
                          : say(Words{"resigned", "投了し"});
  const std::string_view name = sheet.game.record.info.player(side).text;
  sheet.add_title(say(Wording<5>{"at move {}, {}{} {}, and missed {}", "{}手目、{}{}は{}、{}を逃しました"},
                      mate.index + 1, msg::shogi_side(side), name.empty() ? "" : fmt::format(" ({})", name), deed,
                      rules::length_of(mate)));
  add_mate_figure(sheet, line, mate.index, mate.line);
}

}  // namespace kifu
