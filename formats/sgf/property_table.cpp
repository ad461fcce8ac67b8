#include "formats/sgf/property_table.hpp"

#include <array>
#include <string>

#include "base/scanner.hpp"
#include "formats/sgf/setup.hpp"

namespace kifu::sgf {
namespace {

bool is_real(std::string_view value) {
  Scanner scanner{value};
  scanner.eat_any({"+", "-"});
  if (scanner.take_while(is_digit).empty()) return false;
  return scanner.done() || (scanner.eat('.') && !scanner.take_while(is_digit).empty() && scanner.done());
}

bool is_number(std::string_view value) { return is_real(value) && !contains(value, "."); }
bool is_point(std::string_view value) { return go::point_from_sgf(value).has_value(); }

/// A rectangle starts at its top left corner, and is more than one point.
bool is_area(std::string_view value) {
  const std::optional<go::Setup> area = parse_rectangle(value);
  if (!area || is_point(value)) return area.has_value();
  return area->top_left != area->bottom_right &&
         value == go::to_sgf(area->top_left) + ':' + go::to_sgf(area->bottom_right);
}

bool is_label(std::string_view value) { return value.size() >= 3 && value[2] == ':' && is_point(value.substr(0, 2)); }

bool is_size(std::string_view value) {
  const bool is_pair = contains(value, ":");
  const std::string_view width = take_field(value, ':');
  return is_number(width) && (!is_pair || (is_number(value) && value != width));
}

bool is_within(std::string_view value, int lowest, int highest) {
  const int number = is_number(value) ? whole_number(value).value_or(-1) : -1;
  return number >= lowest && number <= highest;
}

using View = std::string_view;
constexpr ValueType text_value{[](View) { return true; }, {"text", "文字列"}};
constexpr ValueType none_value{[](View value) { return value.empty(); }, {"nothing", "空"}};
constexpr ValueType number_value{is_number, {"a whole number", "整数"}};
constexpr ValueType real_value{is_real, {"a number", "数"}};
constexpr ValueType emphasis_value{[](View value) { return is_within(value, 1, 2); }, {"1 or 2", "1か2"}};
constexpr ValueType color_value{[](View value) { return value == "B" || value == "W"; }, {"B or W", "BかW"}};
constexpr ValueType points_value{
    is_area, {"points, or rectangles from top left to bottom right", "点か、左上から右下への長方形"}};
constexpr ValueType points_or_none_value{[](View value) { return value.empty() || is_area(value); },
                                         points_value.description};
constexpr ValueType label_value{is_label, {"point:text", "「点:文字列」"}};
constexpr ValueType line_value{
    [](View value) { return is_label(value) && is_point(value.substr(3)) && value.substr(0, 2) != value.substr(3); },
    {"two different points", "異なる2点"}};
constexpr ValueType figure_value{
    [](View value) { return value.empty() || (contains(value, ":") && is_number(take_field(value, ':'))); },
    {"nothing, or number:text", "空か「数:文字列」"}};
constexpr ValueType program_value{[](View value) { return contains(value, ":"); },
                                  {"name:version", "「名前:バージョン」"}};

constexpr std::array<PropertySpec, 30> table{{
    {" AP ", program_value, NodeKind::root},
    {" CA ", text_value, NodeKind::root},
    {" FF ", {[](View value) { return is_within(value, 1, 4); }, {"1 to 4", "1から4"}}, NodeKind::root},
    {" GM ", number_value, NodeKind::root},
    {" ST ", {[](View value) { return is_within(value, 0, 3); }, {"0 to 3", "0から3"}}, NodeKind::root},
    {" SZ ",
     {is_size, {"a number, or columns:rows if they differ", "数か、縦横が異なる場合の「列数:行数」"}},
     NodeKind::root},
    {" AN BR BT CP EV GC GN ON OT PB PC PW RE RO RU SO US WR WT ", text_value, NodeKind::game_info},
    {" DT ", {is_standard_date, {"dates such as 1976-09-16,17", "1976-09-16,17 のような日付"}}, NodeKind::game_info},
    {" HA ", number_value, NodeKind::game_info},
    // The reader reports a komi in words, along with those in hundredths or stones.
    {" KM ",
     {[](View value) { return is_real(value) || (!value.empty() && !whole_decimal(value)); }, {"a number", "数"}},
     NodeKind::game_info},
    {" TM ", {is_real, {"a number of seconds", "秒数"}}, NodeKind::game_info},
    {" KO ", none_value, NodeKind::move},
    {" MN OB OW ", number_value, NodeKind::move},
    {" BL WL ", real_value, NodeKind::move},
    {" BM TE ", emphasis_value, NodeKind::move, Group::move_verdict},
    {" DO IT ", none_value, NodeKind::move, Group::move_verdict},
    {" AB AW AE ", points_value, NodeKind::setup, Group::stones, true},
    {" PL ", color_value, NodeKind::setup},
    {" C N ", text_value},
    {" V ", real_value},
    {" HO ", emphasis_value},
    {" DM GB GW UC ", emphasis_value, NodeKind::any, Group::position_verdict},
    {" CR MA SQ TR SL ", points_value, NodeKind::any, Group::marks, true},
    {" LB ", label_value, NodeKind::any, Group::label, true},
    {" AR LN ", line_value, NodeKind::any, Group::none, true},
    {" DD ", points_or_none_value, NodeKind::any, Group::none, true},
    {" VW ", points_or_none_value, NodeKind::any, Group::none, true},
    {" TB TW ", points_or_none_value, NodeKind::any, Group::territory, true},
    {" PM ", {[](View value) { return is_within(value, 0, 2); }, {"0 to 2", "0から2"}}},
    {" FG ", figure_value},
}};

}  // namespace

const PropertySpec* find_property_spec(std::string_view name) {
  if (name.size() > 2) return nullptr;
  const std::string key = ' ' + std::string{name} + ' ';
  for (const PropertySpec& spec : table) {
    if (contains(spec.names, key)) return &spec;
  }
  return nullptr;
}

bool is_standard_date(std::string_view value) {
  if (value.empty() || value.ends_with(',')) return false;
  for (bool is_first = true; !value.empty(); is_first = false) {
    std::string shape{take_field(value, ',')};
    std::ranges::replace_if(shape, is_digit, '0');
    const bool is_full = is_one_of(shape, {"0000-00-00", "0000-00", "0000"});
    if (!is_full && (is_first || !is_one_of(shape, {"00-00", "00"}))) return false;
  }
  return true;
}

}  // namespace kifu::sgf
