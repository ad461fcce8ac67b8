#include <gtest/gtest.h>

#include <set>

#include "analysis/names/tagger.hpp"
#include "support/random.hpp"

namespace kifu::go {
namespace {

/// A position with its near miss, in rows with a space between. `#` is the edge; without one it lies mid-board.
///   `*` black's move     `X`, `O` stones     `Z` black's move before
///   `Y`, `Q` black and white stones that the near miss lacks     `x`, `o` stones that only it has     `+` its move
struct Drawn {
  std::string_view tag;
  std::string_view rows;
};

constexpr auto drawings = std::to_array<Drawn>({
    {"capture", ".X. XO* .Y."},
    {"ko-capture", ".XO. XO*O .XQ."},
    {"atari", ".X. YO*"},
    {"ladder", ".X... XO*.. X.... ..... ....o"},
    {"net", "X.* XO. .YX"},
    {"throw-in", ".Q. O*O"},
    {"connect", "XQ *Y"},
    {"tiger-mouth", "X.Y .*."},
    {"bamboo-joint", "XY .. *X"},
    {"empty-triangle", "Xo *X"},
    {"link-under", "X.O.Y .X*.. #####"},
    {"make-eye", "oX. X.* ###"},
    {"cut", "OOY .*O ..."},
    {"crosscut", "OXx *O."},
    {"hane", "OY *."},
    {"double-hane", ".OX OZ. *o."},
    {"wedge", "O*Q"},
    {"squeeze-in", "..... .Oo.. .*O.. X...."},
    {"attachment", "Ox *."},
    {"diagonal-attachment", "O. *. .Y"},
    {"clamp", "Y O *"},
    {"attach-across", "O.. *.Y .O."},
    {"attach-under", "+ O * . #"},
    {"push-through", "Q*O .X."},
    {"bump", "Q * X"},
    {"block", "X. *Q .. ##"},
    {"turn", "*O XY"},
    {"push", "*Q XO"},
    {"crawl", "#.*O+ #.XOx"},
    {"descent", "+ X * . #"},
    {"stand", "* X Q . #"},
    {"draw-back", "Y. .. *. XO"},
    {"line-up", "*. Xo"},
    {"stretch", "*. YO"},
    {"diagonal", "*o .X"},
    {"one-point-jump", "* o X"},
    {"two-point-jump", "* . o X"},
    {"knight-move", "*. .o .X"},
    {"large-knight-move", "*. .. o. .X"},
    {"elephant-step", "*.. .o. ..X"},
    {"slide", "X..Q ..*. .... ####"},
    {"monkey-jump", "X...Q ...*. #####"},
    {"peep", "OoO .*."},
    {"placement", ".OQO. ..... ..*.. #####"},
    {"shoulder-hit", "*.. .Oo ... ... ###"},
    {"press", ".*. O.. ..Y ... ... ###"},
    {"cap", "* . Q . . #"},
    {"reduction", "...*... ....... ....... O.....Q ....... ....... #######"},
    {"star-point", "#..+* #.... #.... #.... #####"},
    {"three-four-point", "#..*+ #.... #.... #.... #####"},
    {"corner-point", "#..*. #.... #...+ #.... #.... #.... #####"},
    {"three-three-invasion", "#...Q #..*. #.... #.... #####"},
    {"approach", "#...Q.. #.....* #...... #...... #######"},
    {"enclosure", "#..Y.. #....* #..... #..... ######"},
    {"pincer", "#...Y..... #.....O.*. #......... #......... ##########"},
    {"extension", "X..*. ...+. ..... #####"},
    {"invasion", "O..*..Q ....... ....... #######"},
    {"splitting-move", "O....*....Q ........... ........... ###########"},
    {"tengen", ".+. .*."},
    {"open-point", "*.x"},
    {"three-three-point", "#..+. #..*. #.... #.... #####"},
    {"five-three-point", "#...+* #..... #..... ######"},
    {"five-four-point", "#...+* #..... #..... #..... ######"},
    {"five-five-point", "#...+* #..... #..... #..... #..... ######"},
    {"taisha", "#..Y... #.....* #...O.. #...... #...... #######"},
    {"vital-point", "OOOOO O.*.Q #####"},
});

Naming play_and_name(TrackedBoard& position, Move move, const RecentMoves& recent) {
  const Board::Checkpoint before = position.board().checkpoint();
  EXPECT_EQ(play(position.board(), move, Suicide::forbidden), Fault::none);
  return Namer{}.name(position, move, recent, before);
}

Naming name_of_drawing(std::string_view rows, bool is_near_miss) {
  std::vector<std::string_view> lines;
  while (!rows.empty()) lines.push_back(take_field(rows, ' '));
  const bool has_bottom_edge = lines.back().find_first_not_of('#') == npos;
  const int left = lines.front().starts_with('#') ? -1 : 9 - static_cast<int>(lines.front().size()) / 2;
  const int top = has_bottom_edge ? 20 - static_cast<int>(lines.size()) : 8;
  TrackedBoard position;
  Board& board = position.board();
  const Board::Checkpoint empty = board.checkpoint();
  Move move{Action::play, Color::black};
  std::optional<Point> other_move;
  RecentMoves recent;
  const std::string_view black_signs = is_near_miss ? "XZx" : "XZY";
  const std::string_view white_signs = is_near_miss ? "Oo" : "OQ";
  for (std::size_t y = 0; y < lines.size(); ++y) {
    for (std::size_t x = 0; x < lines[y].size(); ++x) {
      const std::string_view sign = lines[y].substr(x, 1);
      if (sign == "#") continue;
      const Point point = Point::at(left + static_cast<int>(x), top + static_cast<int>(y)).value();
      if (contains(black_signs, sign)) board.set(point, Stone::black);
      if (contains(white_signs, sign)) board.set(point, Stone::white);
      if (sign == "*") move.point = point;
      if (sign == "+") other_move = point;
      if (sign == "Z") recent.by_mover = point;
    }
  }
  if (is_near_miss) move.point = other_move.value_or(move.point);
  position.catch_up(empty);
  return play_and_name(position, move, recent);
}

TEST(Shapes, EachTagNamesItsDiagramAndNotTheNearMiss) {
  std::set<std::string_view> drawn{"pass", "lives", "kills"};
  for (const auto& [id, rows] : drawings) {
    const Tag tag = tag_named(id)->tag;
    const Naming naming = name_of_drawing(rows, false);
    ASSERT_GT(naming.count, 0U) << id;
    const bool only_describes = tag == Tag::empty_triangle || tag == Tag::vital_point;
    EXPECT_EQ(info_of(only_describes ? naming.tags().back() : naming.shown()).id, id);
    const Naming miss = name_of_drawing(rows, true);
    EXPECT_TRUE(miss.count > 0 && !miss.set.has(tag)) << id;
    drawn.insert(id);
  }
  EXPECT_EQ(drawn.size(), all_tags().size());
}

/// Where two names fit, a stone or two decide.
TEST(Shapes, CloseCallsGoByTheStonesAround) {
  struct Call {
    std::string_view rows;
    std::string_view name;
    std::string_view without_y_and_q;
  };
  for (const auto& [rows, name, without] : std::to_array<Call>({
           {".O. XOY .*. .X.", "block", "bump"},
           {"..X. .*OQ ####", "block", "block"},
           {".Y.X. ..*O.", "tiger-mouth", "hane"},
           {"..Y .*O .X.", "block", "push"},
           {".*O QXO", "push-through", "push"},
           {"*. XQ .. .. ##", "stand", "line-up"},
           {"X...Q Y.*.. ..... #####", "one-point-jump", "knight-move"},
           {"Y.... ..... *..X. .O... ..... ..... #####", "one-point-jump", "press"},
           {"X.O.X .Y*.. #####", "link-under", "attach-under"},
           {"Y..*.O", "two-point-jump", "cap"},
           {"#...Y..O......... #......O.*.....O. #................ #................ #################", "pincer",
            "invasion"},
       })) {
    EXPECT_EQ(info_of(name_of_drawing(rows, false).name()).id, name) << rows;
    EXPECT_EQ(info_of(name_of_drawing(rows, true).name()).id, without) << rows;
  }
}

TEST(Shapes, ABendTowardTheEdgeIsADescentOnlyCloseToIt) {
  EXPECT_EQ(name_of_drawing("XX .* .. ##", false).name(), Tag::descent);
  EXPECT_EQ(name_of_drawing("XX .* .. .. ##", false).name(), Tag::turn);
}

TEST(Shapes, AnIronPillarIsAnEnclosureOnlyInTheCorner) {
  EXPECT_EQ(name_of_drawing("#...X #...* #.... #.... #####", false).name(), Tag::enclosure);
  EXPECT_EQ(name_of_drawing(".X. .*. ... ... ###", false).name(), Tag::line_up);
}

TEST(Shapes, AChaseAlongTheWholeFirstLineIsALadder) {
  EXPECT_EQ(name_of_drawing("#*. #O. ###", false).name(), Tag::ladder);
}

TEST(Shapes, AnEmptyTriangleIsNoFaultInALargerChainOrWithAnAtari) {
  EXPECT_TRUE(name_of_drawing("XX *.", false).set.has(Tag::empty_triangle));
  EXPECT_FALSE(name_of_drawing("XXX *..", false).set.has(Tag::empty_triangle));
  EXPECT_FALSE(name_of_drawing(".XXX XO*.", false).set.has(Tag::empty_triangle));
}

TEST(Shapes, OnlySomeEyeSpacesHaveAVitalPoint) {
  const auto is_vital = [](std::string_view rows) { return name_of_drawing(rows, false).set.has(Tag::vital_point); };
  EXPECT_TRUE(is_vital("XXXX. X..XX X.*.X #####"));
  EXPECT_FALSE(is_vital("XXXX X..X X.*X ####"));
  EXPECT_FALSE(is_vital("OOOOOO O.*..O ######"));
}

TEST(Shapes, APassIsOnlyAPass) {
  TrackedBoard position;
  EXPECT_EQ(play_and_name(position, {Action::pass}, {}).name(), Tag::pass);
  EXPECT_FALSE(play_and_name(position, {Action::play}, {}).set.has(Tag::pass));
}

TEST(Shapes, ARelationNamesEveryStoneThatItIsMeasuredFrom) {
  const Naming naming = name_of_drawing("X.*.X", false);
  EXPECT_EQ(naming.name(), Tag::one_point_jump);
  EXPECT_EQ(naming.anchors, (OffsetSet{{-2, 0}} | OffsetSet{{2, 0}}));
  EXPECT_EQ(naming.height, 9);
}

TEST(OffsetSet, IsASet) {
  const OffsetSet near = OffsetSet::square(1);
  EXPECT_EQ(near.size(), 9);
  const OffsetSet diagonal_offsets = OffsetSet{{-1, -1}} | OffsetSet{{1, -1}} | OffsetSet{{-1, 1}} | OffsetSet{{1, 1}};
  EXPECT_TRUE(near.includes(diagonal_offsets));
  EXPECT_EQ((near - diagonal_offsets).size(), 5);
  EXPECT_EQ(near & OffsetSet::square(3), near);
  EXPECT_FALSE(near.has({2, 0}));
}

/// Most moves are close to the one before, as in real games.
std::vector<Move> random_moves(Size size, testing::Random& random) {
  Board board{size};
  std::vector<Move> moves;
  Point last;
  for (int tries = 0; tries < 250; ++tries) {
    const Offset step{random.below(5) - 2, random.below(5) - 2};
    const Point point = random.one_in(5) ? Point::at(random.below(size.width), random.below(size.height)).value()
                                         : shifted(last, step, size).value_or(last);
    const Color color = moves.size() % 2 == 0 ? Color::black : Color::white;
    if (board.play(color, point, Suicide::forbidden) == Fault::none)
      moves.push_back({Action::play, color, last = point});
  }
  return moves;
}

std::vector<std::vector<Tag>> tags_of(const std::vector<Move>& moves, Size size, Symmetry symmetry, bool swaps_colors) {
  Game game;
  game.size = symmetry(size);
  NodeId node = root_node;
  for (const Move& move : moves) {
    node = game.tree.add(
        node, {{Action::play, swaps_colors ? opponent(move.color) : move.color, symmetry(move.point, size)}}, {});
  }
  std::vector<std::vector<Tag>> tags;
  Tagger{}.tag(game, [&](const TaggedMove& tagged) {
    EXPECT_NE(tagged.naming.name(), Tag::empty_triangle);
    tags.emplace_back(tagged.naming.tags().begin(), tagged.naming.tags().end());
  });
  return tags;
}

TEST(Shapes, AVariationIsNamedAsIfItWereTheOnlyLine) {
  const Size size{9, 9};
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    testing::Random random{seed};
    const std::vector<Move> first = random_moves(size, random);
    const std::vector<Move> second = random_moves(size, random);
    Game game;
    game.size = size;
    for (const std::vector<Move>& line : {first, second}) {
      NodeId node = root_node;
      for (const Move& move : line) node = game.tree.add(node, {move}, {});
    }
    std::vector<std::vector<Tag>> tags;
    Tagger{}.tag(game, [&](const TaggedMove& tagged) {
      if (tagged.variation == 1) tags.emplace_back(tagged.naming.tags().begin(), tagged.naming.tags().end());
    });
    EXPECT_EQ(tags, tags_of(second, size, Symmetry{0}, false)) << "seed " << seed;
  }
}

TEST(Shapes, NamingGoesOnAfterAnAllowedFoul) {
  Game game;
  for (const Point point : {Point{1, 0}, {0, 1}, {1, 2}}) game.add_setup(root_node, {point, point, Stone::black});
  for (const Point point : {Point{2, 0}, {1, 1}, {3, 1}, {2, 2}})
    game.add_setup(root_node, {point, point, Stone::white});
  const NodeId taken = game.tree.add(root_node, {{Action::play, Color::black, {2, 1}}}, {});
  const NodeId retaken = game.tree.add(taken, {{Action::play, Color::white, {1, 1}}}, {});
  game.tree.add(retaken, {{Action::play, Color::black, {15, 15}}}, {});
  const auto names = [&game] {
    std::vector<Tag> found;
    Tagger{}.tag(game, [&](const TaggedMove& tagged) { found.push_back(tagged.naming.name()); });
    return found;
  };
  EXPECT_EQ(names(), std::vector{Tag::ko_capture});
  game.allowed_fouls.emplace(retaken, Fault::ko);
  EXPECT_EQ(names(), (std::vector{Tag::ko_capture, Tag::ko_capture, Tag::star_point}));
}

TEST(Shapes, NamesDoNotChangeUnderSymmetryOrASwapOfColours) {
  const std::vector<Size> sizes{{19, 19}, {19, 19}, {13, 13}, {9, 9}, {15, 7}, {2, 3}, {largest_side, largest_side}};
  std::set<Tag> seen;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    testing::Random random{seed};
    const Size size = sizes[seed % sizes.size()];
    const std::vector<Move> moves = random_moves(size, random);
    const auto wanted = tags_of(moves, size, Symmetry{0}, false);
    ASSERT_EQ(wanted.size(), moves.size());
    for (const std::vector<Tag>& tags : wanted) seen.insert(tags.begin(), tags.end());
    for (int turn = 0; turn < Symmetry::count; ++turn) {
      ASSERT_EQ(tags_of(moves, size, Symmetry{turn}, turn == 0 || random.one_in(2)), wanted)
          << "seed " << seed << ", turn " << turn;
    }
  }
  EXPECT_GT(seen.size(), 50U);
}

}  // namespace
}  // namespace kifu::go
