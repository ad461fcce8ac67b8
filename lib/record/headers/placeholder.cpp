#include "record/headers/placeholder.hpp"

#include "base/strings.hpp"

namespace kifu {

bool is_placeholder(Role role, std::string_view text) {
  constexpr std::size_t longest = 12;
  text = trim(text);
  if (text.size() > longest) return false;
  const std::string word = lowered(text);
  if (word.find_first_not_of(role == Role::date ? "?-/0 " : "?-") == npos) return true;
  if (is_one_of(word, {"unknown", "n/a", "？", "？？", "？？？", "不明", "不詳", "不详", "未知", "미상"})) return true;
  if (role == Role::black_name) return is_one_of(word, {"black", "先手", "下手", "黒", "黒番", "黑", "黑方", "흑"});
  return role == Role::white_name && is_one_of(word, {"white", "後手", "上手", "白", "白番", "白方", "백"});
}

}  // namespace kifu
