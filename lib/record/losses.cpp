#include "record/losses.hpp"

#include <fmt/format.h>

namespace kifu {

Losses& Losses::operator+=(const Losses& other) {
  for (std::size_t kind = 0; kind < counts_.size(); ++kind) counts_[kind] += other.counts_[kind];
  return *this;
}

std::string Losses::describe() const {
  constexpr std::array<std::string_view, std::tuple_size_v<decltype(counts_)>> nouns{"move",
                                                                                     "variation",
                                                                                     "comment",
                                                                                     "bookmark",
                                                                                     "header",
                                                                                     "repeated value",
                                                                                     "ending",
                                                                                     "move time",
                                                                                     "sub-second time",
                                                                                     "remark",
                                                                                     "figure",
                                                                                     "unknown key",
                                                                                     "e-mail address field",
                                                                                     "variation move",
                                                                                     "suspect number",
                                                                                     "program name",
                                                                                     "character",
                                                                                     "undecodable character"};
  std::string text;
  for (std::size_t kind = 0; kind < counts_.size(); ++kind) {
    if (counts_[kind] == 0) continue;
    text +=
        fmt::format("{}{} {}{}", text.empty() ? "" : ", ", counts_[kind], nouns[kind], counts_[kind] == 1 ? "" : "s");
  }
  return text;
}

}  // namespace kifu
