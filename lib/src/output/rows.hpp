#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

/// Rows of named values, as JSON lines or CSV.
namespace kifu {

enum class RowFormat : std::uint8_t { text, jsonl, csv };

/// JSON that is written as it stands.
struct RawJson {
  std::string_view text;
};

using Value = std::variant<std::monostate, std::string_view, std::int64_t, double, RawJson>;

/// Null for an empty text.
inline Value text_value(std::string_view text) { return text.empty() ? Value{} : Value{text}; }

template <typename Number>
Value number_value(Number number) {
  return static_cast<std::int64_t>(number);
}
inline Value number_value(double number) { return number; }
template <typename Number>
Value number_value(std::optional<Number> number) {
  return number ? number_value(*number) : Value{};
}

void append_json_string(std::string& out, std::string_view text);
std::string json_string(std::string_view text);

/// A JSON array of items that are JSON already.
class JsonList {
 public:
  explicit JsonList(std::string_view separator = ",") : separator_{separator} {}
  void add(std::string_view item) { items_.append(items_.empty() ? "" : separator_).append(item); }
  std::string text() const { return '[' + items_ + ']'; }

 private:
  std::string_view separator_;
  std::string items_;
};

void append_json_line(std::string& out, std::span<const std::string_view> keys, std::span<const Value> values);

void append_csv_header(std::string& out, std::span<const std::string_view> keys);
/// A text that a spreadsheet would run as a formula gets an apostrophe in front.
void append_csv_line(std::string& out, std::span<const Value> values);

}  // namespace kifu
