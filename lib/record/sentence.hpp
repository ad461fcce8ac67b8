#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/color.hpp"
#include "base/language.hpp"

namespace kifu {

/// A side as an argument of a sentence. It is 先手 or 下手 only once the sentence is worded.
struct ShogiSide {
  Color color;
  auto operator<=>(const ShogiSide&) const = default;
};

/// A pattern and its arguments, not yet put into words. An argument may be a sentence itself.
class Sentence {
 public:
  Sentence() = default;
  template <typename... Args>
  Sentence(const Wording<sizeof...(Args)>& pattern, const Args&... args) {
    (push(args), ...);
    parts_.emplace_back(Pattern{pattern.english, pattern.japanese, sizeof...(Args)});
  }
  /// For what has been worded elsewhere.
  Sentence(const Phrase& phrase) { push(phrase); }

  bool empty() const { return parts_.empty(); }
  void append(const Words& separator, const Sentence& more);

  /// Says the same in other words, wherever it has that pattern.
  template <std::size_t Count>
  void reword(const Wording<Count>& old, const Wording<Count>& other) {
    for (auto& part : parts_) {
      if (auto* pattern = std::get_if<Pattern>(&part); pattern != nullptr && pattern->english == old.english)
        *pattern = {other.english, other.japanese, Count};
    }
  }

  std::string in(Language language, bool has_handicap) const;

  auto operator<=>(const Sentence&) const = default;

 private:
  struct Pattern {
    std::string_view english;
    std::string_view japanese;
    std::size_t argument_count;
    auto operator<=>(const Pattern&) const = default;
  };
  using EnglishAndJapanese = std::pair<std::string, std::string>;

  template <typename Value>
  void push(const Value& value) {
    parts_.emplace_back(fmt::format("{}", value));
  }
  void push(const Words& words) { push(Sentence{words}); }
  void push(const Phrase& phrase) { parts_.emplace_back(EnglishAndJapanese{phrase.english, phrase.japanese}); }
  void push(ShogiSide side) { parts_.emplace_back(side); }
  void push(const Sentence& inner);

  /// Each pattern follows its arguments, so that nothing nests.
  std::vector<std::variant<std::string, EnglishAndJapanese, ShogiSide, Pattern>> parts_;
};

}  // namespace kifu
