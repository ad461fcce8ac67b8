#include "record/headers/role.hpp"

#include <algorithm>
#include <array>

namespace kifu {
namespace {

struct RoleKeys {
  Role role;
  std::string_view go;
  std::array<std::string_view, 2> shogi;
};

constexpr std::array<RoleKeys, 15> role_keys{{
    {Role::none},
    {Role::black_name, "PB", {"先手", "下手"}},
    {Role::white_name, "PW", {"後手", "上手"}},
    {Role::black_rank, "BR", {"先手段級", "下手段級"}},
    {Role::white_rank, "WR", {"後手段級", "上手段級"}},
    {Role::event, "EV", {"棋戦"}},
    {Role::place, "PC", {"場所"}},
    {Role::date, "DT", {"開始日時", "対局日"}},
    {Role::time_limit, "TM", {"持ち時間"}},
    {Role::rules, "RU"},
    {Role::handicap, "HA"},
    {Role::komi, "KM"},
    {Role::result, "RE", {"勝者"}},
    {Role::ending, "", {"結末"}},
    {Role::comment, "C"},
}};
static_assert(std::ranges::is_sorted(role_keys, {}, &RoleKeys::role) && role_keys.back().role == Role::comment);

}  // namespace

std::span<const std::string_view> keys_of(Role role, GameKind game) {
  const RoleKeys& row = role_keys[static_cast<std::size_t>(role)];
  std::span<const std::string_view> keys = row.shogi;
  if (game == GameKind::go) keys = {&row.go, 1};
  while (!keys.empty() && keys.back().empty()) keys = keys.first(keys.size() - 1);
  return keys;
}

Role role_of(std::string_view key) {
  const auto found = std::ranges::find_if(
      role_keys, [key](const RoleKeys& row) { return key == row.go || key == row.shogi[0] || key == row.shogi[1]; });
  return found == role_keys.end() ? Role::none : found->role;
}

}  // namespace kifu
