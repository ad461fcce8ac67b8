#include "render/report/review_sheet.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/mate/played_line.hpp"
#include "analysis/review/game_review.hpp"
#include "analysis/review/review_notes.hpp"
#include "record/legal_line.hpp"
#include "record/rules/words.hpp"
#include "render/game_words.hpp"
#include "render/line_words.hpp"
#include "render/report/words.hpp"
#include "render/svg/evaluation_graph.hpp"

namespace kifu {
namespace {

constexpr std::size_t most_listed_mistakes = 500;
constexpr std::size_t longest_better_line = 5;
constexpr std::array<std::string_view, 4> class_signs{"", "○", "◆", "✖"};

std::string cost_of_move(const JudgedMove& move, Language language) {
  if (move.points) return say_in(language, word::points_lost, *move.points);
  return fmt::format("{}% → {}%", move.before.value_or(0), move.after.value_or(0));
}

ReviewSheet::Mistake listed_mistake(const Record& record, const JudgedMove& move, const Turn& turn, shogi::Square last,
                                    Language language) {
  const auto in_words = [&](std::span<const std::string> line) {
    line = line.first(std::min(line.size(), longest_better_line));
    if (record.game == GameKind::shogi)
      return fmt::format("{}", fmt::join(shogi_line_words(turn.before, line, last), " "));
    return fmt::format("{}", fmt::join(go_line_words(record.go.size, line, language), " "));
  };
  const auto grade = static_cast<std::size_t>(move.grade);
  std::string played = record.game == GameKind::go
                           ? fmt::format("{} {}", msg::go_side(move.color).in(language), in_words({&move.play, 1}))
                           : in_ki2(turn.before, std::span{&turn.move, 1}, last).front();
  return {.number = move.number,
          .played = std::move(played),
          .class_id = name_of(move.grade),
          .class_name = word::move_classes.at(grade).in(language),
          .sign = class_signs.at(grade),
          .cost = cost_of_move(move, language),
          .better = in_words(move.line)};
}

/// It shows the chance to win, or the lead where more positions have that.
EvaluationGraph graph_of_values(const Record& record, std::span<const Assessment> assessments, Language language) {
  std::vector<std::optional<double>> chances(assessments.size());
  std::vector<std::optional<double>> leads(assessments.size());
  double reach = 10;
  for (std::size_t at = 0; at < assessments.size(); ++at) {
    if (assessments[at].continuations.empty()) continue;
    const Continuation& best = assessments[at].continuations.front();
    if (const std::optional<double> chance = chance_to_win(best)) chances[at] = *chance / 50 - 1;
    leads[at] = best.value.lead;
    reach = std::max(reach, std::ceil(std::abs(best.value.lead.value_or(0)) / 10) * 10);
  }
  const auto gaps_in = [](const auto& values) { return std::ranges::count(values, std::optional<double>{}); };
  const bool shows_lead = gaps_in(leads) < gaps_in(chances);
  for (std::optional<double>& lead : leads) {
    if (lead) *lead /= reach;
  }
  const auto label_of = [&](Color side) {
    return fmt::format("{} {}", side_in(record, side).in(language), shows_lead ? fmt::format("+{}", reach) : "100%");
  };
  return {.heights = std::move(shows_lead ? leads : chances),
          .title = say_in(language, shows_lead ? word::lead_graph : word::chance_graph),
          .top_label = label_of(Color::black),
          .bottom_label = label_of(Color::white)};
}

}  // namespace

ReviewSheet review_sheet(const Replay& game, std::span<const std::string> steps, Language language) {
  std::vector<Assessment> assessments = assessments_in(game).assessments;
  if (std::ranges::all_of(assessments, [](const Assessment& each) { return each.continuations.empty(); })) return {};
  GameReview review = judge_moves(game, std::move(assessments));
  if (review.moves.empty()) return {};
  review.assessments.resize(review.moves.size() + 1);
  EvaluationGraph graph = graph_of_values(game.record(), review.assessments, language);
  if (std::ranges::none_of(graph.heights, [](const auto& height) { return height.has_value(); })) return {};

  ReviewSheet sheet{.caption = graph.title, .moves = static_cast<int>(review.moves.size())};
  std::size_t left_out = 0;
  shogi::Square last;
  for (const Turn& turn : LegalLine{game}) {
    const auto number = static_cast<std::size_t>(turn.number);
    const JudgedMove& move = review.moves.at(number - 1);
    const shogi::Square previous = std::exchange(last, turn.move.to);
    if (move.grade == MoveClass::sound) continue;
    if (sheet.mistakes.size() == most_listed_mistakes) {
      ++left_out;
      continue;
    }
    auto& mistake = sheet.mistakes.emplace_back(listed_mistake(game.record(), move, turn, previous, language));
    if (move.node < steps.size()) mistake.step = steps[move.node];
    graph.marks.push_back({number, mistake.class_id, mistake.sign,
                           fmt::format("{} {}: {}, {}", number, mistake.played, mistake.class_name, mistake.cost)});
  }
  sheet.graph = graph.svg();
  const auto judged = std::ranges::count_if(review.moves, &JudgedMove::is_evaluated);
  if (left_out > 0) {
    sheet.remark = say_in(language, word::and_more, left_out);
  } else if (judged < sheet.moves) {
    sheet.remark = say_in(language, word::partly_judged, judged, sheet.moves);
  } else if (sheet.mistakes.empty()) {
    sheet.remark = say_in(language, word::no_mistakes);
  }
  return sheet;
}

}  // namespace kifu
