#include "record/ratings.hpp"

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
  // A smaller number is a rank without its unit, or tells two players of one name apart.
  constexpr int lowest = 100;
  Scanner rank{is_black ? record.info.black_rank : record.info.white_rank};
  if (const std::optional<double> rating = rank.decimal(); rating >= lowest && is_one_of(rank.rest(), {"", "?", "*"}))
    return rating;
  const std::string_view name = is_black ? record.info.black : record.info.white;
  Scanner bracket{name.substr(name.rfind('(') + 1)};
  const std::optional<int> rating = bracket.number();
  return contains(name, "(") && rating >= lowest && rating < 10'000 && bracket.rest() == ")"
             ? std::optional<double>{rating}
             : std::nullopt;
}

}  // namespace kifu
