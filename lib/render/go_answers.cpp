#include "render/go_answers.hpp"

#include <cmath>

#include "analysis/stated_result.hpp"
#include "record/rules/words.hpp"
#include "render/text_board.hpp"

namespace kifu {
namespace {

using go::LifeVerdict;

Phrase outcome_of(const LifeSolution& solution) {
  const go::LifeAnswer& answer = solution.answer;
  const Words side = msg::go_side(solution.to_move);
  const bool defends = solution.to_move == answer.defending;
  if (answer.verdict == LifeVerdict::unknown)
    return say(Wording<1>{"unknown after {} nodes", "{}ノードでは不明です"}, solution.nodes);
  if (answer.verdict == LifeVerdict::fails)
    return say(defends ? Wording<1>{"{} cannot live", "{}は生きられません"}
                       : Wording<1>{"{} cannot kill", "{}から殺すことはできません"},
               side);
  const go::Move first = answer.line.front();
  const Phrase where = first.action == go::Action::play
                           ? say(Wording<1>{"at {}", "{}に打って"}, to_label(first.point, solution.board.size()))
                           : say(Words{"without a move", "手を抜いても"});
  if (answer.verdict == LifeVerdict::ko) return say(Wording<2>{"{} gets a ko {}", "{}は{}コウにできます"}, side, where);
  if (answer.part)
    return say(Wording<3>{"{0} captures the stones on {2} by playing {1}", "{0}は{1}{2}の石を取れます"}, side, where,
               to_label(*answer.part, solution.board.size()));
  if (!defends) return say(Wording<2>{"{} kills {}", "{}は{}殺せます"}, side, where);
  return say(answer.is_seki ? Wording<2>{"{} lives in seki {}", "{}は{}セキで生きます"}
                            : Wording<2>{"{} lives {}", "{}は{}生きます"},
             side, where);
}

Phrase agreement_with_record(const LifeSolution& solution) {
  const go::LifeAnswer& answer = solution.answer;
  const bool agrees = !answer.line.empty() && answer.line[0].action == go::Action::play &&
                      std::ranges::count(solution.suggestions, answer.line[0].point) > 0;
  if (agrees) return say(Words{"this agrees with the record's solution", "棋譜の正解と一致します"});
  if (!answer.line.empty() && answer.line[0].action == go::Action::pass)
    return say(Wording<1>{"the record's solution starts at {}", "棋譜の正解は{}からです"},
               to_label(solution.suggestions.front(), solution.board.size()));
  return say(Wording<1>{"the record's solution starts at {}, which could not be confirmed",
                        "棋譜の正解は{}からですが、確認できませんでした"},
             to_label(solution.suggestions.front(), solution.board.size()));
}

/// The first nine moves by their numbers, and below them those that fall on another stone.
std::vector<std::string> numbered_figure(const go::Board& board, const std::vector<go::Move>& line,
                                         const Style& style) {
  GoSigns signs{go::Snapshot{board}};
  std::vector<Mark> corners;
  for_each_point(go::whole_board(board.size()), [&](go::Point point) {
    if (board.at(point) != go::Stone::none) corners.push_back({point.x, point.y});
  });
  Phrase notes;
  for (std::size_t index = 0; index < std::min<std::size_t>(line.size(), 9); ++index) {
    const go::Move move = line[index];
    const bool is_pass = move.action != go::Action::play;
    char& shown = signs.at(move.point);
    if (is_pass) {
      notes.append(msg::list_comma, say(Wording<1>{"{} elsewhere", "{}は手抜き"}, index + 1));
    } else if (shown == '.') {
      shown = static_cast<char>('1' + index);
    } else {
      notes.append(msg::list_comma, say(Wording<2>{"{} at {}", "{}は{}の所"}, index + 1,
                                        is_digit(shown) ? std::string{shown} : to_label(move.point, board.size())));
    }
  }
  std::vector<std::string> lines = draw_go_part(signs, corners, style);
  if (!notes.empty()) lines.push_back("    " + notes.in(style.language));
  return lines;
}

/// `W+1.5 to W+2.5`, with the smaller margin first.
Phrase range_of_results(double margin, const go::GameCount& count) {
  const double low = margin - count.may_fall;
  const double high = margin + count.may_rise;
  if (low == high) return score_of_lead(margin);
  return say({"{} to {}", "{}〜{}"}, score_of_lead(high < 0 ? high : low), score_of_lead(high < 0 ? low : high));
}

std::string sum_of(const go::GameCount& count, const go::WayToCount& way, Color side, double komi, Language language) {
  const std::size_t own = index_of(side);
  double total = way.is_by_area ? count.area[own] : count.territory[own] + count.prisoners[own];
  Phrase sum = way.is_by_area ? say(Wording<1>{"{} stones and territory", "石と地 {}"}, count.area[own])
                              : say(Wording<2>{"{} territory + {} prisoners", "地 {} + アゲハマ {}"},
                                    count.territory[own], count.prisoners[own]);
  if (side == Color::white && way.compensation != 0)
    sum.append(way.compensation > 0 ? Words{" + ", " + "} : Words{" - ", " - "},
               say(Wording<1>{"{} by the rules", "ルールによる補正 {}"}, std::abs(way.compensation)));
  if (side == Color::white && komi > 0) sum.append({" + ", " + "}, say({"{} komi", "コミ {}"}, komi));
  if (side == Color::white && komi < 0) sum.append({" - ", " - "}, say({"{} reverse komi", "逆コミ {}"}, -komi));
  if (side == Color::white) total += komi + way.compensation;
  return fmt::format("{}: {} = {}", msg::go_side(side).in(language), sum.in(language), total);
}

}  // namespace

Phrase verdict_in_words(const LifeSolution& solution) {
  const go::LifeAnswer& answer = solution.answer;
  Phrase title = outcome_of(solution);
  if (answer.moves.size() > 1) {
    Phrase others;
    for (const go::Point move : std::span{answer.moves}.subspan(1))
      others.append(msg::list_comma, verbatim(to_label(move, solution.board.size())));
    title.append(msg::next_clause, say({"also at {}", "{}でも成立します"}, others));
  }
  if (!solution.suggestions.empty()) title.append(msg::next_clause, agreement_with_record(solution));
  return title;
}

void add_life_answer(const AnswerSheet& sheet, const LifeSolution& solution) {
  const go::LifeAnswer& answer = solution.answer;
  if (sheet.format != RowFormat::text) {
    return sheet.add_row(verdict_keys, name_of(answer.verdict), solution.plays(), solution.nodes, sheet.variation,
                         go::sgf_points(answer.moves), answer.has_every_move);
  }
  sheet.add_title(verdict_in_words(solution));
  if (answer.line.empty()) return;
  sheet.add_lines(numbered_figure(solution.board, answer.line, sheet.style));
  sheet.out += '\n';
}

Phrase verdict_of_count(const Record& record, const go::GameCount& count) {
  const std::optional<double> margin = margin_of(record.go, count, record.info.komi);
  const Words certainty = count.is_sure ? Words{"sure", "確実"} : Words{"not sure", "不確実"};
  const Words no_margin =
      !ways_to_count(record.go, count.count).empty()
          ? Words{"no margin without a komi", "コミが不明なため目数差は出せません"}
          : Words{"no margin under these rules or after this setup", "このルールや配置では目数差は出せません"};
  Phrase title =
      say(Wording<2>{"{} ({})", "{}（{}）"}, margin ? range_of_results(*margin, count) : say(no_margin), certainty);
  if (stated_lead(record.info.result))
    title.append(msg::next_clause,
                 say(Wording<1>{"the record says {}", "棋譜の結果は{}です"}, stated_score(record.info.result)));
  return title;
}

std::vector<std::string> sums_of_count(const Record& record, const go::GameCount& count, Language language) {
  std::vector<std::string> lines;
  const std::vector<go::WayToCount> ways = ways_to_count(record.go, count.count);
  for (const Color side : both_colors) {
    if (!ways.empty()) lines.push_back(sum_of(count, ways.front(), side, record.info.komi.value_or(0), language));
  }
  return lines;
}

void add_count(const AnswerSheet& sheet, const go::GameCount& count) {
  const Record& record = sheet.game.record;
  const std::optional<double> margin = margin_of(record.go, count, record.info.komi);
  if (sheet.format != RowFormat::text) {
    return sheet.add_row(count_keys, go::sgf_points(count.dead), number_cell(margin), count.is_sure,
                         margin ? Cell{*margin - count.may_fall} : Cell{},
                         margin ? Cell{*margin + count.may_rise} : Cell{});
  }
  sheet.add_title(verdict_of_count(record, count));
  std::vector<std::string> lines = draw_go_board({record.go.size, count.marked_rows}, {}, Severity::note, sheet.style);
  lines.emplace_back(
      Words{"x and o are dead; + is black's territory, and - white's", "x と o は死石、+ は黒地、- は白地です"}.in(
          sheet.style.language));
  std::ranges::move(sums_of_count(record, count, sheet.style.language), std::back_inserter(lines));
  sheet.add_lines(lines);
  sheet.out += '\n';
}

}  // namespace kifu
