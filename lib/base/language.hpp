#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace kifu {

/// Shapes have names in all four. Messages are in Japanese, or else in English.
enum class Language : std::uint8_t { english, japanese, chinese, korean };

/// A pattern for `Count` arguments in both languages. One that asks for more, or lacks a language, does not compile.
template <std::size_t Count>
struct Wording {
  consteval Wording(std::string_view in_english, std::string_view in_japanese)
      : english{in_english}, japanese{in_japanese} {
    check(english);
    check(japanese);
    if (english.empty() != japanese.empty()) a_language_is_missing();
  }

  constexpr std::string_view in(Language language) const { return language == Language::japanese ? japanese : english; }

  std::string_view english;
  std::string_view japanese;

 private:
  static consteval void check(std::string_view text) {
    std::size_t unnumbered = 0;
    bool has_numbered = false;
    for (std::size_t at = 0; Count > 0 && at + 1 < text.size(); ++at) {
      if (text[at] != '{') continue;
      const bool is_numbered = text[at + 1] != '}';
      const std::size_t index = is_numbered ? static_cast<std::size_t>(text[at + 1] - '0') : unnumbered++;
      has_numbered = has_numbered || is_numbered;
      if (index >= Count || (has_numbered && unnumbered > 0)) the_placeholders_do_not_fit();
    }
  }
  static void the_placeholders_do_not_fit() {}
  static void a_language_is_missing() {}
};

using Words = Wording<0>;

/// A finished text in both languages, so that only the output needs to know which one the reader wants.
struct Phrase {
  std::string english;
  std::string japanese;

  const std::string& in(Language language) const { return language == Language::japanese ? japanese : english; }
  bool empty() const { return english.empty(); }
  void append(const Words& separator, const Phrase& more) {
    english.append(empty() ? "" : separator.english).append(more.english);
    japanese.append(japanese.empty() ? "" : separator.japanese).append(more.japanese);
  }
};

/// For what reads the same in every language, such as a move.
inline Phrase verbatim(const std::string& text) { return {text, text}; }

/// `2 games`, `2局`
inline Phrase count_of(std::uint64_t count, const Words& unit) {
  return {fmt::format("{} {}{}", count, unit.english, count == 1 ? "" : "s"),
          fmt::format("{}{}", count, unit.japanese)};
}

/// `2 errors`, `エラー2件`
inline Phrase cases_of(std::uint64_t count, const Words& noun) {
  return {count_of(count, noun).english, fmt::format("{}{}件", noun.japanese, count)};
}

namespace detail {

template <typename Argument>
auto in_language(const Argument& argument, Language /*language*/) {
  return argument;
}
inline std::string_view in_language(const Words& words, Language language) { return words.in(language); }
inline std::string_view in_language(const Phrase& phrase, Language language) { return phrase.in(language); }

template <typename... Args>
std::string filled(std::string_view pattern, const Args&... args) {
  return sizeof...(Args) == 0 ? std::string{pattern} : fmt::vformat(pattern, fmt::make_format_args(args...));
}

}  // namespace detail

/// Arguments that are `Words` or a `Phrase` are taken in the same language.
template <typename... Args>
std::string say_in(Language language, const Wording<sizeof...(Args)>& pattern, const Args&... args) {
  return detail::filled(pattern.in(language), detail::in_language(args, language)...);
}

template <typename... Args>
Phrase say(const Wording<sizeof...(Args)>& pattern, const Args&... args) {
  return {say_in(Language::english, pattern, args...), say_in(Language::japanese, pattern, args...)};
}

}  // namespace kifu
