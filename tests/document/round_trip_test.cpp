#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "board/shogi/notation.hpp"
#include "formats/sgf/tokens.hpp"
#include "record/go_values.hpp"
#include "support/files.hpp"
#include "support/random.hpp"
#include "support/read.hpp"
#include "support/write.hpp"

namespace kifu::testing {
namespace {

ReadGame read_random(std::string_view bytes, ReadOptions options = {}) {
  options.ignores_suspects = true;
  return read_one(bytes, options);
}

using Json = nlohmann::json;

/// One line of text made of what each format gives a meaning to.
std::string awkward_text(Random& random) {
  static const Strings parts{"]",  "\\", "[",   "(;", ")",      ";B[aa",     ":",    "：",      "*",   "#",
                             "&",  "'",  ",",   "\"", "%TORYO", "変化：1手", "まで", "▲７六歩", "表",  "ソ",
                             "江", "髙", "　x", " x", "+",      "1 ",        "{}",   "<b>",     "a/b", "手数----"};
  std::string text;
  for (int count = 1 + random.below(5); count > 0; --count) text += random.pick(parts);
  return text;
}

std::string awkward_name(Random& random) { return "名" + awkward_text(random) + "前"; }

Json jkf_move(const shogi::Position& position, shogi::Move move) {
  const auto place = [](shogi::Square square) { return Json{{"x", square.file()}, {"y", square.rank()}}; };
  Json json{{"color", index_of(position.to_move())}, {"to", place(move.to)}, {"piece", names_of(move.kind).csa}};
  if (move.from) json["from"] = place(move.from);
  if (move.promotes) json["promote"] = true;
  return json;
}

// NOLINTNEXTLINE(misc-no-recursion): three forks deep.
Json random_jkf_line(shogi::Position position, int length, int depth, Random& random) {
  Json line = Json::array();
  for (int ply = 0; ply <= length; ++ply) {
    const std::vector<shogi::Move> moves = legal_moves(position);
    if (ply == length && ply > 0 && random.one_in(4)) break;
    Json entry{{"time", {{"now", {{"m", random.below(100)}, {"s", random.below(60)}}}}}};
    if (random.one_in(6)) entry["comments"] = {awkward_text(random), "", awkward_text(random)};
    for (int forks = ply > 0 || depth == 0 ? 2 : 0; forks > 0 && depth < 3 && random.one_in(12); --forks) {
      entry["forks"].push_back(random_jkf_line(position, random.below(12), depth + 1, random));
    }
    if (ply == length || moves.empty()) {
      entry["special"] =
          random.pick(Strings{"TORYO", "TSUMI", "TIME_UP", "ILLEGAL_MOVE", "+ILLEGAL_ACTION", "-ILLEGAL_ACTION",
                              "KACHI", "SENNICHITE", "JISHOGI", "HIKIWAKE", "CHUDAN", "FUZUMI"});
      line.push_back(entry);
      break;
    }
    // Captures fill the hands, and drops then put several pieces of a kind within reach of one square.
    shogi::Move move = random.pick(moves);
    for (int tries = 0; tries < 6 && position.at(move.to).empty() && !move.is_drop(); ++tries)
      move = random.pick(moves);
    entry["move"] = jkf_move(position, move);
    line.push_back(entry);
    position.play(move);
  }
  return line;
}

std::string random_jkf(Random& random) {
  const shogi::Handicap& handicap =
      shogi::handicaps()[static_cast<std::size_t>(random.below(static_cast<int>(shogi::handicaps().size())))];
  const bool is_even = handicap.preset.empty() || random.one_in(2);
  Json moves = random_jkf_line(is_even ? shogi::even_start() : start_of(handicap), random.below(200), 0, random);
  moves.insert(moves.begin(), Json{{"comments", {awkward_text(random)}}});
  const Json header{{is_even ? "先手" : "下手", awkward_name(random)},
                    {is_even ? "後手" : "上手", awkward_name(random)},
                    {"棋戦", awkward_name(random)},
                    {"独自の項目", awkward_name(random)},
                    {"開始日時", "2024/03/09 10:00:00"}};
  return Json{{"header", header}, {"initial", {{"preset", is_even ? "HIRATE" : handicap.preset}}}, {"moves", moves}}
      .dump();
}

/// KI2 can hold the comments of an ending only on the move before it.
// NOLINTNEXTLINE(misc-no-recursion): three forks deep.
void remove_comments_of_endings(Json& line) {
  for (Json& entry : line) {
    if (entry.contains("special")) entry.erase("comments");
    if (!entry.contains("forks")) continue;
    for (Json& fork : entry["forks"]) remove_comments_of_endings(fork);
  }
}

/// Each node as the moves that lead to it, with its notes and time, so that the order of nodes in a file does not
/// matter.
Strings content_of(const ReadGame& game, bool with_times) {
  Strings paths{""};
  std::vector<int> children(game.tree.size() + 1);
  Strings content;
  for (std::size_t index = 0; index < game.tree.size(); ++index) {
    const std::string& node = game.tree[index];
    const std::size_t parent = std::stoul(node);
    const std::string move = node.substr(node.find(':') + 1);
    const bool is_summary = move.empty() && paths[parent].ends_with(':');
    paths.push_back(is_summary ? paths[parent] : fmt::format("{} {}:{}", paths[parent], children[parent]++, move));
    if (!is_summary) content.push_back(paths.back() + (with_times ? std::to_string(game.times[index]) : ""));
  }
  Strings notes(paths.size());
  for (const std::string& property : game.properties) {
    const std::size_t node = std::stoul(property);
    // CSA has one pair of names for even and handicap games.
    const std::string text =
        replaced(replaced(property.substr(property.find(':')), ":下手=", ":先手="), ":上手=", ":後手=");
    if (text.starts_with(":comment=")) {
      notes[node] += text;
    } else if (!contains_any(text, {":remark=", ":ending=", ":手合割=", ":GM=", ":FF=", ":CA=", ":AP="})) {
      content.push_back(paths[node] + text);
    }
  }
  for (std::size_t node = 0; node < notes.size(); ++node) {
    if (!notes[node].empty()) content.push_back(paths[node] + notes[node]);
  }
  std::ranges::sort(content);
  return content;
}

Strings difference(const Strings& one, const Strings& other) {
  Strings items;
  std::ranges::set_symmetric_difference(one, other, std::back_inserter(items));
  return items;
}

TEST(RoundTrip, RandomShogiTreesComeBackAsFarAsEachFormatHoldsThem) {
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    Random random{seed};
    Json tree = Json::parse(random_jkf(random));
    const std::string main_line = written(tree.dump(), "jkf", {.strip = {.variations = true}});
    for (const std::string target : {"kif", "kifu", "jkf", "csa", "usi", "sfen", "bod", "ki2", "ki2u"}) {
      if (target == "ki2") remove_comments_of_endings(tree["moves"]);
      const std::string source = tree.dump();
      const ReadGame original = read_random(source);
      ASSERT_EQ(original.report, "");
      SCOPED_TRACE(target + " with seed " + std::to_string(seed));
      const std::string bytes = written(source, target);
      const ReadGame copy = read_random(bytes);
      ASSERT_EQ(copy.report, "");
      ASSERT_EQ(written(bytes, target), bytes);
      ASSERT_EQ(copy.summary.final, original.summary.final);
      if (target == "sfen" || target == "bod") continue;
      ASSERT_EQ(copy.summary.hash, original.summary.hash);
      if (target == "usi") continue;
      ASSERT_EQ(copy.result, original.result);
      const bool has_times = !target.starts_with("ki2");
      ASSERT_EQ(difference(content_of(copy, has_times),
                           content_of(target == "csa" ? read_random(main_line) : original, has_times)),
                Strings{});
      if (has_times && target != "csa") {
        ASSERT_EQ(dropped(source, target), "");
      }
    }
  }
}

// NOLINTNEXTLINE(misc-no-recursion): four forks deep.
void append_random_sgf(std::string& text, go::Board board, int depth, Random& random) {
  Color color = Color::black;
  for (int nodes = 1 + random.below(20); nodes > 0; --nodes, color = opponent(color)) {
    const go::Point point = go::Point::at(random.below(board.size().width), random.below(board.size().height)).value();
    if (random.one_in(10)) {
      board.set(point, go::Stone::white);
      text += ";AW[" + to_sgf(point) + "]";
    } else {
      const bool is_legal = board.play(color, point, go::Suicide::forbidden) == go::Fault::none;
      if (!is_legal) board.pass();
      text += (color == Color::black ? ";B[" : ";W[") + (is_legal ? to_sgf(point) : "") + "]";
    }
    if (random.one_in(4)) text += "C[" + go::escaped_value(awkward_text(random) + "\n" + awkward_text(random)) + "]";
    if (random.one_in(8)) text += "PRIVATE[" + go::escaped_value(awkward_text(random)) + "][]LB[aa:a\\:b]";
  }
  for (int forks = depth < 4 && random.one_in(2) ? 2 + random.below(2) : 0; forks > 0; --forks) {
    text += '(';
    append_random_sgf(text, board, depth + 1, random);
    text += ')';
  }
}

/// The writer escapes an opening bracket in text that looks like the start of a game, which changes no text.
Strings go_content_of(const ReadGame& game) {
  Strings content = content_of(game, false);
  for (std::string& item : content) item = replaced(item, "\\[", "[");
  return content;
}

TEST(RoundTrip, RandomGoTreesComeBackWhole) {
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    Random random{seed};
    const go::Size size{1 + random.below(26), 27 + random.below(26)};
    const std::string name = awkward_name(random);
    std::string source = fmt::format("(;SZ[{}:{}]PB[{}]KM[-6.5]RE[W+T]DT[2001-02-03,04]", size.width, size.height,
                                     go::escaped_value(name));
    append_random_sgf(source, go::Board{size}, 0, random);
    source += ')';
    SCOPED_TRACE(seed);
    // In CP932 these bytes can be read in two ways, by whether their writer escaped characters or bytes.
    const bool is_ambiguous = contains_any(source, {"表\\]", "ソ\\]", "江;B[", "江(;;B[", "江);B["});
    const std::string bytes = written(seed % 2 == 0 || is_ambiguous ? source : encoded(source, "CP932"), "sgf");
    const ReadGame copy = read_random(bytes, {.is_strict = true});
    ASSERT_EQ(copy.report, "");
    ASSERT_EQ(copy.black, name);
    ASSERT_EQ(difference(go_content_of(copy), go_content_of(read_random(source))), Strings{});
    ASSERT_EQ(written(bytes, "sgf"), bytes);
  }
}

}  // namespace
}  // namespace kifu::testing
