#include "document/review_writer.hpp"

#include <gtest/gtest.h>

#include "analysis/review/problems.hpp"
#include "formats/format_table.hpp"

namespace kifu {
namespace {

using Plays = std::vector<std::string>;

class ReviewedCopy : public ::testing::Test {
 protected:
  static RawGame raw_of(std::string_view text) {
    const char* name = text.starts_with('(') ? "sgf" : "kif";
    return {.path = "a", .relative_name = "a.kifu", .bytes = text, .format = format_named(all_formats(), name)};
  }
  static ReviewWriter writer_for(std::string_view text) {
    return {target_for_review(raw_of(text), all_targets()), all_formats(), {}};
  }
  static AssessedGame held_by(std::string_view text) { return assessments_in(writer_for(text).read(text).replay); }

  /// The first move is a blunder.
  static std::vector<Assessment> assessments_for(std::string_view text) {
    if (text.starts_with('('))
      return {{{{{.win_per_cent = 200.0 / 3, .lead = 0.1 + 0.2}, {}, {"ee", "cc"}}, {{.lead = -5}, {}, {"cc"}}}, 10},
              {{{{.win_per_cent = 5, .lead = -20}}}, 10},
              {}};
    return {{{{{.centipawns = 40}, {}, {"2g2f", "8c8d"}}}, 100, 3}, {{{{}, -5}}, 100}, {}};
  }

  static Conversion copy_of(std::string_view text, std::string_view earlier = "", const char* engine = "My [engine]") {
    ReviewWriter writer = writer_for(text);
    const GameReview review = judge_moves(writer.read(text).replay, assessments_for(text));
    return writer.copy(raw_of(text), earlier, review, {engine, 10});
  }
  static std::string replaced(std::string text, std::string_view old, std::string_view with) {
    return text.replace(text.find(old), old.size(), with);
  }

  const std::string go_ = "(;GM[1]SZ[9]C[mine];B[aa]SBKV[12];W[gg])";
  const std::string shogi_ = "手合割：平手\n*#評価値=7\n1 ７六歩(77)\n*mine\n2 ３四歩(33)\n";
};

TEST_F(ReviewedCopy, GivesBackEveryDigit) {
  const AssessedGame held = held_by(copy_of(go_).bytes);
  EXPECT_EQ(held.reviewer, (Reviewer{"My [engine]", 10}));
  ASSERT_EQ(held.assessments.size(), 3U);
  EXPECT_EQ(held.assessments[0].continuations.at(0).value.lead, 0.1 + 0.2);
  EXPECT_EQ(held.assessments[0].continuations.at(1).line, Plays{"cc"});
  EXPECT_EQ(held.assessments[1].continuations.at(0).value.win_per_cent, 5);
  EXPECT_EQ(held_by(copy_of(shogi_).bytes).assessments.at(1).continuations.at(0).mate, -5);
}

TEST_F(ReviewedCopy, HasTheFormsOfOtherProgramsBesideTheirOwnValues) {
  for (const char* part : {"C[mine]", "SBKV[66.67]", "SBKV[12]", "BM[2]", "(;B[ee]TE[1]", "KTV[1.0]"})
    EXPECT_TRUE(contains(copy_of(go_).bytes, part)) << part;
  for (const char* part :
       {"*#評価値=7\n*#評価値=40\n*#読み筋=▲２六歩△８四歩", "*#詰み=後手勝ち:5手", "【大悪手】", "変化：1手"})
    EXPECT_TRUE(contains(copy_of(shogi_).bytes, part)) << part;
  const std::string copy = copy_of(shogi_).bytes;
  EXPECT_EQ(Evaluations{writer_for(copy).read(copy).record}.before(1).centipawns, 40);
}

TEST_F(ReviewedCopy, IsTheSameAfterASecondReview) {
  for (const std::string& game : {go_, shogi_}) {
    const std::string copy = copy_of(game).bytes;
    EXPECT_EQ(copy_of(copy).bytes, copy);
    EXPECT_EQ(copy_of(game, copy_of(game, "", "another").bytes).bytes, copy);
  }
}

TEST_F(ReviewedCopy, KeepsWhatAUserHasAddedToIt) {
  const std::string edited = replaced(copy_of(go_).bytes, "W[cc]", "W[cc]C[why?]");
  const std::string second = copy_of(go_, edited).bytes;
  EXPECT_TRUE(contains(second, "W[cc]C[why?]"));
  EXPECT_EQ(copy_of(go_, second).bytes, second);
  EXPECT_FALSE(copy_of(replaced(go_, "mine", "new"), edited).refusal.empty());
  EXPECT_TRUE(contains(copy_of(replaced(go_, "mine", "new"), copy_of(go_).bytes).bytes, "C[new]"));
}

TEST_F(ReviewedCopy, IsNoLongerOursWithAnotherKomiButKeepsKatrainsLines) {
  const AssessedGame held = held_by(replaced(copy_of(go_).bytes, "SZ[9]", "SZ[9]KM[7]"));
  EXPECT_EQ(held.reviewer, Reviewer{});
  EXPECT_EQ(held.assessments.at(0).continuations.at(0).line, (Plays{"ee", "cc"}));
}

TEST_F(ReviewedCopy, LinesOfOtherProgramsEndAtAnIllegalMove) {
  const auto line_after_first_move = [](const std::string& text) {
    return held_by(text).assessments.at(1).continuations.at(0).line;
  };
  for (const char* comment : {"*#評価値=5\n*#読み筋=△３四歩▲２二角成△同　銀▲１一飛",
                              "**解析 0 候補1 評価値 5 読み筋 △３四歩(33) ▲２二角成(88) △同　銀(31) ▲１一飛(28)"})
    EXPECT_EQ(line_after_first_move(fmt::format("手合割：平手\n1 ７六歩(77)\n{}\n", comment)),
              (Plays{"3c3d", "8h2b+", "3a2b"}));
  EXPECT_EQ(line_after_first_move("(;SZ[9];B[aa]LZ[0.7 40 9\nmove E5 visits 9 winrate 6000 pv E5 A9 C3])"),
            Plays{"ee"});
}

TEST_F(ReviewedCopy, AMistakeWithOneClearAnswerBecomesAProblem) {
  for (const std::string& text : {go_, shogi_}) {
    ReviewWriter writer = writer_for(text);
    const RawGame raw = raw_of(text);
    const Replay& game = writer.read_input(raw).replay;
    const GameReview review = judge_moves(game, assessments_for(text));
    shogi::MateSolver solver;
    std::string problem;
    for_each_standing(game, [&](const Standing& standing) {
      if (standing.moves_played > 0) return;
      // Of the shogi position, no second best move is known.
      EXPECT_EQ(has_one_clear_answer(review.moves[0], review, standing, solver), text == go_);
      problem = writer.problem(raw, review.moves[0], standing, Language::english).bytes;
    });
    EXPECT_TRUE(contains(problem, "From a, move 1")) << problem;
    EXPECT_TRUE(contains(problem, text == go_ ? "(;B[aa]BM[1]" : "変化：1手")) << problem;
  }
}

}  // namespace
}  // namespace kifu
