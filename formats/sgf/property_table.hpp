#pragma once

#include <cstdint>
#include <string_view>

#include "base/language.hpp"

/// What FF[4] says about each property of Go records.
namespace kifu::sgf {

struct ValueType {
  bool (*accepts)(std::string_view value);
  Words description;
};

enum class NodeKind : std::uint8_t { any, root, game_info, move, setup };

/// Properties of one group exclude each other: in a node for the verdicts, on a point for the rest.
enum class Group : std::uint8_t { none, move_verdict, position_verdict, stones, marks, label, territory };

struct PropertySpec {
  /// Each between spaces.
  std::string_view names;
  ValueType type;
  NodeKind node_kind = NodeKind::any;
  Group group = Group::none;
  bool is_list = false;
};

/// Null for a private or retired property, which any program may use as it likes.
const PropertySpec* find_property_spec(std::string_view name);

bool is_standard_date(std::string_view value);

}  // namespace kifu::sgf
