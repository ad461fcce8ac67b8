#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <vector>

#include "analysis/contents/difference.hpp"
#include "document/game_reader.hpp"
#include "formats/format_table.hpp"
#include "support/random.hpp"
#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

/// A property, with a few values that it may have.
struct Choice {
  std::string key;
  Strings values;
};

struct DraftProperty {
  const Choice* choice;
  std::string value;
};

/// Nodes in the order of the text. Each line of play starts after the first move.
struct DraftRecord {
  struct Node {
    std::string step;
    std::vector<DraftProperty> properties;
  };
  std::vector<Node> nodes;
  /// The first node of each variation, and then the number of nodes.
  std::vector<std::size_t> line_starts;
  std::vector<DraftProperty> headers;
};

const Strings comments{"lives\ndies", "dies\nlives", "lives\n\ndies", "lives\n  dies", "lives\ndies\nlives", "ko"};

struct Notation {
  std::string format;
  std::vector<Choice> headers;
  std::vector<Choice> properties;
  /// The main line, and then variations, two of which start with the same move.
  std::vector<Strings> lines;
  std::string (*write)(const DraftRecord&);
};

std::string as_sgf(const DraftRecord& record) {
  std::string text = "(;GM[1]SZ[9]";
  for (const auto& [choice, value] : record.headers) text += fmt::format("{}[{}]", choice->key, value);
  for (std::size_t index = 0; index < record.nodes.size(); ++index) {
    text += (index == 1 ? "(" : "") + std::string{std::ranges::count(record.line_starts, index) > 0 ? ")(;" : ";"};
    text += record.nodes[index].step;
    for (const auto& [choice, value] : record.nodes[index].properties)
      text += fmt::format("{}[{}]", choice->key, value);
  }
  return text + "))";
}

std::string as_kif(const DraftRecord& record) {
  std::string text;
  for (const auto& [choice, value] : record.headers) text += fmt::format("{}：{}\n", choice->key, value);
  text += "手合割：平手\n手数----指手--\n";
  for (std::size_t index = 0; index < record.nodes.size(); ++index) {
    if (std::ranges::count(record.line_starts, index) > 0) text += "\n変化：2手\n";
    std::string time;
    std::string notes;
    for (const auto& [choice, value] : record.nodes[index].properties) {
      if (choice->key == "time") time = value;
      for (std::string_view rest = value; choice->key != "time" && !rest.empty();)
        notes += fmt::format("{}{}\n", choice->key, take_field(rest, '\n'));
    }
    text += fmt::format("{} {}\n{}", record.nodes[index].step, time, notes);
  }
  return text;
}

const Notation sgf_notation{
    "sgf",
    {{"PB", {"Ann", "ann", "Ann Aoki"}},
     {"DT", {"2001-12-30", "2001-12-30,31", "2001-12", "30th Dec 2001, in rain", "spring"}},
     {"DTX", {"2005/05/05", "New Year", "6th May 2005"}},
     {"RE", {"B+R", "W+R", "B+2.5", "B+3.5", "B+", "Void", "B+R after a dispute"}},
     {"KM", {"6.5", "0", "5.5", "?"}},
     {"TM", {"600", "3600", "an hour each"}},
     {"RU", {"Japanese", "Chinese", "Japanese, old"}},
     {"GC", comments}},
    {{"C", comments},
     {"TE", {"1", "2"}},
     {"GB", {"1", "2"}},
     {"N", {"right", "wrong"}},
     {"VW", {"", "aa:ee", "aa:ff", "aa:ee][ii"}},
     {"TR", {"aa", "ab", "aa][ab"}},
     {"LB", {"aa:A", "aa:B", "ab:A", "aa:A][ab:B", "aa:B][ab:A"}},
     {"AR", {"aa:bb", "bb:aa"}},
     {"AB", {"ia", "ib"}},
     {"AW", {"ih", "ii"}},
     {"PL", {"B", "W"}},
     {"BL", {"30", "30.5"}},
     {"OWN", {"a][b", "b][a", "a"}}},
    {{"B[ce]", "W[gc]", "", "B[gg]", "", "", "W[cg]"}, {"W[gc]", "B[gg]", "W[dd]"}, {"W[gc]", "B[ee]"}, {"W[ff]", ""}},
    as_sgf};

const Notation kif_notation{
    "kif",
    {{"先手", {"甲", "乙"}},
     {"開始日時", {"2020/01/02", "2020/01/02 10:00", "2020/01/02 10:01", "2020/01/02 午前", "春"}},
     {"終了日時", {"夕方", "夜"}},
     {"備考", {"a b", "a  b"}}},
    {{"*", comments}, {"&", {"here", "there"}}, {"#", {"one\ntwo", "two\none"}}, {"time", {"( 0:01/)", "( 0:02/)"}}},
    {{"1 ７六歩(77)", "2 ３四歩(33)", "3 ２六歩(27)", "4 ８四歩(83)"},
     {"2 ３四歩(33)", "3 ２六歩(27)", "4 ４四歩(43)"},
     {"2 ３四歩(33)", "3 ６六歩(67)"},
     {"2 ８四歩(83)"}},
    as_kif};

std::vector<DraftProperty> some_of(const std::vector<Choice>& choices, int one_in, Random& random) {
  std::vector<DraftProperty> properties;
  for (const Choice& choice : choices) {
    if (random.one_in(one_in)) properties.push_back({&choice, random.pick(choice.values)});
  }
  return properties;
}

DraftRecord random_draft(const Notation& notation, Random& random) {
  DraftRecord record{.headers = some_of(notation.headers, 2, random)};
  for (const Strings& line : notation.lines) {
    for (const std::string& step : line) record.nodes.push_back({step, some_of(notation.properties, 4, random)});
    record.line_starts.push_back(record.nodes.size());
  }
  // A node that holds nothing is no place, so each has something that no change moves.
  for (std::size_t index = 0; index < record.nodes.size(); ++index) {
    if (record.nodes[index].step.empty()) record.nodes[index].step = fmt::format("MN[{}]", index);
  }
  return record;
}

/// False if the draw has found nothing to change.
bool change_one_thing(DraftRecord& record, Random& random) {
  const auto any_node = [&]() -> std::vector<DraftProperty>& {
    return record.nodes[static_cast<std::size_t>(random.below(static_cast<int>(record.nodes.size())))].properties;
  };
  const int kind = random.below(7);
  if (kind == 0) {
    const auto start = [&](std::size_t line) {
      return record.nodes.begin() + static_cast<std::ptrdiff_t>(record.line_starts[line]);
    };
    const auto first = static_cast<std::size_t>(random.below(2));
    std::rotate(start(first), start(first + 1), start(first + 2));
    record.line_starts[first + 1] =
        record.line_starts[first] + record.line_starts[first + 2] - record.line_starts[first + 1];
    return true;
  }
  std::vector<DraftProperty>& properties = kind == 1 ? record.headers : any_node();
  if (properties.empty()) return false;
  const auto chosen = properties.begin() + random.below(static_cast<int>(properties.size()));
  if (kind <= 4) {
    const std::string value = random.pick(chosen->choice->values);
    return std::exchange(chosen->value, value) != value;
  }
  std::vector<DraftProperty>& other = any_node();
  if (std::ranges::count(other, chosen->choice, &DraftProperty::choice) > 0) return false;
  other.push_back(*chosen);
  properties.erase(chosen);
  return true;
}

struct Verdicts {
  bool is_different;
  bool first_holds_more;
  bool second_holds_more;
};

Verdicts verdicts_on(const std::string& format, const std::string& first, const std::string& second) {
  const auto raw_of = [&](const std::string& text) {
    return RawGame{.bytes = text, .format = format_named(all_formats(), format)};
  };
  const std::array raw{raw_of(first), raw_of(second)};
  std::array<GameReader, 2> readers;
  const LoadedGame one = readers[0].read(raw[0]);
  const LoadedGame other = readers[1].read(raw[1]);
  if (!one.is_replayed || !other.is_replayed) throw std::runtime_error{first + second};
  return {!difference_of({one.replay, one.all_findings}, {other.replay, other.all_findings}, false).is_none(),
          !one.contents({}).missing_from(other.contents({})).empty(),
          !other.contents({}).missing_from(one.contents({})).empty()};
}

class OneChange : public Sandbox {
 protected:
  void SetUp() override {
    if (!has_unix_shell()) GTEST_SKIP() << "the commands need a Unix shell";
  }
};

TEST_F(OneChange, IsNoticedByTheDiffAndByTheCheckAgainstLoss) {
  int tried = 0;
  for (std::uint32_t seed = 0; seed < 1500; ++seed) {
    Random random{seed};
    const Notation& notation = seed % 3 == 0 ? kif_notation : sgf_notation;
    DraftRecord record = random_draft(notation, random);
    const std::string before = notation.write(record);
    if (!change_one_thing(record, random)) continue;
    const std::string after = notation.write(record);
    const Verdicts verdicts = verdicts_on(notation.format, before, after);
    ASSERT_TRUE(verdicts.is_different) << before << '\n' << after;
    // A change may only add, such as a point to a list, and then the way back is the loss.
    ASSERT_TRUE(verdicts.first_holds_more || verdicts.second_holds_more) << before << '\n' << after;
    if (++tried % 40 != 0) continue;
    write("a", before);
    write("b", after);
    EXPECT_EQ(run("kifu-diff a b").status, 1) << seed;
    EXPECT_EQ(run("kifu-diff a a").status, 0) << seed;
    const std::string target = notation.format == "sgf" ? "sgf" : "kifu";
    EXPECT_EQ(run(fmt::format("kifu-convert --strict --force -o c.{0} a && kifu-diff a c.{0}", target)).status, 0)
        << before;
    const std::string poorer_last = verdicts.second_holds_more ? "a b" : "b a";
    EXPECT_FALSE(contains(run(fmt::format("kifu-convert --unique --force --to {} -d d {}", target, poorer_last)).err,
                          "repeated"))
        << seed;
  }
  EXPECT_GT(tried, 800);
}

TEST_F(OneChange, SurvivesAMergeWhichThenSettles) {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    Random random{seed};
    const Notation& notation = seed % 3 == 0 ? kif_notation : sgf_notation;
    DraftRecord record = random_draft(notation, random);
    write("a", notation.write(record));
    for (int changes = 0; changes < 4; ++changes) change_one_thing(record, random);
    write("b", notation.write(record));
    const std::string target = notation.format == "sgf" ? "sgf" : "kifu";
    const Outcome outcome = run(fmt::format("rm -rf m; kifu-convert --merge --to {} -d m a b && cat m/*", target));
    EXPECT_FALSE(contains(outcome.err, "stays apart")) << outcome.err << read("a") << read("b");
    if (!contains(outcome.err, "1 merged")) continue;
    EXPECT_EQ(run(fmt::format("kifu-convert --merge --to {} m a b", target)).out, outcome.out)
        << read("a") << read("b");
  }
}

TEST(Respellings, CountAsEqual) {
  const std::vector<std::pair<std::string, std::string>> pairs{
      {"(;AP[one]DT[2001/12/30]KM[6.50]RE[B+Resign]TM[1h]HA[0]PC[];B[aa])",
       "(;DT[2001-12-30]KM[6.5]RE[B+R]TM[3600];B[aa])"},
      {"(;DT[2001-12-30 (rain)];B[aa])", "(;DT[2001-12-30]DTX[2001-12-30 (rain)];B[aa])"},
      {"(;;B[aa]C[a\\\nb \r\nc\\:\n])", "(;;B[aa]C[ab\nc:])"},
      {"(;;B[aa]TE[1]BM[1]L[bb][cc]M[dd]TR[ee][ff])", "(;;B[aa]IT[]LB[bb:A][cc:B]MA[dd]TR[ff][ee])"},
      {"(;;W[aa]AB[bb:bc]C[x])", "(;;AB[bc][bb];W[aa]C[x])"}};
  for (const auto& [one, other] : pairs) {
    const Verdicts verdicts = verdicts_on("sgf", one, other);
    EXPECT_FALSE(verdicts.is_different || verdicts.first_holds_more || verdicts.second_holds_more) << one;
  }
}

TEST(Verdicts, AreFourDifferentMarks) {
  const Strings marks{"TE[1]", "TE[2]", "BM[1]", "BM[2]", "IT[]", "DO[]", "TE[2]BM[2]"};
  for (const std::string& one : marks) {
    for (const std::string& other : marks)
      EXPECT_EQ(verdicts_on("sgf", "(;;B[aa]" + one + ")", "(;;B[aa]" + other + ")").is_different, one != other)
          << one << other;
  }
}

}  // namespace
}  // namespace kifu::testing
