#include "analysis/columns/name_template.hpp"

#include "base/display.hpp"
#include "base/failure.hpp"

namespace kifu {
namespace {

constexpr std::string_view reserved_characters = "<>:\"/\\|?*";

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

/// Windows keeps these for devices, whatever follows a dot.
bool is_device_name(std::string_view name) {
  const std::string start = normalised(trim_end(name.substr(0, name.find('.'))));
  const bool is_port = start.size() == 4 && is_one_of(start.substr(0, 3), {"com", "lpt"}) && is_digit(start[3]);
  return is_port || is_one_of(start, {"con", "prn", "aux", "nul", "conin$", "conout$"});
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

void NameTemplate::expect_no_need_of_player() const {
  for (const Piece& piece : pieces_) {
    if (piece.column) kifu::expect_no_need_of_player(*piece.column);
  }
}

}  // namespace kifu
