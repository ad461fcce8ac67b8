#include "analysis/search/search.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "board/shogi/legality.hpp"
#include "board/shogi/notation.hpp"
#include "board/shogi/sfen.hpp"
#include "support/random.hpp"

namespace kifu::testing {
namespace {

using Rows = std::vector<std::string>;
/// The variation and the move.
using Where = std::optional<std::pair<int, int>>;

Where where_of(const SearchResult& result) {
  return result.hit ? Where{{result.hit->variation, result.hit->move}} : Where{};
}

Rows split_rows(std::string_view text) {
  Rows rows;
  while (!text.empty()) rows.emplace_back(take_field(text, '/'));
  return rows;
}

Rows transposed(const Rows& rows) {
  Rows other(rows[0].size());
  for (const std::string& row : rows) {
    for (std::size_t x = 0; x < row.size(); ++x) other[x] += row[x];
  }
  return other;
}

bool fits(char sign, char point, bool swaps) {
  if (swaps && (point == 'X' || point == 'O')) point = point == 'X' ? 'O' : 'X';
  if (sign == '#' || point == '#') return sign == point;
  return sign == '?' || to_upper(sign) == point || (is_lower(sign) && point == '.');
}

bool lies_at(const Rows& pattern, const Rows& board, int left, int top, bool swaps) {
  for (std::size_t row = 0; row < pattern.size(); ++row) {
    for (std::size_t column = 0; column < pattern[0].size(); ++column) {
      const std::size_t x = column + static_cast<std::size_t>(left);
      const std::size_t y = row + static_cast<std::size_t>(top);
      if (!fits(pattern[row][column], y < board.size() && x < board[0].size() ? board[y][x] : '#', swaps)) return false;
    }
  }
  return true;
}

bool lies_anywhere(Rows pattern, const Rows& board, bool swaps_too) {
  for (int turn = 0; turn < 8; ++turn) {
    for (int top = -1; top < std::ssize(board); ++top) {
      for (int left = -1; left < std::ssize(board[0]); ++left) {
        if (lies_at(pattern, board, left, top, false) || (swaps_too && lies_at(pattern, board, left, top, true)))
          return true;
      }
    }
    if (turn % 2 == 0) std::ranges::reverse(pattern);
    if (turn % 2 == 1) pattern = transposed(pattern);
  }
  return false;
}

struct Standing {
  std::pair<int, int> where;
  std::string position;
};

std::vector<Standing> positions_of(const go::Game& game) {
  struct Collector : go::Visitor {
    std::vector<Standing> all;
    bool at_node(const go::Ply& ply) {
      if (ply.node == root_node || ply.step.setup_count > 0)
        all.push_back({{ply.variation, ply.number - (ply.step.is_move() ? 1 : 0)}, ply.board.rows()});
      return true;
    }
    void after_move(const go::Ply& ply) { all.push_back({{ply.variation, ply.number}, ply.board.rows()}); }
  } collector;
  go::Board board;
  for_each_position(game, board, collector);
  return collector.all;
}

go::Point any_point(Random& random, go::Size size) {
  return {static_cast<std::uint8_t>(random.below(size.width)), static_cast<std::uint8_t>(random.below(size.height))};
}

/// Small boards, so that there are many captures.
go::Game random_go_tree(Random& random) {
  go::Game game{.size = {3 + random.below(4), 3 + random.below(4)}};
  game.rules.suicide = go::Suicide::allowed;
  std::vector<go::Board> boards{go::Board{game.size}};
  for (int tries = 0; tries < 50; ++tries) {
    const NodeId parent =
        random.one_in(12) ? static_cast<NodeId>(random.below(static_cast<int>(boards.size()))) : game.tree.size() - 1;
    go::Board board = boards[parent];
    const go::Point point = any_point(random, game.size);
    const go::Setup setup{point, point, static_cast<go::Stone>(random.below(3))};
    const bool has_setup = random.one_in(10) && apply(setup, board);
    const go::Move move{has_setup && random.one_in(2) ? go::Action::none : go::Action::play,
                        random.one_in(2) ? Color::black : Color::white, any_point(random, game.size)};
    if (play(board, move, game.rules.suicide) != go::Fault::none) continue;
    const NodeId node = game.tree.add(parent, {move}, {});
    if (has_setup) game.add_setup(node, setup);
    boards.push_back(board);
  }
  return game;
}

go::SearchPattern random_query(Random& random, const std::string& position, go::Size size) {
  go::SearchPattern whole = go::SearchPattern::of_position(position);
  if (random.one_in(4)) return whole;
  go::SearchPattern part = whole.region(to_sgf(any_point(random, size)) + ':' + to_sgf(any_point(random, size)));
  if (random.one_in(3)) return part;
  std::string text;
  for (const std::string& row : part.rows) {
    for (const char sign : row) text += sign != '#' && random.one_in(4) ? "?xoX"[random.below(4)] : sign;
    text += '/';
  }
  return go::SearchPattern::parse(text);
}

TEST(Search, AgreesWithAPlainSearchInGo) {
  Random random{17};
  int hits = 0;
  int misses = 0;
  go::Game earlier = random_go_tree(random);
  for (int round = 0; round < 400; ++round) {
    const go::Game game = random_go_tree(random);
    const go::SearchPattern pattern = random_query(random, random.pick(positions_of(game)).position, game.size);
    const SearchOptions options{random.one_in(2), random.one_in(2)};
    go::PatternSearch search{pattern, options};
    for (const go::Game* each : {&game, static_cast<const go::Game*>(&earlier)}) {
      const std::vector<Standing> all = positions_of(*each);
      const auto first = std::ranges::find_if(all, [&](const Standing& standing) {
        return (standing.where.first == 0 || options.follows_variations) &&
               lies_anywhere(pattern.rows, split_rows(standing.position), options.swaps_colors);
      });
      ASSERT_EQ(where_of(search.find(*each)), first == all.end() ? Where{} : first->where) << "round " << round;
      ++(first == all.end() ? misses : hits);
    }
    earlier = game;
  }
  EXPECT_GT(std::min(hits, misses), 150);
}

/// The board of an SFEN as 81 words, in the order of a diagram.
Rows squares_of(const shogi::Position& position) {
  Rows squares;
  for (const shogi::Square square : shogi::all_squares) {
    const shogi::Piece piece = position.at(square);
    const std::string name{piece.empty() ? "" : names_of(piece.kind()).sfen};
    squares.push_back(piece.belongs_to(Color::white) ? lowered(name) : name);
  }
  return squares;
}

TEST(Search, AgreesWithAPlainSearchInShogi) {
  Random random{18};
  for (int round = 0; round < 60; ++round) {
    shogi::Game game;
    std::vector<shogi::Position> line{game.start};
    for (int ply = 0; ply < 40 && !legal_moves(line.back()).empty(); ++ply) {
      const shogi::Move move = random.pick(legal_moves(line.back()));
      game.tree.add(game.tree.size() - 1,
                    {{move.from,
                      move.to,
                      move.kind,
                      move.promotes ? shogi::Promotion::promotes : shogi::Promotion::unstated,
                      {},
                      {},
                      move.is_drop()}},
                    {});
      line.push_back(line.back());
      line.back().play(move);
    }
    const auto first_with = [&line](const auto& matches) {
      return Where{{0, static_cast<int>(std::ranges::find_if(line, matches) - line.begin())}};
    };
    const auto found = [&game](const shogi::PositionQuery& query, bool swaps) {
      return where_of(shogi::PositionSearch{query, {false, swaps}}.find(game));
    };
    const shogi::Position target = random.pick(line);
    const shogi::PositionQuery whole = shogi::PositionQuery::of_sfen(to_sfen(target));
    EXPECT_EQ(found(whole, false),
              first_with([&](const shogi::Position& each) { return to_sfen(each) == to_sfen(target); }));
    EXPECT_EQ(found(whole.swapped(), true), found(whole, true));
    const Rows squares = squares_of(target);
    std::vector<std::size_t> chosen;
    std::string pieces;
    for (std::size_t index = 0; index < squares.size(); ++index) {
      if (squares[index].empty() || (!chosen.empty() && !random.one_in(5))) continue;
      chosen.push_back(index);
      pieces += fmt::format("{}{}{} ", squares[index], 9 - index % 9, static_cast<char>('a' + index / 9));
    }
    EXPECT_EQ(found(shogi::PositionQuery::of_pieces(pieces), false), first_with([&](const shogi::Position& each) {
                const Rows standing = squares_of(each);
                return std::ranges::all_of(chosen,
                                           [&](std::size_t index) { return standing[index] == squares[index]; });
              }))
        << pieces;
  }
}

}  // namespace

}  // namespace kifu::testing
