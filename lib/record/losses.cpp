#include "record/losses.hpp"

namespace kifu {

Losses& Losses::operator+=(const Losses& other) {
  for (std::size_t kind = 0; kind < counts_.size(); ++kind) counts_[kind] += other.counts_[kind];
  return *this;
}

Phrase Losses::describe() const {
  constexpr std::array<Words, std::tuple_size_v<decltype(counts_)>> nouns{
      Words{"move", "指し手"},
      {"variation", "変化"},
      {"comment", "コメント"},
      {"bookmark", "しおり"},
      {"header", "ヘッダ"},
      {"mark", "記号"},
      {"setup stone", "配置した石"},
      {"repeated value", "重複した値"},
      {"ending", "終局"},
      {"move time", "消費時間"},
      {"sub-second time", "秒未満の時間"},
      {"remark", "注釈行"},
      {"figure", "図"},
      {"unknown key", "不明なキー"},
      {"e-mail address field", "メールアドレス欄"},
      {"variation move", "変化の手"},
      {"variation order", "変化の順序"},
      {"suspect number", "疑わしい手数"},
      {"program name", "プログラム名"},
      {"character", "文字"},
      {"undecodable character", "復号できない文字"}};
  Phrase text;
  for (std::size_t kind = 0; kind < counts_.size(); ++kind) {
    if (counts_[kind] > 0) text.append({", ", "、"}, cases_of(counts_[kind], nouns[kind]));
  }
  return text;
}

}  // namespace kifu
