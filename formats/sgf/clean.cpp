#include "formats/sgf/clean.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/scanner.hpp"
#include "formats/sgf/property_table.hpp"
#include "formats/sgf/setup.hpp"
#include "formats/sgf/statements.hpp"
#include "formats/sgf/tokens.hpp"
#include "record/go_values.hpp"
#include "record/headers/amounts.hpp"
#include "record/headers/time_limit.hpp"

namespace kifu::sgf {

Cleaner::Cleaner(const Writing& writing) : writing_{writing}, is_from_fox_{writing.record.field("TT") != nullptr} {
  const Property* version = writing.record.field("FF");
  is_old_ = version != nullptr && whole_number(version->value) < 4;
}

void Cleaner::put(std::string_view name, std::string_view value) {
  const auto [place, is_new] = places_.try_emplace(name, node_.size());
  if (is_new) node_.push_back({name});
  node_[place->second].values.push_back(value);
}

void Cleaner::put_standard(std::string_view name, std::string standard, std::string_view old) {
  put(name, keep(std::move(standard)));
  put(keep(std::string{name} + 'X'), old);
}

std::string_view Cleaner::unescaped(std::string_view value) {
  return contains(value, "\\u00") ? keep(go::without_json_escapes(value)) : value;
}

/// What FF[3] wrote in another way.
void Cleaner::modernise_node() {
  const auto find = [this](std::string_view name) { return std::ranges::find(node_, name, &Cleaned::name); };
  // IT and DO have no emphasis, so they cannot stand for a verdict that has one.
  const auto is_plain = [this](auto verdict) { return verdict != node_.end() && verdict->values.front() == "1"; };
  if (const auto good = find("TE"), bad = find("BM"); is_plain(good) && is_plain(bad)) {
    *std::min(good, bad) = {good < bad ? "IT" : "DO", {""}};
    node_.erase(std::max(good, bad));
  }
  if (const auto view = find("VW"); view != node_.end() && is_old_ && view->values.size() == 2) {
    const std::string corners = fmt::format("{}:{}", view->values[0], view->values[1]);
    if (parse_rectangle(corners)) view->values = {keep(corners)};
  }
}

void Cleaner::add_komi(std::string_view text, std::string_view value) {
  const std::optional<double> komi = writing_.record.info.komi;
  if (!komi) return put("KMX", value);
  if (whole_decimal(text) == komi) return put("KM", keep(go::as_real(*komi)));
  put_standard("KM", go::as_real(*komi), value);
}

void Cleaner::add_game_info(std::string_view name, const Property& property) {
  const GameInfo& info = writing_.record.info;
  const std::string_view value = unescaped(property.value);
  const std::string text{trim(simple_text(value))};
  if (text.empty()) return;
  const Role role = property.role();
  if (role == Role::komi && property.is_source) return add_komi(text, value);
  if (role == Role::result) {
    const std::optional<Result> written = go::parse_result(text);
    const std::optional<Result> meant = property.is_source ? info.result : written;
    const std::string standard = meant ? go::standard_result(*meant) : "";
    if (go::is_standard_result(text) && (written == meant || text == standard)) return put(name, keep(text));
    const bool needs_its_words = property.is_chosen && written == meant && go::parse_result(standard) != meant;
    if (!standard.empty() && !needs_its_words) return put_standard(name, standard, value);
  } else if (role == Role::date) {
    if (is_standard_date(text)) return put(name, keep(text));
    const ParsedDate parsed = parse_date(text);
    if (parsed.date && parsed.fault == DateFault::none) return put_standard(name, to_string(*parsed.date), value);
  } else if (role == Role::time_limit) {
    if (const std::optional<TimeLimit> limit = parse_time_limit(text); limit && limit->has_units)
      return put_standard(name, go::as_real(limit->seconds), value);
  } else if (role == Role::rules && writing_.record.format == "ugf" && go::rule_set_named(text).is_known()) {
    return put_standard(name, std::string{go::rule_set_named(text).name}, value);
  } else if (role == Role::handicap) {
    return add_handicap(text, value);
  }
  put(name, value);
}

void Cleaner::add_handicap(std::string_view text, std::string_view value) {
  if (const std::optional<int> stones = whole_number(text)) {
    if (*stones > 0) put("HA", keep(std::to_string(*stones)));
    return;
  }
  if (const int stones = go::parse_handicap(text); stones > 0) return put_standard("HA", std::to_string(stones), value);
  put("HA", value);
}

void Cleaner::add(const Property& property) {
  const Strip& strip = writing_.options.strip;
  std::string_view name = property.key;
  if (const std::string_view standard = go::relay_meaning(property); !standard.empty()) {
    const auto [known, is_new] = has_field_.try_emplace(standard);
    if (is_new) known->second = writing_.record.field(standard) != nullptr;
    name = known->second ? keep(std::string{name} + 'X') : standard;
  }
  if (name == "AP" && writing_.options.keeps_program_notes && !go::names_our_program(property.value))
    return put("APX", property.value);
  const Loss kind = kind_of_property(name);
  if (is_one_of(name, {"GM", "FF", "CA", "AP", "SZ", "AB", "AW", "AE"}) || (strip.comments && kind == Loss::comment) ||
      (strip.times && kind == Loss::time) || (strip.bookmarks && kind == Loss::bookmark)) {
    return;
  }
  // FF[3] retired these two for labels and marks.
  if (name == "L" && go::point_from_sgf(property.value)) {
    return put("LB", keep(fmt::format("{}:{}", property.value, static_cast<char>('A' + old_labels_++ % 26))));
  }
  if (name == go::doubled_komi && property.is_source && writing_.record.info.komi)
    return put("KM", keep(go::as_real(*writing_.record.info.komi)));
  if (name == "C" && is_from_fox_) return put(name, unescaped(property.value));
  if (name == "M" && go::point_from_sgf(property.value)) return put("MA", property.value);

  const PropertySpec* spec = find_property_spec(name);
  if (spec == nullptr) return put(name, property.value);
  if (spec->node_kind == NodeKind::game_info) return add_game_info(name, property);
  const bool is_padded = !spec->type.accepts(property.value) && spec->type.accepts(trim(property.value));
  put(name, is_padded ? trim(property.value) : property.value);
}

/// A property that may have one value gets one: comments are joined, and of anything else the first is kept.
void Cleaner::settle(Cleaned& property) {
  const PropertySpec* spec = property.values.size() > 1 ? find_property_spec(property.name) : nullptr;
  if (spec == nullptr || spec->is_list) return;
  std::string joined{property.values.front()};
  for (const std::string_view value : std::span{property.values}.subspan(1)) {
    if (value.empty() || value == property.values.front()) continue;
    if (is_one_of(property.name, {"C", "GC"})) {
      joined.append("\n").append(value);
    } else {
      writing_.losses.add(Loss::property);
    }
  }
  property.values = {keep(std::move(joined))};
}

std::vector<Cleaned> Cleaner::clean(std::span<const Property* const> properties) {
  kept_.clear();
  places_.clear();
  old_labels_ = 0;
  for (const Property* property : properties) add(*property);
  for (Cleaned& property : node_) settle(property);
  modernise_node();
  return std::exchange(node_, {});
}

}  // namespace kifu::sgf
