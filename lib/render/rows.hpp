#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/cell.hpp"
#include "base/json.hpp"

/// Rows of named values, as JSON lines or CSV.
namespace kifu {

enum class RowFormat : std::uint8_t { text, jsonl, csv };

class JsonWriter;

void write_cell(JsonWriter& json, const Cell& cell);
void append_json_line(std::string& out, std::span<const std::string_view> keys, std::span<const Cell> cells);
/// For people: the headings and the rows, in aligned columns.
std::vector<std::string> table_lines(std::span<const std::string_view> headings,
                                     const std::vector<std::vector<Cell>>& rows);
void append_csv_header(std::string& out, std::span<const std::string_view> keys);
/// A text that a spreadsheet would run as a formula gets an apostrophe in front.
void append_csv_line(std::string& out, std::span<const Cell> cells);

}  // namespace kifu
