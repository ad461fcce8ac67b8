#include "analysis/columns/name_template.hpp"

#include <set>

#include "base/display.hpp"
#include "base/failure.hpp"
#include "base/file_names.hpp"
#include "base/scanner.hpp"

namespace kifu {
namespace {

bool is_safe(char32_t code, std::string_view bytes) {
  return is_printable(code) && code != '\t' && code != replacement_character && !contains(reserved_characters, bytes);
}

/// A long name leaves room for the other columns.
std::string safe_value(std::string_view text) {
  constexpr std::size_t longest = 90;
  std::string safe;
  bool is_full = false;
  for_each_character(text, [&](char32_t code, std::string_view bytes) {
    is_full = is_full || safe.size() + bytes.size() > longest;
    if (!is_full) safe += is_safe(code, bytes) ? bytes : "_";
  });
  return safe;
}

/// One name in a path, with room for a number and an extension. It is not hidden, and not like an option.
std::string safe_component(std::string_view text) {
  constexpr std::size_t longest = 200;
  std::size_t length = std::min(text.size(), longest);
  while (length < text.size() && is_continuation(text[length])) --length;
  std::string name{trim(text.substr(0, length))};
  if (name.ends_with('.')) name.back() = '_';
  if (name.starts_with('.') || name.starts_with('-')) name.front() = '_';
  return name.empty() || is_device_name(name) ? '_' + name : name;
}

bool has_fixed_form(const Column& column) {
  return column.type == ColumnType::date || column.type == ColumnType::number || column.type == ColumnType::size ||
         !column.choices.empty();
}

bool could_be_value(const Column& column, std::string_view text) {
  if (!has_fixed_form(column) || text == "unknown") return true;
  if (!column.choices.empty()) return contains(fmt::format(" {} ", column.choices), fmt::format(" {} ", text));
  if (column.type == ColumnType::date || &column == &columns::year) {
    const std::optional<Date> date = parse_date(text).date;
    return date && to_string(*date) == text && (column.type == ColumnType::date || date->month == 0);
  }
  if (column.type == ColumnType::size) return whole_number(take_field(text, 'x')) && whole_number(text);
  return whole_decimal(text).has_value();
}

/// What is left of the name after a value of the column, for each way to read one at the start of any of `rests`.
std::set<std::string_view> after_value(const Column& column, const std::set<std::string_view>& rests) {
  std::set<std::string_view> left;
  for (const std::string_view rest : rests) {
    for (std::size_t length = 1; length <= rest.size(); ++length) {
      if (could_be_value(column, rest.substr(0, length))) left.insert(rest.substr(length));
    }
  }
  return left;
}

std::set<std::string_view> after_literal(std::string_view literal, const std::set<std::string_view>& rests) {
  std::set<std::string_view> left;
  for (const std::string_view rest : rests) {
    if (rest.starts_with(literal)) left.insert(rest.substr(literal.size()));
  }
  return left;
}

}  // namespace

NameTemplate::NameTemplate(std::string_view text) {
  std::string shape;
  for (std::string_view rest = text; !rest.empty();) {
    const bool has_column = contains(rest, "{");
    const std::string_view literal = take_field(rest, '{');
    if (contains(literal, "}") || (has_column && !contains(rest, "}")))
      throw UsageError{{"the braces in '{}' do not pair up", "「{}」の波かっこが対になっていません"}, excerpt(text)};
    for_each_character(literal, [](char32_t code, std::string_view bytes) {
      if (code != '/' && !is_safe(code, bytes))
        throw UsageError{{"not every system allows '{}' in a file name", "「{}」はファイル名に使えない環境があります"},
                         escape_invalid_utf8(bytes)};
    });
    pieces_.push_back({std::string{literal}});
    if (has_column) pieces_.back().column.emplace(trim(take_field(rest, '}')));
    shape.append(literal).append(has_column ? "x" : "");
  }
  if (contains_any('/' + shape + '/', {"//", "/./", "/../"}))
    throw UsageError{{"'{}' does not name a file inside the folder", "「{}」はフォルダ内のファイル名になりません"},
                     excerpt(text)};
}

std::string NameTemplate::stem_for(const GameRow& game, std::string_view extension) const {
  std::string path;
  for (const Piece& piece : pieces_) {
    path += piece.text;
    if (!piece.column) continue;
    const std::string value = to_string(piece.column->value(game));
    path += value.empty() ? "unknown" : safe_value(value);
  }
  if (!pieces_.back().column && lowered(pieces_.back().text).ends_with(lowered(extension)))
    path.resize(path.size() - extension.size());
  std::string stem;
  path += '/';
  for (std::string_view rest = path; !rest.empty();)
    stem.append(stem.empty() ? "" : "/").append(safe_component(take_field(rest, '/')));
  return stem;
}

NameTemplate::Fit NameTemplate::fit_of(std::size_t part, std::string_view name) const {
  std::set<std::string_view> rests{name};
  Fit fit = Fit::by_form;
  std::size_t at = 0;
  for (const Piece& piece : pieces_) {
    for (std::string_view literal = piece.text; !literal.empty();) {
      const bool ends_part = contains(literal, "/");
      const std::string_view text = take_field(literal, '/');
      if (at == part) rests = after_literal(text, rests);
      at += ends_part ? 1 : 0;
    }
    if (at != part || !piece.column) continue;
    rests = after_value(piece.column->column(), rests);
    if (!has_fixed_form(piece.column->column())) fit = Fit::as_any_text;
  }
  return rests.contains("") ? fit : Fit::none;
}

void NameTemplate::expect_no_need_of_player() const {
  for (const Piece& piece : pieces_) {
    if (piece.column) kifu::expect_no_need_of_player(*piece.column);
  }
}

}  // namespace kifu
