#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/random.hpp"
#include "support/read.hpp"
#include "support/write.hpp"

namespace kifu::testing {
namespace {

auto facts_of(std::string_view text) {
  std::vector<std::tuple<Strings, std::vector<int>, Strings, std::string, std::string>> facts;
  for (const ReadGame& game : read_all(text, {.is_strict = true, .encoding = Encoding::utf8}))
    facts.emplace_back(game.tree, game.times, game.found(), game.result, game.summary.start);
  return facts;
}

/// A tab before each line end keeps every line off the fast paths, and means nothing.
void expect_the_same_by_the_general_rules(const std::string& sample, const Strings& typos) {
  Random random{8};
  for (int round = 0; round < 1500; ++round) {
    std::string text = sample;
    std::size_t at = 0;
    // Past the headers, whose text a tab would become part of.
    do {
      at = sample.size() / 8 + static_cast<std::size_t>(random.below(static_cast<int>(sample.size() * 7 / 8)));
    } while (is_continuation(text[at]));
    text.replace(at, random.one_in(3) ? 0 : first_utf8(text.substr(at)).length, random.pick(typos));
    ASSERT_TRUE(facts_of(text) == facts_of(replaced(text, "\n", "\t\n"))) << text;
  }
}

std::string sample_as(std::string_view format) {
  return replaced(written(read_file(project_path("sample_records/games/even.kifu")), format,
                          {.strip = {.variations = true, .comments = true}}),
                  "\r\n", "\n");
}

TEST(PlainLines, OfCsaReadAsAnyOther) {
  expect_the_same_by_the_general_rules(sample_as("csa"),
                                       {"", "0", "5", ":", "?", "+", "-", "/", "T", "F", "@", ",", " ", "\n", "."});
}

TEST(PlainLines, OfSgfReadAsAnyOther) {
  Random random{9};
  const Strings typos{"", "a", "t", "z", "A", "B", "W", "[", "]", ";", "(", ")", " ", "\n", "\r\n", "1", "C[x]", "[]"};
  for (int round = 0; round < 1500; ++round) {
    std::string text = "(;SZ[19]";
    for (int move = 0; move < 30; ++move)
      text += fmt::format(";{}[{:c}{:c}]{}", "BW"[move % 2], 'a' + move % 19, 'a' + move / 19,
                          random.one_in(4) ? "\n" : "");
    const std::string clean = text + ')';
    const std::size_t at = 8 + static_cast<std::size_t>(random.below(static_cast<int>(text.size()) - 8));
    const std::size_t replaced_length = random.one_in(3) ? 0 : 1;
    const std::string& typo = random.pick(typos);
    // A tab after a semicolon keeps that node off the fast path.
    const auto slow = [](const std::string& part) { return replaced(part, ";", ";\t"); };
    const std::string head = clean.substr(0, at);
    const std::string tail = clean.substr(at + replaced_length);
    text = fmt::format("{}{}{}", head, typo, tail);
    ASSERT_TRUE(facts_of(text) == facts_of(fmt::format("{}{}{}", slow(head), typo, slow(tail)))) << text;
  }
}

TEST(PlainLines, OfKifReadAsAnyOther) {
  expect_the_same_by_the_general_rules(sample_as("kifu"), {"",   "0",  "1",  ":",  "(",  ")",  "/",  "+",  " ",  "\n",
                                                           "同", "　", "成", "打", "５", "五", "王", "竜", "全", "金"});
}

}  // namespace
}  // namespace kifu::testing
