#include "formats/shogi_headers.hpp"

#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "formats/kif/endings.hpp"
#include "record/headers/checks.hpp"
#include "record/headers/moment.hpp"
#include "record/headers/plain_value.hpp"

namespace kifu::shogi {
namespace {

std::string_view text_of(const Record& record, Role role) {
  const Property* property = record.header(role);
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

Player read_player(const Reading& reading, Role role_of_name, Role role_of_rank) {
  const std::string_view name = text_of(reading.record, role_of_name);
  const Property* rank = reading.record.header(role_of_rank);
  check_rank(reading, rank);
  return {name, rank != nullptr ? Rank{trim(rank->value)} : Rank{}};
}

void check_end_date(const Reading& reading, const Property& header) {
  const ParsedDate end = parse_date(header.value);
  if (end.fault == DateFault::impossible)
    reading.findings.add(msg::impossible_date, header.span, excerpt(header.value));
  if (ends_before_start({reading.record.info.date, text_of(reading.record, Role::date)}, {end.date, header.value}))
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
  info.black = read_player(reading, Role::black_name, Role::black_rank);
  info.white = read_player(reading, Role::white_name, Role::white_rank);
  info.event = text_of(record, Role::event);
  if (const Property* date = record.header(Role::date)) {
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
  if (const kif::EndingWord* outcome = kif::ending_named(text_of(record, Role::ending));
      outcome != nullptr && info.result.ending == Ending::unknown) {
    info.result.ending = outcome->stop.ending;
  }
  if (info.result.winner == Winner::unknown) info.result.winner = winner_named(text_of(record, Role::result));
}

std::string_view encoding_in_first_line(std::string_view bytes, char comment_mark) {
  std::string_view line;
  if (!Lines{bytes}.next_filled(line) || !line.starts_with(comment_mark)) return {};
  const std::size_t at = line.find("encoding=");
  if (at == npos) return {};
  return Scanner{line.substr(at + 9, 32)}.take_while([](char c) { return is_ascii(c) && !is_space(c); });
}

}  // namespace kifu::shogi
