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

void add_mate_answer(const AnswerSheet& sheet, const shogi::PlayedLine& line, std::size_t index, Color attacker,
                     const shogi::MateAnswer& answer, std::uint64_t nodes, bool length_is_open) {
  using shogi::MateVerdict;
  if (sheet.format != RowFormat::text) {
    return sheet.add_row(verdict_keys, name_of(length_is_open ? MateVerdict::unknown : answer.verdict),
                         length_is_open ? std::vector<std::string>{} : in_usi(answer.line), nodes, sheet.variation,
                         Cell{}, std::optional<bool>{});
  }
  const Words side = msg::shogi_side(attacker);
  if (answer.verdict == MateVerdict::no_mate)
    return sheet.add_title(say(Wording<1>{"{} has no mate by checks", "{}に王手の連続での詰みはありません"}, side));
  if (answer.verdict == MateVerdict::unknown)
    return sheet.add_title(say(Wording<1>{"unknown after {} nodes; a larger --nodes may decide it",
                                          "{}ノードでは不明です。--nodes を大きくすると判定できるかもしれません"},
                               nodes));
  Phrase title = say(Wording<2>{"{} has {}", "{}に{}があります"}, side,
                     rules::length_of({index, answer.line, answer.is_shortest}));
  if (length_is_open)
    title.append(msg::next_clause, say(Words{"the shortest needs a larger --nodes",
                                             "最短手順を求めるには --nodes を大きくしてください"}));
  sheet.add_title(title);
  if (!answer.line.empty()) add_mate_figure(sheet, line, index, answer.line);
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
