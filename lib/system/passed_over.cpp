#include "system/passed_over.hpp"

#include <array>

#include "base/display.hpp"

namespace kifu {
namespace {

/// One and several, by `Kind`.
constexpr std::array<std::array<Words, 2>, 8> passed_over_nouns{{
    {Words{"other file", "棋譜の拡張子でないファイル"}, {"other files", "棋譜の拡張子でないファイル"}},
    {Words{"hidden folder", "隠しフォルダー"}, {"hidden folders", "隠しフォルダー"}},
    {Words{"listed folder", "一覧にあるフォルダー"}, {"listed folders", "一覧にあるフォルダー"}},
    {Words{"link to a folder", "フォルダーへのリンク"}, {"links to folders", "フォルダーへのリンク"}},
    {Words{"file where the output goes", "出力先のファイル"}, {"files where the output goes", "出力先のファイル"}},
    {Words{"other member", "書庫内のその他のファイル"}, {"other members", "書庫内のその他のファイル"}},
    {Words{"link in an archive", "書庫内のリンク"}, {"links in archives", "書庫内のリンク"}},
    {Words{"excluded path", "除外したパス"}, {"excluded paths", "除外したパス"}},
}};

constexpr Wording<2> one_passed_over{"1 {} ({})", "{}1件（{}）"};
constexpr Wording<3> several_passed_over{"{} {} (such as {})", "{1}{0}件（{2} など）"};
constexpr Wording<1> passed_over{"passed over {}", "{}は読んでいません"};
constexpr Words give_its_path{"to read one, give its own path", "読むにはそのパスを直接指定してください"};
constexpr Words unpack_it{"to read a member, unpack it", "書庫内のものは展開すると読めます"};

}  // namespace

void PassedOver::add(Kind kind, const std::string& path) { add(kind, Tally{1, path}); }

void PassedOver::add(Kind kind, const Tally& more) {
  Tally& tally = tallies_[kind];
  if (tally.count == 0 || more.example < tally.example) tally.example = more.example;
  tally.count += more.count;
}

PassedOver& PassedOver::operator+=(const PassedOver& other) {
  for (const auto& [kind, tally] : other.tallies_) add(kind, tally);
  return *this;
}

Phrase PassedOver::describe() const {
  if (tallies_.empty()) return {};
  Phrase list;
  for (const auto& [kind, tally] : tallies_) {
    const auto& [one, several] = passed_over_nouns.at(static_cast<std::size_t>(kind));
    const std::string example = printable(escape_invalid_utf8(tally.example));
    list.append({", ", "、"}, tally.count == 1 ? say(one_passed_over, one, example)
                                               : say(several_passed_over, tally.count, several, example));
  }
  Phrase text = say(passed_over, list);
  if (tallies_.begin()->first < Kind::output) text.append({"; ", "。"}, say(give_its_path));
  if (has_members()) text.append({"; ", "。"}, say(unpack_it));
  return text;
}

}  // namespace kifu
