#pragma once

#include <string>
#include <string_view>

#include "base/strings.hpp"
#include "record/record.hpp"

/// The properties of a Go record are SGF's, whatever its format.
namespace kifu::go {

/// The `AP` of the files that we write. Their komi and margins are in points, whatever else of a dialect they keep.
inline constexpr std::string_view our_program = "kifu-tools";

constexpr bool names_our_program(std::string_view value) { return take_field(value, ':') == our_program; }

/// Starts kifu-tag's line in a comment, in every language, so that a later run can find it. Users' files hold it.
inline constexpr std::string_view name_mark = "kifu-tag: ";

/// Old programs write twice the komi under this name.
inline constexpr std::string_view doubled_komi = "KI";

/// Fox lets the `\u003c` of its JSON into names.
std::string without_json_escapes(std::string_view value);

/// Live relays have names of their own for `EV`, `DT`, `KM` and `HA`. Which of those the property stands for, if any.
inline std::string_view relay_meaning(const Property& property) {
  const std::string_view key = property.key;
  if (property.node != root_node || key.size() != 2 || property.value.empty()) return {};
  if (key == "TE") return is_one_of(property.value, {"1", "2"}) ? "" : "EV";
  if (key == "RD") return "DT";
  if (key == "KO") return "KM";
  return key == "HD" ? "HA" : "";
}

/// Plain text as the value of a property.
inline std::string escaped_value(std::string_view text) {
  std::string value;
  for (const char c : text) {
    if (c == ']' || c == '\\') value += '\\';
    value += c;
  }
  return value;
}

/// Whether the values of a property are points, rectangles or lines, or for `LB` start with a point.
constexpr bool holds_points(std::string_view name) {
  return is_one_of(
      name, {"AB", "AW", "AE", "CR", "MA", "SQ", "TR", "SL", "LB", "AR", "LN", "DD", "VW", "TB", "TW", "L", "M"});
}

/// The single points that a mark's value stands for, if it is a small rectangle; otherwise the value itself.
std::vector<std::string> single_points(std::string_view name, std::string_view value);

/// Whether a property describes the whole game.
constexpr bool is_game_info(std::string_view name) {
  return is_one_of(name, {"AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "HA", "KM", "ON", "OT",
                          "PB", "PC", "PW", "RE", "RO", "RU", "SO", "TM", "US", "WR", "WT"});
}

/// Whether a property makes sense only in a node that has a move.
constexpr bool is_about_the_move(std::string_view name) {
  return is_one_of(name, {"KO", "MN", "BL", "WL", "OB", "OW", "TE", "BM", "IT", "DO"});
}

/// Whether a conversion keeps the old words of such a header, under its name with an `X`.
constexpr bool keeps_old_words(std::string_view name) { return is_one_of(name, {"DT", "RE", "KM", "HA", "TM", "RU"}); }

/// `DT` for `DTX`, in which a conversion has kept the old words of that header. Empty for any other name.
constexpr std::string_view header_of_old_words(std::string_view name) {
  if (name.size() != 3 || name[2] != 'X') return {};
  // A relay's header gets such a name where the record has the standard one too.
  for (const auto& [relays, standard] : {std::pair{"TEX", "EV"}, {"RDX", "DT"}, {"KOX", "KM"}, {"HDX", "HA"}}) {
    if (name == relays) return standard;
  }
  return keeps_old_words(name.substr(0, 2)) || name == "APX" ? name.substr(0, 2) : "";
}

}  // namespace kifu::go
