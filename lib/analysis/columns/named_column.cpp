#include "analysis/columns/named_column.hpp"

#include "base/failure.hpp"
#include "base/nearest.hpp"

namespace kifu {
namespace {

constexpr std::string_view header_prefix = "header:";
constexpr Column any_header{.type = ColumnType::header};

}  // namespace

NamedColumn::NamedColumn(std::string_view name) : name_{name}, column_{&any_header} {
  if (name.starts_with(header_prefix) && name.size() > header_prefix.size()) return;
  std::vector<std::string_view> names;
  for (const Column* column : all_columns()) {
    if (column->name == name) column_ = column;
    names.push_back(column->name);
  }
  if (column_ == &any_header)
    throw UsageError{{"there is no column '{}'; did you mean '{}'? kifu-info --list-columns shows them all",
                      "列「{}」はありません。「{}」ではありませんか。一覧は kifu-info --list-columns で見られます"},
                     excerpt(name),
                     nearest_name(excerpt(name), names)};
}

std::string_view NamedColumn::header_key() const {
  return column_ == &any_header ? std::string_view{name_}.substr(header_prefix.size()) : "";
}

std::vector<std::string_view> NamedColumn::header_keys(GameKind game) const {
  if (column_ == &any_header) return {header_key()};
  const std::span<const std::string_view> keys = keys_of(column_->role, game);
  return {keys.begin(), keys.end()};
}

Cell NamedColumn::value(const GameRow& row) const {
  return column_ == &any_header ? row.text_of(row.record.field(header_key())) : column_->value(row);
}

std::vector<NamedColumn> default_columns() {
  std::vector<NamedColumn> chosen;
  for (const Column* column : all_columns()) {
    if (column->use == Column::Use::by_default) chosen.emplace_back(column->name);
  }
  return chosen;
}

void expect_no_need_of_player(const NamedColumn& column) {
  if (column.column().use == Column::Use::with_player)
    throw UsageError{{"the column '{}' needs --player", "列「{}」には --player が必要です"}, column.name()};
}

bool needs_replay(const NamedColumn& named) {
  const std::string_view name = named.column().name;
  return name == "final" || name.ends_with("opening") || name.ends_with("castle");
}

}  // namespace kifu
