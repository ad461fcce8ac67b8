#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "base/gzip.hpp"
#include "document/game_reader.hpp"
#include "formats/format_table.hpp"
#include "record/headers/evaluations.hpp"
#include "record/headers/move_times.hpp"
#include "record/headers/overtime.hpp"
#include "record/nodes.hpp"

namespace kifu {
namespace {

using Spellings = std::vector<std::pair<std::string, std::string>>;

std::string shown(std::optional<double> value) { return value ? fmt::format("{}", *value) : "-"; }

/// What `describe(view, node)` says of each move, in the order of the text.
template <typename View>
std::string for_each_move(std::string_view name, const std::string& text, auto describe) {
  RawGame raw;
  raw.bytes = text;
  raw.format = format_of_extension(all_formats(), name);
  GameReader reader;
  const LoadedGame game = reader.read(raw);
  const View view{game.record};
  const Nodes nodes{game.record};
  std::vector<std::string> words;
  for (NodeId id = root_node; id < nodes.size(); ++id) {
    if (nodes[id].is_move()) words.push_back(describe(view, id));
  }
  return fmt::to_string(fmt::join(words, " "));
}

std::string evaluations_in(std::string_view name, const std::string& text) {
  return for_each_move<Evaluations>(name, text, [](const Evaluations& evaluations, NodeId node) {
    const Evaluation value = evaluations.before(node);
    return shown(value.as_number()) + (value.lead ? '/' + shown(value.lead) : "");
  });
}

/// A chance of 0.571 and a lead of -2.25, as KaTrain packs them.
constexpr std::string_view packed_analysis =
    "H4sIAAAAAAACA6tWys0vSy1Wsqqu1VEqys8vAbKUyjPzihJLUpWsDPRMzQ11lIqT84tSfVITU5SsdI30jExrawF+eD65NwAAAA==";

TEST(Evaluations, OfShogiPrograms) {
  for (const auto& [comments, wanted] :
       Spellings{{"** 113 -3334FU", "113 -"},
                 {"**評価値=-35", "-35 -"},
                 {"*#評価値=-35", "- -35"},
                 {"**評価値=1,234", "- -"},
                 {"*#詰み=後手勝ち:5手", "- -30000"},
                 {"**対局 深さ 2 評価値 7 読み筋", "7 -"},
                 {"**解析 0 候補1 評価値 +詰 3", "- 30000"},
                 {"** Engine e 候補1 評価値 -52\n** Engine e 候補2 評価値 -90", "- -52"},
                 {"** Engine e 候補2 評価値 -90", "- -"},
                 {"*#形勢[-61]△３四歩", "- -61"},
                 {"*#推奨手[17]\n*#指し手[+81]", "- 81"},
                 {"*#形勢[互角]", "- -"},
                 {"*ここで評価値 50", "- -"}})
    EXPECT_EQ(evaluations_in("a.kifu", "1 ７六歩(77)\n" + comments + "\n2 ３四歩(33)\n"), wanted) << comments;
}

TEST(Evaluations, OfGoPrograms) {
  const std::string packed = fmt::format("KT[][][{}]", packed_analysis);
  for (const auto& [properties, wanted] : Spellings{{"SBKV[54.3]SBKS[-1.5]", "- 54.3/-1.5"},
                                                    {"SBKS[2]", "- -/2"},
                                                    {"SBKV[101]", "- -"},
                                                    {"SBKV[40];C[a node without a move]", "- 40"},
                                                    {"SBKV[40];AB[aa]", "- -"},
                                                    {"LZ[0.7.4 83,5 1.2k\nmove D4]", "- 83.5"},
                                                    {"LZ[0.7.4 50.0 0\n]", "- -"},
                                                    {"C[0.43 0.57 0.00 -1.3 v=600]", "57/1.3 -"},
                                                    {"C[0.99 0.01 0.00 0.0 v=30 result=W+R]", "1/0 -"},
                                                    {"C[1 2 3 4]", "- -"},
                                                    {"C[Move 1\nScore: W+13.9\nWin rate: W 82.1%\n]", "- 17.9/-13.9"},
                                                    {"C[Score: B+0.5\r\nWin rate: B 51.0%]", "- 51/0.5"},
                                                    {"C[Score: B+3.5]", "- -"},
                                                    {packed, "- 57.1/-2.25"},
                                                    {"C[Score: W+2.2\nWin rate: B 57.0%]" + packed, "- 57.1/-2.25"},
                                                    {"KT[][][H4sI]", "- -"}})
    EXPECT_EQ(evaluations_in("a.sgf", "(;SZ[9];B[ee]" + properties + ";W[cc])"), wanted) << properties;
}

TEST(Evaluations, PackedTextIsBoundedAndChecked) {
  EXPECT_EQ(gunzipped_base64(packed_analysis, 55).size(), 55U);
  EXPECT_EQ(gunzipped_base64(packed_analysis, 54), "");
  EXPECT_EQ(gunzipped_base64(packed_analysis.substr(0, packed_analysis.size() - 8), 1000), "");
  EXPECT_EQ(gunzipped_base64("", 1000), "");
}

TEST(Overtime, ReadsTheSpellingsOfServers) {
  using enum Overtime::Kind;
  for (const auto& [text, kind, count, seconds] : {std::tuple{"5x30 byo-yomi", periods, 5, 30},
                                                   {"byo-yomi 3 * 1 min", periods, 3, 60},
                                                   {"20 simple", periods, 1, 20},
                                                   {"25/600 Canadian", stones, 25, 600},
                                                   {"10 fischer", increment, 1, 10},
                                                   {"Fischer 300+5", increment, 1, 5},
                                                   {"1 day fischer", increment, 1, 86'400},
                                                   {"none", unknown, 0, 0}}) {
    const Overtime read = parse_overtime(text);
    EXPECT_EQ(std::tuple(read.kind, read.count, read.seconds), std::tuple(kind, count, seconds)) << text;
  }
}

TEST(MoveTimes, ComeFromTheTimeLeftInGo) {
  for (const auto& [game, wanted] :
       Spellings{{"TM[60];B[]BL[58.9];W[]WL[50];B[]BL[55.];W[];B[]BL[55];W[]WL[40]", "1.1 10 3.9 - 0 -"},
                 {";B[]BL[58];B[]BL[50]", "- 8"},
                 {"BL[90];B[]BL[80]WL[90];W[]BL[80]WL[85]", "10 5"},
                 {"TM[60];B[]BL[50](;B[]BL[45])(;B[]BL[30])", "10 5 20"},
                 {"TM[60]OT[10 fischer];B[]BL[67];B[]BL[57];B[]BL[66];B[]BL[66]", "3 20 1 -"},
                 {"TM[600]OT[Fischer 10, max 600];B[]BL[590]", "-"},
                 {"TM[60];B[]BL[67];B[]BL[57];B[]BL[66]", "- - -"},
                 {"TM[60]OT[3x30 byo-yomi];B[]BL[40];B[]BL[30]OB[3];B[]BL[30]OB[3];B[]BL[30]OB[2]", "20 - - -"},
                 {"TM[60]OT[3x30 byo-yomi];B[]BL[40]OB[3];B[]BL[5]OB[3];B[]BL[20]OB[3];B[]BL[18]OB[2]", "20 35 15 42"},
                 {"TM[10]OT[3/60 Canadian];B[]BL[4];B[]BL[58]OB[2];B[]BL[50]OB[1];B[]BL[60]OB[3];B[]BL[53]OB[2]",
                  "6 6 8 - 7"},
                 {"TM[60];B[]BL[50];B[]BL[30]OB[5];B[]BL[30]OB[4];B[]BL[21]OB[3]", "10 - - 9"},
                 {"TM[0];B[]BL[0];B[]BL[0]", "- -"}}) {
    const auto describe = [](const MoveTimes& times, NodeId node) { return shown(times.seconds_at(node)); };
    EXPECT_EQ(for_each_move<MoveTimes>("a.sgf", "(;SZ[9]" + game + ")", describe), wanted) << game;
  }
}

}  // namespace
}  // namespace kifu
