#include "formats/shogi_headers.hpp"

#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "formats/kif/endings.hpp"
#include "record/header_checks.hpp"
#include "record/plain_value.hpp"

namespace kifu::shogi {
namespace {

const Property* first_field(const Record& record, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (const Property* property = record.field(key)) return property;
  }
  return nullptr;
}

std::string_view text_of(const Record& record, std::initializer_list<std::string_view> keys) {
  const Property* property = first_field(record, keys);
  return property == nullptr ? std::string_view{} : trim(property->value);
}

/// Engine matches write an entering-king win as an impasse, and explain it in a comment.
bool explains_declaration(const Record& record) {
  return std::ranges::any_of(record.properties(), [](const Property& property) {
    return property.kind != PropertyKind::field && contains(property.value, "Win by entering king declaration");
  });
}

/// KIF and CSA write 2024/02/03, perhaps with a time after it.
void check_date_spelling(const Reading& reading, const Property& header) {
  const std::optional<Date> date = reading.record.info.date;
  std::string_view day = header.value;
  if (contains(day, ":")) day = trim_end(day.substr(0, day.rfind(' ', day.find(':'))));
  if (!date || date->day == 0 || reading.record.format == "jkf" || !is_plain_date(day, *date)) return;
  std::string standard = fmt::format("{:04}/{:02}/{:02}", date->year, date->month, date->day);
  if (day != standard)
    reading.findings.add_fixable(reading.edit_of(day, std::move(standard)), msg::dialect_value, header.span, term::date,
                                 excerpt(day));
}

/// The rank at the end of a name such as 青野一歩 七段 or 白川(3級); empty if there is none.
std::string_view rank_in(std::string_view name) {
  for (const std::string_view bracket : {")", "）"}) name.remove_suffix(name.ends_with(bracket) ? bracket.size() : 0);
  if (!name.ends_with("段") && !name.ends_with("級")) return {};
  std::string_view rest = name.substr(0, name.size() - 3);
  const auto drop_one_of = [&rest](std::initializer_list<std::string_view> endings) {
    const auto found =
        std::ranges::find_if(endings, [&rest](std::string_view ending) { return rest.ends_with(ending); });
    rest.remove_suffix(found == endings.end() ? 0 : found->size());
    return found != endings.end();
  };
  if (!drop_one_of({"初", "一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "１", "２", "３", "４",
                    "５", "６", "７", "８", "９", "1",  "2",  "3",  "4",  "5",  "6",  "7",  "8",  "9",  "10"}))
    return {};
  if (name.ends_with("級")) drop_one_of({"十", "１", "1"});
  drop_one_of({"女流", "アマ"});
  return trim(rest).empty() ? std::string_view{} : name.substr(rest.size());
}

std::string_view read_rank(const Reading& reading, std::initializer_list<std::string_view> keys,
                           std::string_view name) {
  const Property* header = first_field(reading.record, keys);
  check_rank(reading, header);
  return header != nullptr ? trim(header->value) : rank_in(name);
}

void check_end_date(const Reading& reading, const Property& header) {
  const ParsedDate end = parse_date(header.value);
  if (end.fault == DateFault::impossible)
    reading.findings.add(msg::impossible_date, header.span, excerpt(header.value));
  if (end.date && end.date->day != 0 && end.date < reading.record.info.date)
    reading.findings.add(msg::end_before_start, header.span, excerpt(header.value));
}

Color last_to_move(const Game& game) {
  Color mover = game.start.to_move();
  for (const NodeId id : main_line(game.tree)) {
    if (game.tree[id].step.is_move()) mover = opponent(mover);
  }
  return mover;
}

}  // namespace

void read_game_info(const Reading& reading) {
  Record& record = reading.record;
  GameInfo& info = record.info;
  info.black = text_of(record, {"先手", "下手"});
  info.white = text_of(record, {"後手", "上手"});
  info.black_rank = read_rank(reading, {"先手段級", "下手段級"}, info.black);
  info.white_rank = read_rank(reading, {"後手段級", "上手段級"}, info.white);
  info.event = text_of(record, {"棋戦"});
  if (const Property* date = first_field(record, {"開始日時", "対局日"})) {
    reading.read_date(date->value, date->span);
    check_date_is_past(reading, date);
    if (reading.is_strict()) check_date_spelling(reading, *date);
  }
  if (const Property* end = record.field("終了日時")) check_end_date(reading, *end);
  if (record.completeness != Completeness::whole) return;

  Game& game = record.shogi;
  if (game.handicap == nullptr) game.handicap = handicap_of(game.start);
  info.result = stated_result(game);
  if (info.result.ending == Ending::impasse && explains_declaration(record)) {
    info.result = {win_for(last_to_move(game)), Ending::declaration};
  }
  if (const kif::EndingWord* outcome = kif::ending_named(text_of(record, {"結末"}));
      outcome != nullptr && info.result.ending == Ending::unknown) {
    info.result.ending = outcome->stop.ending;
  }
  if (info.result.winner == Winner::unknown) info.result.winner = winner_named(text_of(record, {"勝者"}));
}

std::string_view encoding_in_first_line(std::string_view bytes, char comment_mark) {
  std::string_view line;
  if (!Lines{bytes}.next_filled(line) || !line.starts_with(comment_mark)) return {};
  const std::size_t at = line.find("encoding=");
  if (at == npos) return {};
  return Scanner{line.substr(at + 9, 32)}.take_while([](char c) { return is_ascii(c) && !is_space(c); });
}

}  // namespace kifu::shogi
