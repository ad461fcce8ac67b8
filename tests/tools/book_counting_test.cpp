#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "board/go/board.hpp"
#include "board/go/symmetry.hpp"
#include "board/shogi/handicap.hpp"
#include "board/shogi/legality.hpp"
#include "board/shogi/sfen.hpp"
#include "support/random.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

/// By colour and move: the games, the times, and the wins of the side that moves.
using PlainCounts = std::map<std::string, std::array<int, 3>>;
using PlainBook = std::map<std::string, PlainCounts>;

/// By `position`, which is empty in the rows of `--next`.
PlainBook counts_in(const Outcome& outcome) {
  PlainBook book;
  std::istringstream lines{outcome.out};
  for (std::string line; std::getline(lines, line);) {
    const nlohmann::json row = nlohmann::json::parse(line);
    if (row["color"].is_null()) continue;
    const auto color = row["color"].get<std::string>();
    const std::array<int, 3> counts{row["games"], row["times"], row[color + "_wins"]};
    EXPECT_TRUE(book[row.value("position", "")].emplace(color + ' ' + row["play"].get<std::string>(), counts).second)
        << line;
  }
  return book;
}

constexpr go::Size small_board{9, 9};

struct PlainGoGame {
  std::vector<go::Point> moves;
  /// Before each move.
  Strings positions;
  bool has_black_won;
};

/// Few points are played on, so that games meet, and stones are taken. None is taken next to the middle lines.
PlainGoGame random_corner_game(Random& random) {
  PlainGoGame game{.has_black_won = random.one_in(2)};
  go::Board board{small_board};
  for (int tries = 0; tries < 24; ++tries) {
    const auto line = [&random] { return random.pick(std::vector<std::uint8_t>{0, 0, 1, 7, 8, 8}); };
    const go::Point point{line(), line()};
    std::string position = board.rows();
    if (board.play(both_colors.at(game.moves.size() % 2), point, go::Suicide::forbidden) != go::Fault::none) continue;
    game.moves.push_back(point);
    game.positions.push_back(std::move(position));
  }
  return game;
}

std::string seen_as(const std::string& position, go::Symmetry symmetry, bool swaps, bool only_corner) {
  std::string seen = position;
  for (std::uint8_t index = 0; index < 81; ++index) {
    const go::Point from{static_cast<std::uint8_t>(index % 9), static_cast<std::uint8_t>(index / 9)};
    const go::Point to = symmetry(from, small_board);
    char sign = position[from.y * 10U + from.x];
    if (swaps && sign != '.') sign = sign == 'X' ? 'O' : 'X';
    seen[to.y * 10U + to.x] = only_corner && (to.x < 5 || to.y > 3) ? '.' : sign;
  }
  return seen;
}

/// Turns the position in every way, and names the move wherever it is the query.
std::set<std::string> names_of_move(const PlainGoGame& game, std::size_t move, const std::string& query,
                                    bool is_corner) {
  std::set<std::string> names;
  for (int way = 0; way < (is_corner ? 16 : 8); ++way) {
    const go::Point seen = go::Symmetry{way % 8}(game.moves[move], small_board);
    if ((!is_corner || (seen.x > 4 && seen.y < 4)) &&
        seen_as(game.positions[move], go::Symmetry{way % 8}, way >= 8, is_corner) == query)
      names.insert(((move % 2 == 0) == (way < 8) ? "black " : "white ") + to_sgf(seen));
  }
  return names;
}

PlainCounts plain_go_counts(const std::vector<PlainGoGame>& games, const std::string& query, bool is_corner) {
  PlainCounts counts;
  for (const PlainGoGame& game : games) {
    std::set<std::string> counted;
    std::set<int> places;
    // For Black's moves first, since a game that both sides have a move in counts for its Black.
    std::multimap<std::size_t, std::string> by_mover;
    for (std::size_t move = 0; move < game.moves.size(); ++move) {
      const go::Point point = game.moves[move];
      const std::set<std::string> names = names_of_move(game, move, query, is_corner);
      if (!names.empty() && places.insert(is_corner ? point.x / 5 * 2 + point.y / 5 : 0).second)
        by_mover.emplace(move % 2, *names.begin());
    }
    for (const auto& [mover, name] : by_mover) {
      auto& [game_count, times, wins] = counts[name];
      ++times;
      if (!counted.insert(name).second) continue;
      ++game_count;
      wins += game.has_black_won == (mover == 0) ? 1 : 0;
    }
  }
  return counts;
}

PlainBook at_least_two(PlainBook book) {
  for (auto& [position, counts] : book) std::erase_if(counts, [](const auto& each) { return each.second[0] < 2; });
  std::erase_if(book, [](const auto& each) { return each.second.empty(); });
  return book;
}

int times_in(const PlainBook& book) {
  int times = 0;
  for (const auto& [position, counts] : book) {
    for (const auto& [play, each] : counts) times += each[1];
  }
  return times;
}

class BookCounting : public Sandbox {
 protected:
  void check_go(bool is_corner, int depth) {
    Random random{is_corner ? 36U : 37U};
    std::vector<PlainGoGame> games;
    std::string text;
    for (int count = 0; count < 60; ++count) {
      PlainGoGame& game = games.emplace_back(random_corner_game(random));
      game.moves.resize(std::min(game.moves.size(), static_cast<std::size_t>(depth)));
      text += fmt::format("(;SZ[9]RE[{}+R]", game.has_black_won ? 'B' : 'W');
      for (std::size_t move = 0; move < game.moves.size(); ++move)
        text += fmt::format(";{}[{}]", "BW"[move % 2], to_sgf(game.moves[move]));
      text += ")\n";
    }
    write("games.sgf", text);
    const std::string command = fmt::format("kifu-book games.sgf --format jsonl {}", is_corner ? "--corner" : "");
    const PlainBook book = counts_in(run(command + " --min-games 1"));
    ASSERT_GT(book.size(), 15U);
    for (const auto& [position, counts] : book) {
      EXPECT_EQ(counts, plain_go_counts(games, position, is_corner)) << position;
      if (!random.one_in(is_corner ? 2 : 8)) continue;
      const std::string query =
          fmt::format("--position {} {}", position, is_corner ? "--region F9:J6 --swap-colors" : "");
      EXPECT_EQ(counts_in(run("kifu-find games.sgf --next --format jsonl " + query))[""], counts) << position;
    }
    // Without single games, a position may be shown in another orientation.
    const PlainBook common = counts_in(run(command));
    for (const auto& [position, counts] : common)
      EXPECT_EQ(counts, at_least_two({{"", plain_go_counts(games, position, is_corner)}})[""]) << position;
    EXPECT_EQ(times_in(common), times_in(at_least_two(book)));
    EXPECT_EQ(run(fmt::format("kifu-book games.sgf --format sgf --min-games 1 {} | kifu-lint --fail-on warning -",
                              is_corner ? "--corner" : ""))
                  .status,
              0);
  }
};

TEST_F(BookCounting, AgreesWithPlainCountingInCorners) { check_go(true, 24); }
TEST_F(BookCounting, AgreesWithPlainCountingOnTheWholeBoard) { check_go(false, 4); }

TEST_F(BookCounting, AgreesWithPlainCountingInShogi) {
  Random random{38};
  PlainBook plain;
  std::string text;
  for (int game = 0; game < 80; ++game) {
    shogi::Position position = shogi::even_start();
    std::set<std::string> seen;
    text += "position startpos moves";
    for (int ply = 0; ply < 8; ++ply) {
      // Rooks and edge pawns alone give many transpositions and returns.
      std::vector<shogi::Move> moves = legal_moves(position);
      std::erase_if(moves, [](shogi::Move move) {
        return move.kind == shogi::Kind::rook ? std::abs(move.to.file() - move.from.file()) > 1
                                              : move.kind != shogi::Kind::pawn || move.to.file() != 1;
      });
      const shogi::Move move = random.pick(moves);
      if (seen.insert(to_sfen(position)).second) {
        auto& counts = plain[to_sfen(position)][fmt::format("{} {}", name_of(position.to_move()), to_usi(move))];
        counts = {counts[0] + 1, counts[1] + 1, 0};
      }
      text += ' ' + to_usi(move);
      position.play(move);
    }
    text += '\n';
  }
  write("games.usi", text);
  EXPECT_EQ(counts_in(run("kifu-book games.usi --format jsonl --min-games 1")), plain);
  EXPECT_EQ(counts_in(run("kifu-book games.usi --format jsonl")), at_least_two(plain));
  for (const auto& [position, counts] : plain) {
    if (!random.one_in(8)) continue;
    EXPECT_EQ(counts_in(run(fmt::format("kifu-find games.usi --next --format jsonl --position '{}'", position)))[""],
              counts);
  }
  for (const std::string format : {"text", "jsonl", "db", "kifu"})
    EXPECT_EQ(run("sort games.usi | kifu-book -j 3 - --format " + format).out,
              run("kifu-book -j 1 games.usi --format " + format).out);
  EXPECT_EQ(run("kifu-book games.usi --format kifu --min-games 1 | kifu-lint --fail-on warning -").status, 0);
}

}  // namespace
}  // namespace kifu::testing
