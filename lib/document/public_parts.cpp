#include "document/public_parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/mail_addresses.hpp"
#include "base/utf8.hpp"
#include "record/go_values.hpp"
#include "record/plain_value.hpp"
#include "record/resolved_game.hpp"

namespace kifu {
namespace {

bool is_shown_header(const Property& header, const GameInfo& info) {
  return is_one_of(header.key, {"先手", "後手", "下手", "上手", "手合割", "勝者"}) ||
         (!header.value.empty() &&
          is_one_of(header.value, {info.black, info.white, info.black_rank, info.white_rank, info.event}));
}

bool is_stones_or_marks(std::string_view key) {
  return is_one_of(key, {"AB", "AW", "AE", "PL", "TB", "TW", "TR", "SQ", "CR", "MA", "M", "L"});
}

/// One that a page has no place for, and that no finding is about.
bool is_hidden_header(const Property& property, const LoadedGame& game) {
  if (property.kind != PropertyKind::field || property.node != root_node || is_stones_or_marks(property.key) ||
      is_shown_header(property, game.record.info) ||
      is_one_of(property.key, {"GM", "FF", "CA", "SZ", "PB", "PW", "BR", "WR", "EV", "DT", "RE", "HA", "KM", "RU", "C",
                               "LB", "開始日時"}))
    return false;
  const auto finding = std::ranges::lower_bound(game.findings, property.span.begin, {},
                                                [](const Finding& each) { return each.span.begin; });
  return finding == game.findings.end() || finding->span.begin > property.span.end;
}

/// Remarks that state the charset or the result are the record's own, and findings point at them.
bool is_aside(const Property& property) {
  if (property.kind != PropertyKind::remark) return property.key == "OUTSIDE";
  return !shogi::declares_the_format(property.value) && !property.value.starts_with("summary:");
}

void add_shown_header(Record& record, std::string_view key, std::string value) {
  if (!value.empty()) record.add({root_node, PropertyKind::field, false, key, record.keep(std::move(value))});
}

/// Headers are written anew from their meaning, since their text can hold more than that.
void keep_shown_of_go(Record& record, const Format& format, const std::set<std::uint32_t>& shown_comments) {
  const Property* stated = record.field("RE");
  const bool is_plain = stated != nullptr && (is_plain_result(stated->value) || stated->value == "Void");
  const std::string result{is_plain ? stated->value : "?"};
  std::erase_if(record.properties_to_change(), [&](const Property& property) {
    if (property.key == "C") return !shown_comments.contains(property.span.begin);
    if (property.key == "LB") return property.value.size() < 3;
    // TT marks Fox's records, whose comments have escapes of their own.
    return property.value.size() > 5 || !(is_stones_or_marks(property.key) || property.key == "TT");
  });
  for (Property& label : record.properties_to_change()) {
    if (label.key == "LB")
      label.value = record.keep(go::escaped_value(first_characters(trim(format.plain_text(label.value)), 3 + 4)));
  }
  GameInfo& info = record.info;
  for (const auto& [key, text] : {std::pair{"PB", info.black},
                                  {"BR", info.black_rank},
                                  {"PW", info.white},
                                  {"WR", info.white_rank},
                                  {"EV", info.event},
                                  {"RU", info.rules}})
    add_shown_header(record, key, go::escaped_value(text));
  if (info.date) add_shown_header(record, "DT", to_string(*info.date));
  if (record.go.handicap > 0) add_shown_header(record, "HA", std::to_string(record.go.handicap));
  if (info.komi) add_shown_header(record, "KM", fmt::format("{}", *info.komi));
  if (info.result != Result{}) add_shown_header(record, "RE", result);
  info.komi_offset = info.result_offset = 0;
}

void keep_shown_of_shogi(Record& record, const std::set<std::uint32_t>& shown_comments) {
  const GameInfo& info = record.info;
  std::erase_if(record.properties_to_change(), [&](const Property& property) {
    if (property.kind == PropertyKind::comment) return !shown_comments.contains(property.span.begin);
    if (property.kind != PropertyKind::field) return property.kind != PropertyKind::ending_word;
    return !is_shown_header(property, info);
  });
  std::string date = info.date ? to_string(*info.date) : "";
  std::ranges::replace(date, '-', '/');
  add_shown_header(record, "開始日時", std::move(date));
}

}  // namespace

std::string public_text(const LoadedGame& game) {
  std::string text = without_mail_addresses(game.text);
  for (const Property& property : game.record.properties()) {
    if (!is_aside(property) && !is_hidden_header(property, game)) continue;
    std::string_view hidden = game.text.substr(std::min<std::size_t>(property.span.begin, text.size()),
                                               property.span.end - property.span.begin);
    // The name and brackets of an SGF property stay.
    if (hidden.ends_with(fmt::format("[{}]", property.value)))
      hidden = hidden.substr(hidden.size() - property.value.size() - 1, property.value.size());
    for (std::size_t at = offset_in(game.text, hidden), end = at + hidden.size(); at < end; ++at) {
      if (!is_line_end(text[at])) text[at] = '*';
    }
  }
  return text;
}

void keep_what_a_page_shows(Record& record, const Format& format, const std::set<std::uint32_t>& shown_comments) {
  if (record.game == GameKind::go) return keep_shown_of_go(record, format, shown_comments);
  keep_shown_of_shogi(record, shown_comments);
}

}  // namespace kifu
