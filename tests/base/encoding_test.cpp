#include "base/encoding.hpp"

#include <gtest/gtest.h>

#include "base/encoding_guess.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "support/read.hpp"

namespace kifu::testing {
namespace {

std::string sgf(const std::string& name, const std::string& more = "") {
  return "(;" + more + "PB[" + name + "]PW[x];B[aa])";
}

TEST(Utf8, NumbersPastTheEndOfUnicodeAreDamage) {
  EXPECT_TRUE(is_valid_utf8(decoded(Encoding::utf8, "歩\xF5\xAC\xAB\xB0歩\xF4\x90\x80\x80")));
}

TEST(Encoding, JapaneseSignsAreReadAsWindowsReadsThem) {
  EXPECT_EQ(decoded(Encoding::cp932, "\x81\x60\x81\x61\x81\x7C-\x81\x7C\x81\x91\x81\x92\x81\xCA"),
            "\uFF5E\u2225\uFF0D-\uFF0D\uFFE0\uFFE1\uFFE2");
  EXPECT_EQ(decoded(Encoding::euc_jp, "\xA1\xC1"), "\uFF5E");
}

TEST(Encoding, VendorsSignsHaveTheCodesThatWindowsGivesThem) {
  std::string bytes;
  EXPECT_EQ(encode(Encoding::cp932, "ⅧⅨ№㈱￢髙ｱ", bytes), 0U);
  EXPECT_EQ(bytes, "\x87\x5B\x87\x5C\x87\x82\x87\x8A\x81\xCA\xFB\xFC\xB1");
  // The first of these ends in the byte that IBM's signs start with.
  EXPECT_EQ(encode(Encoding::cp932, "日J—", bytes), 1U);
  EXPECT_EQ(bytes, "\x93\xFA\x4A\x81\x5C");
  EXPECT_EQ(encode(Encoding::euc_jp, "～", bytes), 0U);
  EXPECT_EQ(bytes, "\xA1\xC1");
  EXPECT_EQ(decoded(Encoding::euc_jp, "\xAD\xA1\xA4\xA2\xAD\xB5\xAD\xE2."), "①あⅠ№.");
}

TEST(Utf8, AByteThatNoCharsetDecodesStillGetsAGuess) { EXPECT_FALSE(guess_encoding("(;)\n\x8F", {}).is_certain); }

TEST(Utf8, TheFastCheckAgreesWithDecodingEachCharacter) {
  testing::Random random{5};
  const std::vector<std::string> parts{"a",    "12345678", "歩",   "７",   "é",        "😀",  "\xE0",
                                       "\xED", "\xE3",     "\x80", "\xA0", "\xBF\xBF", "\xF4"};
  for (int round = 0; round < 20'000; ++round) {
    std::string text;
    for (int count = random.below(6); count > 0; --count) text += random.pick(parts);
    text += random.one_in(2) ? "12345678" : "";
    std::string_view rest = text;
    while (!rest.empty() && first_utf8(rest).valid) rest.remove_prefix(first_utf8(rest).length);
    ASSERT_EQ(is_valid_utf8(text), rest.empty()) << text;
  }
}

TEST(Encoding, IsGuessedWithoutADeclaration) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"CP932", "黒石たろう 九段"}, {"EUC-JP", "黒石たろう 九段"},
      {"GB18030", "黑方棋手 九段"}, {"Big5", "黑方棋士 業餘六段"},
      {"CP949", "검은돌 9단"},      {"ISO-8859-1", "Joueur créé à Genève"},
      {"UTF-8", "Pièce noire"},     {"UTF-8", "Чёрные"}};
  for (const auto& [encoding, name] : cases) {
    const ReadGame game = read_one(encoded(sgf(name), encoding));
    EXPECT_EQ(game.black, name);
    EXPECT_EQ(game.encoding, encoding);
    EXPECT_EQ(game.report, "");
  }
}

TEST(Encoding, OtherAlphabetsAreNeverCertainlyWesternOrEastAsian) {
  const std::vector<std::pair<const char*, const char*>> cases{{"CP1250", "Bílý může ještě žít, řešení je těžké"},
                                                               {"ISO-8859-2", "Czarne muszą się bronić"},
                                                               {"CP1250", "Előnyös helyzet"},
                                                               {"CP1250", "Negrul mută. Albul răspunde după aceea."},
                                                               {"CP1254", "Beyaz taşı aldı, doğru değil"},
                                                               {"CP1257", "Melnie sāk, ļoti grūti"},
                                                               {"CP1251", "Хороший ход, но белые живут в углу"},
                                                               {"KOI8-R", "белые умирают после этого хода"},
                                                               {"CP1253", "Ο μαύρος παίζει και ζει"}};
  for (const auto& [encoding, text] : cases) {
    EXPECT_FALSE(guess_encoding(encoded(sgf(text), encoding), {}).is_certain) << text;
    EXPECT_EQ(read_one(encoded(sgf(text, std::string{"CA["} + encoding + "]"), encoding)).black, text);
  }
}

TEST(Encoding, WesternTextIsCertainInAnyMixOfLanguages) {
  for (const char* text :
       {"Très élégant : où est le cœur ? Ça, déjà, Noël, naïveté", "Weiß muß äußerst schön überleben",
        "¿Qué jugó el señor Muñoz? ¡Añádelo!", "José Müller, Søren Ångström, posições, più", "Tõnu Mägi",
        "Friðrik Sigurðsson", "Hafþór", "João, irmãs, amanhã"}) {
    const EncodingGuess guess = guess_encoding(encoded(sgf(text), "CP1252"), {});
    EXPECT_TRUE(guess.encoding == Encoding::latin1 && guess.is_certain && !guess.reads_badly) << text;
  }
}

TEST(Encoding, TrailBytesAreNeitherEscapesNorBrackets) {
  const std::vector<std::pair<const char*, const char*>> cases{{"CP932", "十段の表ソ"}, {"CP932", "白番の江"},
                                                               {"CP932", "ゾゾの表示"}, {"Big5", "黑棋成功"},
                                                               {"Big5", "白棋也"},      {"GB18030", "这个棋手执黒"}};
  for (const auto& [encoding, name] : cases) {
    const std::vector<ReadGame> games = read_all(encoded(sgf(name) + sgf(name), encoding));
    ASSERT_EQ(games.size(), 2U) << name;
    EXPECT_EQ(games[0].black, name);
    EXPECT_EQ(games[1].white, "x");
  }
  EXPECT_EQ(read_one(encoded("(;C[九段です\\];B[aa];W[bb])", "CP932")).line, Strings{"Wbb"});
  // A writer that escapes bytes doubles the backslash in 表.
  EXPECT_EQ(read_one(encoded("(;PB[九段の表\\]PW[x];B[aa])", "CP932")).black, "九段の表");
}

TEST(Encoding, AWrongDeclarationIsOverruledAndReported) {
  EXPECT_EQ(message_for(sgf("黑方", "CA[gb2312]")), "the record declares gb2312, but its text is UTF-8");
  EXPECT_EQ(message_for(encoded(sgf("검은돌 9단", "CA[UTF-8]"), "CP949")),
            "the record declares UTF-8, but its text is CP949");
  EXPECT_EQ(read_one(encoded(sgf("黑方棋手 九段", "CA[ISO-8859-1]"), "GB18030")).black, "黑方棋手 九段");
  EXPECT_EQ(found_in(encoded("#KIF version=2.0 encoding=UTF-8\n手合割：平手\n", "CP932")), "encoding");
  EXPECT_EQ(found_in(sgf("ascii", "CA[gb2312]")), "");
  EXPECT_EQ(read_one("手合割：平手\n", {.name = "a.kif"}).report, "");
}

TEST(Encoding, ACloseCallNamesTheFlagThatSettlesIt) {
  const std::string bytes = sgf("\xD8\xB0\xD9\xE0");
  EXPECT_TRUE(contains(message_for(sgf("\xE8\xE7")), "--encoding"));
  const ReadGame forced = read_one(bytes, {.encoding = Encoding::latin1});
  EXPECT_EQ(forced.black, "Ø°Ùà");
  EXPECT_EQ(forced.report, "");
  EXPECT_EQ(found_in(sgf("\xE8\xE7", "CA[gb2312]")), "");
}

TEST(Encoding, DamagedUtf8LosesOnlyTheBadBytes) {
  const ReadGame game = read_one(sgf("棋手\xE7\x8F", "BR[9段]EV[\xE7\xBB?艺指导]"));
  EXPECT_EQ(game.black, "棋手\uFFFD");
  EXPECT_EQ(game.event, "\uFFFD?艺指导");
  EXPECT_EQ(game.white, "x");
  EXPECT_EQ(game.found(), Strings{"damaged-text"});
}

TEST(Encoding, EachGameOfAFileHasItsOwn) {
  const std::vector<ReadGame> games = read_all(
      encoded(sgf("검은돌 9단"), "CP949") + encoded(sgf("黒石たろう"), "CP932") + "\xEF\xBB\xBF(;PB[é];B[aa];W[aa])");
  ASSERT_EQ(games.size(), 3U);
  EXPECT_EQ(games[0].black + games[1].black + games[2].black, "검은돌 9단黒石たろうé");
  EXPECT_EQ(games[2].places.at(0), (Location{1, 62}));
}

class SavedAgain : public ::testing::TestWithParam<std::string> {};

TEST_P(SavedAgain, GivesTheSameGames) {
  const std::string bytes = read_file(GetParam());
  const std::vector<ReadGame> wanted = read_all(bytes, {.name = GetParam()});
  std::string text = decoded(Encoding::labelled(wanted.at(0).encoding).value(), bytes);
  text = replaced(text, "\r\n", "\n");
  const std::vector<std::string> variants{"\xEF\xBB\xBF" + text,          encoded(text, "UTF-16"),
                                          encoded(text, "UTF-16BE"),      encoded(text, "UTF-16LE"),
                                          replaced(text, "\n", "\r"),     replaced(text, "\n", "\r\n"),
                                          replaced(text, "\n", "\r\r\n"), replaced(text, "\n", " \t\n"),
                                          replaced(text, "\n", "\n\n  "), "\n\n" + text + "\n\n",
                                          std::string{trim_end(text)},    text + "\x1A",
                                          text + std::string(40, '\0'),   text + text};
  for (std::size_t variant = 0; variant < variants.size(); ++variant) {
    const std::vector<ReadGame> games = read_all(variants[variant], {.name = "wrong.csa"});
    ASSERT_EQ(games.size(), wanted.size() * (variant + 1 == variants.size() ? 2 : 1)) << "variant " << variant;
    for (std::size_t index = 0; index < games.size(); ++index) {
      const auto facts = [](const ReadGame& game) {
        return std::tie(game.format, game.black, game.date, game.result, game.summary.hash, game.summary.nodes);
      };
      EXPECT_EQ(facts(games[index]), facts(wanted[index % wanted.size()])) << "variant " << variant;
      EXPECT_FALSE(games[index].has("syntax")) << games[index].report;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Samples, SavedAgain, ::testing::ValuesIn(project_files("sample_records/games")),
                         [](const auto& sample) { return test_name_for(sample.param); });

}  // namespace
}  // namespace kifu::testing
