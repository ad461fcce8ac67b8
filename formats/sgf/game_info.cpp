#include "formats/sgf/game_info.hpp"

#include <cmath>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "formats/sgf/tokens.hpp"
#include "record/go_values.hpp"
#include "record/headers/amounts.hpp"
#include "record/headers/checks.hpp"
#include "record/headers/plain_value.hpp"

namespace kifu::sgf {
namespace {

/// The first property of each meaning.
struct Fields {
  const Property* black = nullptr;
  const Property* white = nullptr;
  const Property* black_rank = nullptr;
  const Property* white_rank = nullptr;
  const Property* event = nullptr;
  const Property* rules = nullptr;
  const Property* date = nullptr;
  const Property* komi = nullptr;
  const Property* handicap = nullptr;
  const Property* result = nullptr;
  // Live relays have names of their own for four of these.
  const Property* relay_event = nullptr;
  const Property* relay_date = nullptr;
  const Property* relay_komi = nullptr;
  const Property* relay_handicap = nullptr;
  // Fox's overtime periods and their length.
  const Property* periods = nullptr;
  const Property* period_length = nullptr;
  bool names_fox = false;
  bool names_us = false;
};

const Property** slot_for(const Property& property, Fields& fields) {
  if (const std::string_view meaning = go::relay_meaning(property); !meaning.empty()) {
    if (meaning == "EV") return &fields.relay_event;
    if (meaning == "DT") return &fields.relay_date;
    return meaning == "KM" ? &fields.relay_komi : &fields.relay_handicap;
  }
  switch (code_of(property.key)) {
    case code_of("PB"): return &fields.black;
    case code_of("PW"): return &fields.white;
    case code_of("BR"): return &fields.black_rank;
    case code_of("WR"): return &fields.white_rank;
    case code_of("EV"): return &fields.event;
    case code_of("RU"): return &fields.rules;
    case code_of("DT"): return &fields.date;
    case code_of("KM"): return &fields.komi;
    case code_of("HA"): return &fields.handicap;
    case code_of("RE"): return &fields.result;

    case code_of("TC"): return &fields.periods;
    case code_of("TT"): return &fields.period_length;
    default: return nullptr;
  }
}

Fields find_fields(const Reading& reading) {
  // The nodes of the main line come first in the tree.
  const auto& tree = reading.record.go.tree;
  NodeId last_checked = root_node;
  Fields fields;
  for (const Property& property : reading.record.properties()) {
    if (property.key == "AP" && contains_any(property.value, {"foxwq", "YuanYu"})) fields.names_fox = true;
    if (property.key == "AP" && go::names_our_program(property.value)) fields.names_us = true;
    const Property** slot = slot_for(property, fields);
    if (slot == nullptr || *slot != nullptr || trim(property.value).empty()) continue;
    while (last_checked < property.node && tree[last_checked].first_child != no_node) ++last_checked;
    if (property.node <= last_checked) *slot = &property;
  }
  const auto fall_back = [&](const Property*& standard, const Property* relay, const Words& meaning) {
    if (relay == nullptr) return;
    reading.findings.add(msg::relay_property, relay->span, relay->key, meaning);
    if (standard == nullptr) standard = relay;
  };
  fall_back(fields.event, fields.relay_event, term::event);
  fall_back(fields.date, fields.relay_date, term::date);
  fall_back(fields.komi, fields.relay_komi, term::komi);
  fall_back(fields.handicap, fields.relay_handicap, term::handicap);
  return fields;
}

Dialect dialect_of(const Fields& fields) {
  if (fields.names_us) return Dialect::ours;
  if (fields.names_fox) return Dialect::fox;
  // Fox's overtime properties outlive a conversion and another editor's AP, but a komi in points shows that its units
  // have not.
  const double komi = fields.komi == nullptr ? 0 : whole_decimal(fields.komi->value).value_or(0);
  const bool is_in_points = komi != 0 && std::abs(komi) < 25 && std::fmod(komi, 0.5) == 0;
  return fields.periods != nullptr && fields.period_length != nullptr && !is_in_points ? Dialect::fox : Dialect::common;
}

std::string_view text_of(const Property* property, Record& record) {
  if (property == nullptr) return {};
  std::string_view text = property->value;
  if (std::ranges::any_of(text, [](char c) { return c == '\\' || (is_space(c) && c != ' '); })) {
    text = record.keep(simple_text(go::without_json_escapes(text)));
  }
  // KaTrain puts a Hangul filler and a zero-width space after the names that it makes up.
  while (text.ends_with("\u3164") || text.ends_with("\u200B")) text.remove_suffix(3);
  return trim(text);
}

/// Chinese counting gives komi and margins in stones, each worth two points. Fox, and what copies it, writes
/// hundredths.
double komi_in_points(double written, Dialect dialect, const go::RuleSet& rules) {
  if (dialect == Dialect::ours || rules.family == go::RuleFamily::katago) return written;
  const bool is_usual_in_hundredths = written >= 275 && written <= 750 && std::fmod(written, 25) == 0;
  const bool in_hundredths = dialect == Dialect::fox ? std::abs(written) >= 25 : is_usual_in_hundredths;
  const double komi = in_hundredths ? written / 100 : written;
  const bool is_quarter = komi == 2.75 || komi == 3.25 || komi == 3.75;
  return is_quarter || (in_hundredths && komi == 3.5) ? komi * 2 : komi;
}

void read_komi(const Reading& reading, const Property& property, Dialect dialect, bool says_even) {
  Record& record = reading.record;
  const std::string_view text = text_of(&property, record);
  if (is_one_of(lowered(text), {"?", "-", "none", "unknown", "null"})) return;
  const std::optional<double> number = whole_decimal(text);
  const std::optional<double> komi =
      number ? komi_in_points(*number, dialect, record.go.rules) : go::parse_komi_words(text);
  if (!komi) return reading.findings.add(msg::unreadable_komi, property.span, excerpt(text));
  if (std::abs(*komi) > go::largest_side * go::largest_side) {
    return reading.findings.add(msg::impossible_komi, property.span, excerpt(text));
  }
  if (komi != number && reading.is_strict()) {
    // A komi in stones may be the only sign that the margin is in stones too.
    const Property* result = record.header(Role::result);
    const bool is_doubled = number && (*komi == *number * 2 || *komi == *number / 50);
    const bool explains_margin = is_doubled && result != nullptr && std::ranges::any_of(result->value, is_digit);
    const bool is_fixable = is_plain_komi(text) && !explains_margin;
    reading.findings.add_fixable(is_fixable ? reading.edit_of(property.value, fmt::format("{}", *komi)) : Edit{},
                                 msg::dialect_value, property.span, term::komi, excerpt(text));
  }
  record.mark_as_source(property);
  // In Fox's even games, 0 stands for a komi that was not recorded.
  if (dialect != Dialect::fox || *komi != 0 || !says_even) record.info.komi = komi;
}

void read_doubled_komi(Record& record) {
  const Property* first = record.field(go::doubled_komi);
  const std::optional<double> twice = first == nullptr ? std::nullopt : whole_decimal(first->value);
  if (!twice) return;
  record.info.komi = *twice / 2;
  for (Property& property : record.properties_to_change()) property.is_source = property.key == go::doubled_komi;
}

/// SGF's own form has one word for a foul and a forfeit, and one for all games without a result. Our writer keeps the
/// words that tell them apart in `REX`.
Result with_kept_ending(const Result& result, std::string_view text, Record& record) {
  if (result.ending != Ending::forfeit && result.ending != Ending::voided) return result;
  const std::optional<Result> kept = go::parse_result(text_of(record.field("REX"), record));
  return kept && go::standard_result(*kept) == text ? *kept : result;
}

/// OGS counts a handicap of one as a stone.
void allow_for_handicap_of_one(Record& record) {
  go::RuleSet& rules = record.go.rules;
  const bool gives_points = rules.handicap_bonus == go::HandicapBonus::each_stone ||
                            rules.handicap_bonus == go::HandicapBonus::as_the_program_likes;
  const Property* place = gives_points ? record.header(Role::place) : nullptr;
  if (place != nullptr && (place->value.starts_with("OGS") || contains(place->value, "online-go.com")))
    rules.handicap_bonus = go::HandicapBonus::one_point;
}

void read_result(const Reading& reading, const Property& property, Dialect dialect) {
  const std::string_view text = text_of(&property, reading.record);
  std::optional<Result> result = go::parse_result(text);
  if (!result) return reading.findings.add(msg::unreadable_result, property.span, excerpt(text));
  if (go::has_unknown_reason(text, *result)) reading.findings.add(msg::unreadable_result, property.span, excerpt(text));
  // Fox writes a margin of 0 for a game that was not counted.
  if (dialect == Dialect::fox && result->margin == 0) result = Result{result->winner, Ending::other};
  const bool has_quarter =
      dialect != Dialect::ours && go::is_standard_result(text) && std::fmod(result->margin.value_or(0), 0.5) == 0.25;
  const bool in_stones = has_quarter || (dialect == Dialect::fox &&
                                         reading.record.go.rules.family == go::RuleFamily::chinese && result->margin);
  if (in_stones) result->margin = result->margin.value_or(0) * 2;
  if (reading.is_strict() && reading.record.format == "sgf" && (in_stones || !go::is_standard_result(text))) {
    // A margin in points would be taken for stones again, as long as the rest of the record is Fox's.
    const bool is_fixable = !in_stones && is_plain_result(text);
    reading.findings.add_fixable(is_fixable ? reading.edit_of(property.value, go::standard_result(*result)) : Edit{},
                                 msg::dialect_value, property.span, term::result, excerpt(text));
  }
  reading.record.info.result = dialect == Dialect::ours ? with_kept_ending(*result, text, reading.record) : *result;
  reading.record.mark_as_source(property);
}

}  // namespace

Dialect read_game_info(const Reading& reading) {
  Record& record = reading.record;
  const Fields fields = find_fields(reading);
  const Dialect dialect = dialect_of(fields);

  GameInfo& info = record.info;
  info.black = {text_of(fields.black, record), {text_of(fields.black_rank, record)}};
  info.white = {text_of(fields.white, record), {text_of(fields.white_rank, record)}};
  info.event = text_of(fields.event, record);
  info.rules = text_of(fields.rules, record);
  if (!info.rules.empty()) record.go.rules = go::rule_set_named(info.rules);

  const int stones = go::parse_handicap(text_of(fields.handicap, record));
  record.go.handicap = stones >= 2 ? stones : 0;
  if (stones == 1) allow_for_handicap_of_one(record);
  if (fields.date != nullptr) reading.read_date(text_of(fields.date, record), fields.date->span);
  if (fields.komi != nullptr) read_komi(reading, *fields.komi, dialect, stones == 0);
  if (fields.komi == nullptr) read_doubled_komi(record);
  if (fields.result != nullptr) read_result(reading, *fields.result, dialect);
  check_date_is_past(reading, fields.date);
  check_rank(reading, fields.black_rank);
  check_rank(reading, fields.white_rank);
  return dialect;
}

void add_root_property(const Reading& reading, std::string_view name, std::string_view text, std::string_view where) {
  text = trim(text);
  if (text.empty()) return;
  reading.record.add(
      {root_node, PropertyKind::field, false, name, reading.record.keep(go::escaped_value(text)), reading.span(where)});
}

}  // namespace kifu::sgf
