#include "formats/sgf/statements.hpp"

#include <fmt/format.h>

#include <map>
#include <optional>
#include <string>

#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "formats/sgf/tokens.hpp"
#include "record/go_values.hpp"
#include "record/headers/amounts.hpp"
#include "record/headers/plain_value.hpp"
#include "record/headers/time_limit.hpp"

namespace kifu::sgf {
namespace {

/// The name that a property has once the writer has put it in standard form. `DTX` holds the old words of `DT`.
std::string_view standard_name(const Property& property) {
  if (const std::string_view header = go::header_of_old_words(property.key); !header.empty()) return header;
  if (const std::string_view meaning = go::relay_meaning(property); !meaning.empty()) return meaning;
  if (!go::point_from_sgf(property.value)) return property.key;
  if (property.key == "L") return "LB";
  return property.key == "M" ? "MA" : property.key;
}

struct Meaning {
  /// In standard form; empty if the header is only text.
  std::string text;
  bool says_all = false;
};

Meaning meaning_of(const Property& header, std::string_view words, const GameInfo& info) {
  const Role role = header.role();
  if (role == Role::komi && header.is_source && info.komi) return {go::as_real(*info.komi), is_plain_komi(words)};
  if (role == Role::result && header.is_source) {
    // Fox writes a margin of 0 for a game that was not counted.
    const bool has_odd_margin = !info.result.margin && go::parse_result(words).value_or(Result{}).margin;
    return {go::standard_result(info.result), is_plain_result(words) && !has_odd_margin};
  }
  if (const ParsedDate parsed = role == Role::date ? parse_date(words) : ParsedDate{};
      parsed.fault == DateFault::none && parsed.date)
    return {to_string(*parsed.date), is_plain_date(words, *parsed.date)};
  if (const std::optional<double> number = role == Role::handicap ? whole_decimal(words) : std::nullopt)
    return {go::as_real(*number), true};
  if (const std::optional<TimeLimit> limit = role == Role::time_limit ? parse_time_limit(words) : std::nullopt)
    return {go::as_real(limit->seconds), true};
  const std::string_view rules = role == Role::rules ? go::rule_set_named(words).name : "";
  return {std::string{rules}, equals_ignoring_case(rules, words)};
}

/// Its meaning, and then its words if they say more.
void state_header(const Record& record, const Property& header, std::string_view name, const StatementVisitor& visit) {
  const std::string words{trim(simple_text(go::without_json_escapes(header.value)))};
  if (words.empty() || (name == "HA" && whole_number(words) == 0)) return;
  const Meaning meaning = meaning_of(header, words, record.info);
  if (!meaning.text.empty()) visit({header.node, Loss::header, name, meaning.text, &header});
  if (meaning.text.empty() || !(meaning.says_all || words == meaning.text))
    visit({header.node, Loss::header, name, words, &header});
}

}  // namespace

Loss kind_of_property(std::string_view name) {
  if (name == "C" || name == "OUTSIDE") return Loss::comment;
  if (is_one_of(name, {"BL", "WL", "OB", "OW"})) return Loss::time;
  if (is_one_of(name, {"N", "HO"})) return Loss::bookmark;
  return name == "AP" ? Loss::program_note : Loss::header;
}

void for_each_statement(const Record& record, const StatementVisitor& visit) {
  std::map<NodeId, int> old_labels;
  for (const Property& property : record.properties()) {
    const std::string_view name = standard_name(property);
    if (is_one_of(name, {"GM", "FF", "CA", "SZ", "AB", "AW", "AE"}) ||
        (name == "AP" && go::names_our_program(property.value)))
      continue;
    const auto state = [&](std::string_view key, std::string_view text) {
      visit({property.node, kind_of_property(name), key, text, &property});
    };
    const std::string text = plain_text(go::without_json_escapes(property.value));
    if (name == go::doubled_komi && property.is_source && record.info.komi) {
      state("KM", go::as_real(*record.info.komi));
    } else if (is_one_of(name, {"C", "GC", "OUTSIDE"})) {
      std::string_view line;
      for (Lines lines{text}; lines.next(line);) state(name, trim_end(line));
    } else if (go::is_game_info(name)) {
      state_header(record, property, name, visit);
    } else if (name == "LB" && property.key == "L") {
      state(name, fmt::format("{}:{}", text, static_cast<char>('A' + old_labels[property.node]++ % 26)));
    } else {
      for (const std::string& value : go::single_points(name, trim(text))) state(name, value);
    }
  }
}

}  // namespace kifu::sgf
