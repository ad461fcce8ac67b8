#include "record/headers/checks.hpp"

#include <algorithm>
#include <cmath>

#include "record/nodes.hpp"

namespace kifu {
namespace {

/// Only one under the standard key.
const Property* standard_source(const Record& record, Role role) {
  const Property* source = record.source_of(role);
  return source != nullptr && role_of(source->key) == role ? source : nullptr;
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
  if (header != nullptr && Rank{trim(header->value)}.is_impossible())
    reading.findings.add(msg::impossible_rank, header->span, excerpt(header->value));
}

void check_go_points(const Reading& reading) {
  const Record& record = reading.record;
  const go::Game& game = record.go;
  const double points = game.size.width * game.size.height;
  const double komi = std::abs(record.info.komi.value_or(0));
  // Editors write their usual komi even on the smallest boards.
  if (const Property* header = komi > std::max(points, 25.0) ? standard_source(record, Role::komi) : nullptr)
    reading.findings.add(msg::impossible_komi, header->span, excerpt(header->value));
  // Under territory scoring a dead stone counts twice, and each move can add a prisoner.
  const double most = game.rules.counts_area() ? points + game.handicap + 1 : 2 * points + game.tree.size();
  if (const Property* header = record.info.result.margin > most + (record.info.komi ? komi : 10)
                                   ? standard_source(record, Role::result)
                                   : nullptr)
    reading.findings.add(msg::impossible_margin, header->span, excerpt(header->value));
}

}  // namespace kifu
