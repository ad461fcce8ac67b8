#include "record/headers/ratings.hpp"

#include "base/scanner.hpp"

namespace kifu {

std::string_view rating_in_remark(const Record& record, Color side) {
  for (const Property& property : record.properties()) {
    if (property.kind == PropertyKind::remark &&
        property.value.starts_with(side == Color::black ? "black_rate:" : "white_rate:"))
      return trim(property.value.substr(property.value.rfind(':') + 1));
  }
  return {};
}

std::optional<double> rating_of(const Record& record, Color side) {
  const bool is_black = side == Color::black;
  if (const std::optional<double> rating = whole_decimal(rating_in_remark(record, side))) return rating;
  for (const std::string_view key : {rating_header(side), std::string_view{is_black ? "先手情報" : "後手情報"}}) {
    const Property* header = record.field(key);
    if (const std::optional<double> rating = header == nullptr ? std::nullopt : Scanner{trim(header->value)}.decimal())
      return rating;
  }
  return record.info.player(side).rating();
}

}  // namespace kifu
