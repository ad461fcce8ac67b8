#include "record/header_checks.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/scanner.hpp"
#include "record/nodes.hpp"

namespace kifu {
namespace {

const Property* property_at(const Record& record, std::optional<std::uint32_t> offset, std::string_view key) {
  const auto found = std::ranges::find_if(record.properties(), [&](const Property& property) {
    return property.span.begin == offset && property.key == key;
  });
  return found == record.properties().end() ? nullptr : &*found;
}

}  // namespace

void check_date_is_past(const Reading& reading, const Property* header) {
  const Record& record = reading.record;
  const bool is_played = record.info.result != Result{} || Nodes{record}.size() > 1;
  // A year's grace keeps time zones and slow clocks out of it.
  if (header != nullptr && is_played && record.info.date.value_or(Date{}).year > current_year() + 1)
    reading.findings.add(msg::future_date, header->span, excerpt(header->value));
}

void check_rank(const Reading& reading, const Property* header) {
  if (header == nullptr) return;
  Scanner scanner{trim(header->value)};
  const int number = scanner.number().value_or(0);
  if (number <= 10) return;
  scanner.skip_blanks();
  const std::string unit = lowered(scanner.take_while([](char c) { return is_letter(c) || !is_ascii(c); }));
  // Servers rank engines somewhat above 9 dan, and beginners somewhat below 30 kyu.
  const bool is_impossible = unit == "p" || (number > 15 && is_one_of(unit, {"d", "dan", "段", "단"})) ||
                             (number > 50 && is_one_of(unit, {"k", "kyu", "級", "级", "급"}));
  if (is_impossible) reading.findings.add(msg::impossible_rank, header->span, excerpt(header->value));
}

void check_go_points(const Reading& reading) {
  const Record& record = reading.record;
  const go::Game& game = record.go;
  const double points = game.size.width * game.size.height;
  const double komi = std::abs(record.info.komi.value_or(0));
  // Editors write their usual komi even on the smallest boards.
  if (const Property* header =
          komi > std::max(points, 25.0) ? property_at(record, record.info.komi_offset, "KM") : nullptr)
    reading.findings.add(msg::impossible_komi, header->span, excerpt(header->value));
  // Under territory scoring a dead stone counts twice, and each move can add a prisoner.
  using enum go::Scoring;
  const go::Scoring scoring = game.rules.scoring;
  const double most = scoring != unknown && scoring != territory && scoring != other ? points + game.handicap + 1
                                                                                     : 2 * points + game.tree.size();
  if (const Property* header = record.info.result.margin > most + (record.info.komi ? komi : 10)
                                   ? property_at(record, record.info.result_offset, "RE")
                                   : nullptr)
    reading.findings.add(msg::impossible_margin, header->span, excerpt(header->value));
}

}  // namespace kifu
