#include "render/difference_rows.hpp"

#include "base/display.hpp"
#include "base/json.hpp"
#include "render/japanese_columns.hpp"
#include "render/text_board.hpp"

namespace kifu {
namespace {

constexpr std::array<std::string_view, 2> record_letters{"A", "B"};
constexpr std::array<std::string_view, 2> record_keys{"a", "b"};

std::string shown_name(const RawGame& game) { return printable(game.name()); }

void write_games(JsonWriter& json, GamePair games, bool is_same) {
  json.open_object();
  for (std::size_t side = 0; side < 2; ++side) {
    if (games[side] == nullptr) {
      json.value(record_keys[side]).null();
    } else {
      json.open_object(record_keys[side])
          .member("path", games[side]->path)
          .member("index", games[side]->index)
          .close_object();
    }
  }
  json.member("same", is_same);
}

std::string games_as_json(GamePair games) {
  return json_of([games](JsonWriter& json) {
    write_games(json, games, false);
    json.close_object().end_line();
  });
}

void write_texts(JsonWriter& json, const std::array<std::string, 2>& texts) {
  for (std::size_t side = 0; side < 2; ++side)
    json.member(record_keys[side], texts[side].empty() ? std::nullopt : std::optional<std::string_view>{texts[side]});
}

void write_difference(JsonWriter& json, const Difference& difference) {
  json.member("same_start", difference.has_same_start).open_array("headers");
  for (const auto& [key, values, differs] : difference.headers) {
    if (!differs) continue;
    write_texts(json.open_object().member("key", key), values);
    json.close_object();
  }
  json.close_array().value("parting");
  if (const auto& parting = difference.parting) {
    json.open_object().member("move", parting->move);
    json.member("position", text_of(parting->position));
    write_texts(json, parting->plays);
    json.close_object();
  } else {
    json.null();
  }
  json.value("meeting");
  if (const auto& meeting = difference.meeting) {
    json.open_object().member("a", meeting->moves[0]).member("b", meeting->moves[1]);
    json.member("same_position", meeting->has_same_position).close_object();
  } else {
    json.null();
  }
  for (std::size_t side = 0; side < 2; ++side) {
    json.open_array(fmt::format("only_in_{}", record_keys[side]));
    for (const Difference::Extra& extra : difference.extras[side]) {
      json.open_object()
          .member("kind", name_of(extra.kind))
          .member("move", extra.move)
          .member("in_variation", extra.is_in_variation);
      json.member("text", extra.text.english).close_object();
    }
    json.close_array();
  }
  json.member("times", difference.times);
}

/// For a winner and an ending, such as `white time`.
std::string japanese_result(std::string_view words) {
  std::string text;
  while (!words.empty()) {
    const Cell word = std::string{take_field(words, ' ')};
    text.append(text.empty() ? "" : " ").append(to_string(japanese_value("ending", japanese_value("winner", word))));
  }
  return text;
}

std::string headers_as_text(const Difference& difference, const Style& style) {
  if (difference.headers.empty()) return "";
  std::vector<std::vector<Cell>> rows;
  for (const auto& [key, values, differs] : difference.headers) {
    const auto shown = [](const std::string& value) {
      return value.empty() ? "-" : std::string{first_characters(value, 60)};
    };
    if (key == "result" && style.language == Language::japanese) {
      rows.push_back(
          {differs ? "*" : " ", "結果", shown(japanese_result(values[0])), shown(japanese_result(values[1]))});
    } else {
      rows.push_back({differs ? "*" : " ", key, shown(values[0]), shown(values[1])});
    }
  }
  std::string text = "\n";
  for (const std::string& line :
       table_lines(std::array<std::string_view, 4>{"", Words{"header", "ヘッダ"}.in(style.language), "A", "B"}, rows))
    text += (line.starts_with('*') ? style.bold(line) : line) + '\n';
  return text;
}

Phrase meeting_as_text(const Difference::Meeting& meeting) {
  const auto [first, second] = meeting.moves;
  return say({"They meet again at {}, {}, and {}.\n", "{}で{}合流し、{}。\n"},
             first == second ? say(label::move_number, first)
                             : say({"move {} of A and {} of B", "Aの{}手目とBの{}手目"}, first, second),
             meeting.has_same_position ? Words{"in the same position", "同じ局面に"}
                                       : Words{"with the same moves in another position", "局面は違うまま同じ手順に"},
             meeting.lasts_to_the_end ? Words{"agree from there on", "その後は一致します"}
                                      : Words{"part again later", "のちに再び分かれます"});
}

std::string moves_as_text(const Difference& difference, const Style& style) {
  const Language language = style.language;
  std::string text = "\n";
  if (!difference.has_same_start)
    text += say_in(language, {"They start from different positions.\n", "開始局面が異なります。\n"});
  if (!difference.parting)
    return text + say_in(language, {"The main lines have the same {} moves.\n", "本譜の{}手は同じです。\n"},
                         difference.lengths[0]);
  const Difference::Parting& parting = *difference.parting;
  const auto deed = [&](std::size_t side) {
    const Phrase& move = parting.spellings[side];
    return move.empty() ? Phrase{"has ended", "終局"} : say({"plays {}", "{}"}, move);
  };
  text += say_in(language,
                 {"A has {} moves and B has {}. They part at move {}, where A {} and B {}.\n",
                  "Aは{}手、Bは{}手です。{}手目で分かれ、Aは{}、Bは{}です。\n"},
                 difference.lengths[0], difference.lengths[1], parting.move, deed(0), deed(1));
  for (const std::string& line : draw_position(parting.position, parting.marks, Severity::note, style))
    text += "  " + line + '\n';
  if (difference.meeting) return text + meeting_as_text(*difference.meeting).in(language);
  if (parting.plays[0].empty() || parting.plays[1].empty()) return text;
  return text + say_in(language, {"They do not meet again.\n", "その後は合流しません。\n"});
}

std::string extras_as_text(const Difference& difference, Language language) {
  std::string text;
  for (std::size_t side = 0; side < 2; ++side) {
    if (!difference.extras[side].empty())
      text += say_in(language, {"\nOnly in {}:\n", "\n{}だけにあるもの:\n"}, record_letters[side]);
    for (const Difference::Extra& extra : difference.extras[side]) {
      text += say_in(language, {"  {} at {}{}: {}\n", "  {2}{1}の{0}: {3}\n"}, words_for(extra.kind),
                     extra.move == 0 ? Phrase{"the start", "開始局面"} : say(label::move_number, extra.move),
                     extra.is_in_variation ? Words{" of a variation", "変化の"} : Words{"", ""},
                     printable(extra.text.in(language)));
    }
  }
  if (difference.times > 0)
    text += say_in(language, {"\nThe times differ for {}.\n", "\n{}の消費時間が異なります。\n"},
                   count_of(static_cast<std::uint64_t>(difference.times), {"move", "手"}));
  return text;
}

}  // namespace

std::string difference_as(RowFormat format, GamePair games, const Difference& difference, bool is_turned,
                          const Style& style) {
  if (format == RowFormat::jsonl) {
    return json_of([&](JsonWriter& json) {
      write_games(json, games, difference.is_none());
      write_difference(json.member("turned", is_turned), difference);
      json.close_object().end_line();
    });
  }
  if (difference.is_none()) return "";
  return fmt::format(
      "{} {}\n{} {}{}\n{}{}{}", style.bold("A:"), shown_name(*games[0]), style.bold("B:"), shown_name(*games[1]),
      is_turned ? Words{", turned to lie as A does", "（Aと同じ向きに回転）"}.in(style.language) : "",
      headers_as_text(difference, style), moves_as_text(difference, style), extras_as_text(difference, style.language));
}

std::string other_kinds_as(RowFormat format, GamePair games, GameKind first, Language language) {
  if (format == RowFormat::jsonl) return games_as_json(games);
  return say_in(language, {"{} is a game of {}, and {} of {}.\n", "{} は{}、{} は{}の棋譜です。\n"},
                shown_name(*games[0]), words_for(first), shown_name(*games[1]),
                words_for(first == GameKind::go ? GameKind::shogi : GameKind::go));
}

std::string lone_game_as(RowFormat format, const RawGame& game, bool is_in_first, Language language) {
  if (format == RowFormat::jsonl)
    return games_as_json(is_in_first ? GamePair{&game, nullptr} : GamePair{nullptr, &game});
  return say_in(language, {"Only in {}: {}\n", "{}だけにある対局: {}\n"}, record_letters[is_in_first ? 0 : 1],
                shown_name(game));
}

}  // namespace kifu
