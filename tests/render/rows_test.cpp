#include "render/rows.hpp"

#include <gtest/gtest.h>

#include <array>
#include <optional>

namespace kifu {
namespace {

std::string table_in(RowFormat format) {
  constexpr std::array<std::string_view, 5> keys{"name", "moves", "komi", "tags", "sure"};
  const RowLayout layout{format, keys, true};
  const RawGame game{.path = "a,b.sgf", .index = 2};
  std::string out = layout.header();
  RowWriter rows{out, layout, &game};
  rows.add("=ann", -3, std::optional{6.5}, std::array<std::string_view, 2>{"x", "y"}, true);
  rows.add(Cell{}, 0U, std::optional<double>{}, std::vector<std::string>{}, false);
  return out;
}

TEST(RowWriter, TextNamesTheGame) {
  EXPECT_EQ(table_in(RowFormat::text),
            "game\tname\tmoves\tkomi\ttags\tsure\n"
            "a,b.sgf#2\t=ann\t-3\t6.5\tx y\ttrue\n"
            "a,b.sgf#2\t\t0\t\t\tfalse\n");
}

TEST(RowWriter, CsvQuotesTextsAndLeavesNumbers) {
  EXPECT_EQ(table_in(RowFormat::csv),
            "path,index,name,moves,komi,tags,sure\n"
            "\"a,b.sgf\",2,'=ann,-3,6.5,x y,true\n"
            "\"a,b.sgf\",2,,0,,,false\n");
}

TEST(RowWriter, JsonKeepsTheTypes) {
  EXPECT_EQ(table_in(RowFormat::jsonl),
            R"({"path":"a,b.sgf","index":2,"name":"=ann","moves":-3,"komi":6.5,"tags":["x","y"],"sure":true})"
            "\n"
            R"({"path":"a,b.sgf","index":2,"name":null,"moves":0,"komi":null,"tags":[],"sure":false})"
            "\n");
}

}  // namespace
}  // namespace kifu
