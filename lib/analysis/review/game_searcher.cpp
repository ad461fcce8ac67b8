#include "analysis/review/game_searcher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <string>

#include "base/hash.hpp"
#include "record/legal_line.hpp"

namespace kifu {
namespace {

/// Later positions seldom come again, and gain more from what the engine has learnt of their neighbours.
constexpr std::size_t shared_positions_in(GameKind game) { return game == GameKind::go ? 6 : 12; }

/// All but the moves and the stones that can change the value of a position.
std::string conditions_of(const Record& record) {
  if (record.game != GameKind::go) return {};
  const go::RuleSet& rules = record.go.rules;
  return fmt::format("{} {} {} {} {} {} {} {} {}", record.info.komi ? fmt::to_string(*record.info.komi) : "none",
                     record.go.handicap, fmt::underlying(rules.family), fmt::underlying(rules.scoring),
                     fmt::underlying(rules.tax), fmt::underlying(rules.handicap_bonus), fmt::underlying(rules.superko),
                     fmt::underlying(rules.suicide), fmt::underlying(rules.first_pass));
}

}  // namespace

GameSearcher::GameSearcher(const Replay& game, int candidates, const Assessor& assess, SharedOpenings& openings)
    : candidates_{candidates}, assess_{assess}, openings_{openings} {
  std::string line = conditions_of(game.record());
  for (const Turn& turn : LegalLine{game}) {
    ++positions_;
    if (opening_lines_.size() == shared_positions_in(game.record().game)) continue;
    line += fmt::format(" {} {}", turn.position(), fmt::underlying(turn.color));
    opening_lines_.push_back(hash_of(line));
    line += turn.play();
  }
}

std::vector<Assessment> GameSearcher::search(const std::set<std::size_t>& positions, std::uint64_t nodes) const {
  const auto search_of = [&](std::size_t position) { return Search{static_cast<int>(position), nodes, candidates_}; };
  std::vector<Assessment> assessments;
  std::vector<Search> later;
  for (const std::size_t position : positions) {
    if (position >= opening_lines_.size()) {
      later.push_back(search_of(position));
      continue;
    }
    // In a call of its own, so that the result owes nothing to the rest of this game.
    assessments.push_back(openings_.find_or_search({opening_lines_[position], nodes, candidates_}, [&] {
      const Search alone = search_of(position);
      return assess_({&alone, 1}).at(0);
    }));
  }
  if (later.empty()) return assessments;

  // Backwards, so that the engine already knows what came of a position.
  std::ranges::reverse(later);
  std::vector<Assessment> answers = assess_(later);
  answers.resize(later.size());
  std::ranges::reverse(answers);
  std::ranges::move(answers, std::back_inserter(assessments));
  return assessments;
}

}  // namespace kifu
