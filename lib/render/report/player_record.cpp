#include "render/report/player_record.hpp"

#include "render/report/words.hpp"

namespace kifu {

std::vector<std::vector<std::string>> PlayerRecord::rows(Language language) const {
  const auto row = [language](const Words& name, std::int64_t games, std::int64_t won, std::int64_t lost,
                              std::int64_t drawn) {
    std::vector<std::string> cells{say_in(language, name)};
    for (const std::int64_t count : {games, won, lost, drawn, games - won - lost - drawn})
      cells.push_back(std::to_string(count));
    return cells;
  };
  const auto& [black, white] = by_side_;
  if (black.games + white.games == 0) return {};
  return {row(word::black, black.games, black.black_wins, black.white_wins, black.draws),
          row(word::white, white.games, white.white_wins, white.black_wins, white.draws),
          row({"Total", "合計"}, black.games + white.games, black.black_wins + white.white_wins,
              black.white_wins + white.black_wins, black.draws + white.draws)};
}

}  // namespace kifu
