#include "document/public_parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/rules/rules.hpp"
#include "base/location.hpp"
#include "base/mail_addresses.hpp"
#include "base/private_folders.hpp"
#include "base/utf8.hpp"
#include "document/git_damage.hpp"
#include "record/go_values.hpp"
#include "record/headers/plain_value.hpp"
#include "record/resolved_game.hpp"
#include "record/rules/syntax.hpp"

namespace kifu {
namespace {

bool is_shown_header(const Property& header, const GameInfo& info) {
  return is_one_of(header.key, {"先手", "後手", "下手", "上手", "手合割", "勝者"}) ||
         (!header.value.empty() && is_one_of(header.value, {info.black.text, info.white.text, info.black.rank.text,
                                                            info.white.rank.text, info.event}));
}

bool is_stones_or_marks(std::string_view key) {
  return is_one_of(
      key, {"AB", "AW", "AE", "PL", "TB", "TW", "TR", "SQ", "CR", "MA", "M", "L", "AR", "LN", "SL", "DD", "VW"});
}

/// One that a page has no place for, and that no finding is about.
bool is_hidden_header(const Property& property, const LoadedGame& game) {
  if (property.kind != PropertyKind::field || is_stones_or_marks(property.key) ||
      is_shown_header(property, game.record.info) ||
      is_one_of(property.key, {"GM", "FF", "CA", "SZ", "PB", "PW", "BR", "WR", "EV", "DT", "RE",
                               "HA", "KM", "RU", "C",  "LB", "BL", "WL", "OB", "OW", "MN", "開始日時"}))
    return false;
  const auto from = [&game](std::uint32_t offset) {
    return std::ranges::lower_bound(game.findings, offset, {}, [](const Finding& each) { return each.span.begin; });
  };
  // That a header stands in the wrong node can be seen without its value.
  const auto needs_value = [&property](const Finding& finding) {
    return property.node == root_node || finding.rule != &rules::nonstandard;
  };
  return std::ranges::none_of(from(property.span.begin), from(std::max(property.span.end, property.span.begin + 1)),
                              needs_value);
}

/// Remarks that state the charset or the result are the record's own, and findings point at them.
bool is_aside(const Property& property) {
  if (property.kind != PropertyKind::remark) return property.key == "OUTSIDE";
  return !shogi::declares_the_format(property.value) && !property.value.starts_with("summary:");
}

void mask(std::string& text, std::size_t begin, std::size_t end) {
  for (std::size_t at = begin; at < end; ++at) {
    if (!is_line_end(text[at])) text[at] = '*';
  }
}

/// Where the text starts that reading has not reached. The line at which it stopped is part of that, unless it looks
/// like moves: it may be the rest of a letter.
std::size_t start_of_unread(const LoadedGame& game) {
  const auto stop = std::ranges::find_if(game.all_findings, stops_reading);
  if (stop == game.all_findings.end() || is_git_damage(*stop)) return game.text.size();
  const std::size_t begin = std::min<std::size_t>(stop->span.begin, game.text.size());
  const std::size_t end = std::min(game.text.find_first_of("\r\n", begin), game.text.size());
  const std::size_t line_start = begin - last_line(game.text.substr(0, begin)).size();
  const std::string_view line = trim(game.text.substr(line_start, end - line_start));
  const bool is_like_play = line.empty() || is_digit(line[0]) || contains("+-|%{\"", line.substr(0, 1)) ||
                            contains_any(line, {"[", "▲", "△", "☗", "☖", "手合割", "持駒", "変化"});
  const bool may_be_prose = stop->id == &msg::unreadable_line || stop->id == &msg::property_without_value ||
                            stop->id == &msg::stray_text || stop->id == &msg::text_after_ending ||
                            stop->id == &msg::unreadable_move;
  return may_be_prose && !is_like_play ? begin : end;
}

/// Past the string or the single character at that place.
std::size_t json_token_end(std::string_view text, std::size_t at) {
  if (text[at] != '"') return at + 1;
  for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1U : 0U;
  return std::min(at + 1, text.size());
}

bool is_jkf_key(std::string_view key, int depth) {
  if (depth == 1) return is_one_of(key, {"header", "initial", "moves"});
  return contains(
      " preset data color board hands kind FU KY KE GI KI KA HI move special time comments forks from to "
      "piece promote same capture relative x y now total h m s ",
      fmt::format(" {} ", key));
}

/// A record keeps nothing of the members that JKF does not define, and a damaged one has no tree to find them in.
void mask_unknown_members(std::string_view json, std::string& text) {
  int depth = 0;
  /// Of the member that is being masked; 0 for none.
  int unknown_depth = 0;
  bool is_in_header = false;
  for (std::size_t at = 0, end = 0; at < json.size(); at = end) {
    end = json_token_end(json, at);
    const char c = json[at];
    if (depth == unknown_depth && (c == ',' || c == '}')) unknown_depth = 0;
    if (c == '{' || c == '[') ++depth;
    if (c == '}' || c == ']') --depth;
    if (c == '"' && unknown_depth == 0 && trim_start(json.substr(end)).starts_with(':')) {
      const std::string_view key = json.substr(at + 1, end - at - 2);
      if (depth == 1) is_in_header = key == "header";
      if (!is_in_header && !is_jkf_key(key, depth)) unknown_depth = depth;
    }
    if (unknown_depth > 0) mask(text, at, end);
  }
}

/// The stated words may say more than the result, but SGF's own cannot say every ending.
std::string shown_result(const Record& record) {
  const Property* stated = record.header(Role::result);
  if (stated != nullptr && (is_plain_result(stated->value) || stated->value == "Void"))
    return std::string{stated->value};
  const Result& result = record.info.result;
  if (result.ending == Ending::suspended) return "Suspended";
  if (result.winner == Winner::unknown && result.ending == Ending::forfeit) return "Both lose";
  if (result.winner == Winner::unknown || result.ending != Ending::foul) return "?";
  return result.winner == Winner::black ? "B+Foul" : "W+Foul";
}

void add_shown_header(Record& record, Role role, std::string value) {
  if (value.empty()) return;
  Property header{root_node, PropertyKind::field, false, keys_of(role, record.game).front(),
                  record.keep(std::move(value))};
  header.is_source = role == Role::komi || role == Role::result;
  header.is_chosen = true;
  record.add(header);
}

/// Headers are written anew from their meaning, since their text can hold more than that.
void keep_shown_of_go(Record& record, const Format& format, const std::set<std::uint32_t>& shown_comments) {
  const std::string result = shown_result(record);
  std::erase_if(record.properties_to_change(), [&](const Property& property) {
    if (is_one_of(property.key, {"C", "N"})) return !shown_comments.contains(property.span.begin);
    if (property.key == "LB") return property.value.size() < 3;
    // TT marks Fox's records, whose comments have escapes of their own.
    return property.value.size() > 5 || !(is_stones_or_marks(property.key) || property.key == "TT");
  });
  for (Property& property : record.properties_to_change()) {
    if (property.key == "LB")
      property.value =
          record.keep(go::escaped_value(first_characters(trim(public_comment(property, format)), 3 + longest_label)));
    if (!is_one_of(property.key, {"C", "N"})) continue;
    if (const std::string shown = public_comment(property, format); shown != format.plain_text(property.value))
      property.value = record.keep(go::escaped_value(shown));
  }
  const GameInfo& info = record.info;
  for (const auto& [role, text] : {std::pair{Role::black_name, info.black.text},
                                   {Role::black_rank, info.black.rank.text},
                                   {Role::white_name, info.white.text},
                                   {Role::white_rank, info.white.rank.text},
                                   {Role::event, info.event},
                                   {Role::rules, info.rules}})
    add_shown_header(record, role, go::escaped_value(text));
  if (info.date) add_shown_header(record, Role::date, to_string(*info.date));
  if (record.go.handicap > 0) add_shown_header(record, Role::handicap, std::to_string(record.go.handicap));
  if (info.komi) add_shown_header(record, Role::komi, fmt::format("{}", *info.komi));
  if (info.result != Result{}) add_shown_header(record, Role::result, result);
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
  add_shown_header(record, Role::date, std::move(date));
}

}  // namespace

std::string without_private_names(std::string_view text) { return without_mail_addresses(without_folders(text)); }

std::string public_comment(const Property& comment, const Format& format) {
  // Programs forget to escape the backslashes of a path, and the plain text then has none.
  return without_private_names(format.plain_text(without_folders(comment.value)));
}

std::string public_text(const LoadedGame& game) {
  std::string text = without_private_names(game.text);
  mask(text, start_of_unread(game), text.size());
  if (game.record.format == "jkf") mask_unknown_members(game.text, text);
  for (const Property& property : game.record.properties()) {
    if (!is_aside(property) && !is_hidden_header(property, game)) continue;
    std::string_view hidden = game.text.substr(std::min<std::size_t>(property.span.begin, text.size()),
                                               property.span.end - property.span.begin);
    // The name and brackets of an SGF property stay.
    if (hidden.ends_with(fmt::format("[{}]", property.value)))
      hidden = hidden.substr(hidden.size() - property.value.size() - 1, property.value.size());
    const std::size_t begin = offset_in(game.text, hidden);
    mask(text, begin, begin + hidden.size());
  }
  return text;
}

void keep_what_a_page_shows(Record& record, const Format& format, const std::set<std::uint32_t>& shown_comments) {
  if (record.game == GameKind::go) return keep_shown_of_go(record, format, shown_comments);
  keep_shown_of_shogi(record, shown_comments);
}

}  // namespace kifu
