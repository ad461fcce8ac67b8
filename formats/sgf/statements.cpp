#include "formats/sgf/statements.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>

#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "formats/sgf/game_info.hpp"
#include "formats/sgf/property_table.hpp"
#include "formats/sgf/results.hpp"
#include "formats/sgf/tokens.hpp"
#include "record/plain_value.hpp"

namespace kifu::sgf {
namespace {

/// The name that a property has once the writer has put it in standard form. `DTX` holds the old words of `DT`.
std::string_view standard_name(Property property) {
  if (property.key.size() == 3 && property.key[2] == 'X') property.key.remove_suffix(1);
  if (const std::string_view meaning = relay_meaning(property); !meaning.empty()) return meaning;
  if (property.key == "M") return "MA";
  return is_one_of(property.key, {"TE", "BM", "IT", "DO"}) ? "TE" : property.key;
}

/// One spelling for the values that say the same.
std::string standard_text(std::string_view name, std::string_view text) {
  if (name == "TE" || name == "VW") return "";
  if (const std::optional<double> number = is_one_of(name, {"KM", "HA", "TM"}) ? whole_decimal(text) : std::nullopt)
    return fmt::format("{}", *number);
  if (const std::optional<Date> date = name == "DT" ? parse_date(text).date : std::nullopt;
      date && is_plain_date(text, *date))
    return to_string(*date);
  if (const std::optional<Result> result = name == "RE" && is_plain_result(text) ? parse_result(text) : std::nullopt;
      result && *result != Result{})
    return standard_result(*result);
  return std::string{text};
}

}  // namespace

Loss kind_of_property(std::string_view name) {
  if (name == "C" || name == "OUTSIDE") return Loss::comment;
  if (is_one_of(name, {"BL", "WL", "OB", "OW"})) return Loss::time;
  if (is_one_of(name, {"N", "HO"})) return Loss::bookmark;
  return name == "AP" ? Loss::program_note : Loss::header;
}

void for_each_statement(const Record& record, const StatementVisitor& visit) {
  for (const Property& property : record.properties()) {
    const std::string_view name = standard_name(property);
    if (is_one_of(name, {"GM", "FF", "CA", "SZ", "AB", "AW", "AE"}) ||
        (name == "AP" && property.value.starts_with(our_program)))
      continue;
    // The writer moves PL to a node before the move.
    const NodeId node = name == "PL" ? root_node : property.node;
    const auto state = [&](std::string_view key, std::string_view text) {
      visit({node, kind_of_property(name), key, text, &property});
    };
    const std::string text = plain_text(without_json_escapes(property.value));
    if (name == "KI" && !record.info.komi_offset && record.info.komi) {
      state("KM", fmt::format("{}", *record.info.komi));
    } else if (name == "C" || name == "GC") {
      std::string_view line;
      for (Lines lines{text}; lines.next_filled(line);) {
        if (!line.starts_with(name_mark)) state(name, line);
      }
    } else if (const PropertySpec* spec = find_property_spec(name);
               spec != nullptr && spec->node_kind == NodeKind::game_info) {
      const std::string standard = standard_text(name, trim(simple_text(without_json_escapes(property.value))));
      if (!standard.empty() && (name != "HA" || standard != "0")) state(name, standard);
    } else {
      state(name, standard_text(name, trim(text)));
      // FF[3]'s labels had no text.
      if (name == "LB") state("L", std::string_view{text}.substr(0, 2));
    }
  }
}

}  // namespace kifu::sgf
