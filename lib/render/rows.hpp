#pragma once

#include <fmt/ranges.h>

#include <concepts>
#include <cstdint>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/cell.hpp"
#include "base/json.hpp"
#include "document/raw_game.hpp"

/// Rows of named values, as JSON lines, CSV or text with tabs.
namespace kifu {

enum class RowFormat : std::uint8_t { text, jsonl, csv };

struct RowLayout {
  RowFormat format = RowFormat::text;
  std::span<const std::string_view> keys;
  /// Before the keys come `path` and `index`, or in text the name of the game.
  bool names_game = false;

  /// What comes before the first row that a `RowWriter` writes.
  std::string header() const;
  /// The same for a tool that has a text of its own.
  std::string header_of_data() const { return format == RowFormat::csv ? header() : ""; }
};

/// Appends rows to a string. In CSV, a text that a spreadsheet would run as a formula gets an apostrophe in front.
class RowWriter {
 public:
  /// `game` is for a layout that names it.
  RowWriter(std::string& out, const RowLayout& layout, const RawGame* game = nullptr);

  /// One value for each key: a text, a number, a `bool`, a `Cell`, an optional one of those, or a range of texts.
  void add(const auto&... values) {
    start_row();
    if (layout_.format == RowFormat::jsonl) {
      (add_member(values), ...);
    } else {
      (add_field(values), ...);
    }
    end_row();
  }
  void add_cells(std::span<const Cell> cells);

 private:
  template <typename Value>
  static constexpr bool is_list = std::ranges::range<Value> && !std::convertible_to<Value, std::string_view>;

  template <typename Value>
  void add_member(const Value& value) {
    json_.value(layout_.keys[column_++]);
    if constexpr (std::same_as<Value, Cell>) {
      write_cell(value);
    } else if constexpr (is_list<Value>) {
      json_.open_array();
      for (const auto& item : value) json_.value(item);
      json_.close_array();
    } else {
      json_.value(value);
    }
  }

  template <typename Value>
  void add_field(const Value& value) {
    if constexpr (std::same_as<Value, Cell>) {
      append_field(to_string(value), std::holds_alternative<std::string>(value));
    } else if constexpr (is_list<Value>) {
      append_field(fmt::format("{}", fmt::join(value, " ")), true);
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
      append_field(value, true);
    } else if constexpr (std::same_as<Value, RawJson>) {
      append_field(value.text, true);
    } else if constexpr (std::is_arithmetic_v<Value>) {
      append_field(fmt::to_string(value), false);
    } else {
      value ? add_field(*value) : append_field("", false);
    }
  }

  void write_cell(const Cell& cell);
  void start_row();
  void append_field(std::string_view field, bool is_text);
  void end_row();

  std::string& out_;
  RowLayout layout_;
  const RawGame* game_;
  JsonWriter json_;
  /// The game's path as JSON, or its fields in the other formats: made once for all of its rows.
  std::string lead_;
  std::size_t column_ = 0;
};

/// For people: the headings and the rows, in aligned columns.
std::vector<std::string> table_lines(std::span<const std::string_view> headings,
                                     const std::vector<std::vector<Cell>>& rows);

}  // namespace kifu
