#include "record/sentence.hpp"

#include <fmt/args.h>

#include <span>

#include "record/rules/words.hpp"

namespace kifu {

void Sentence::push(const Sentence& inner) {
  if (inner.empty()) parts_.emplace_back(std::string{});
  parts_.insert(parts_.end(), inner.parts_.begin(), inner.parts_.end());
}

void Sentence::append(const Words& separator, const Sentence& more) {
  *this = empty() ? more : Sentence{{"{}{}{}", "{}{}{}"}, *this, separator, more};
}

std::string Sentence::in(Language language, bool has_handicap) const {
  const bool is_japanese = language == Language::japanese;
  std::vector<std::string> worded;
  for (const auto& part : parts_) {
    if (const auto* pattern = std::get_if<Pattern>(&part)) {
      const std::string_view text = is_japanese ? pattern->japanese : pattern->english;
      fmt::dynamic_format_arg_store<fmt::format_context> arguments;
      for (const std::string& argument : std::span{worded}.last(pattern->argument_count)) arguments.push_back(argument);
      worded.resize(worded.size() - pattern->argument_count);
      worded.push_back(pattern->argument_count == 0 ? std::string{text} : fmt::vformat(text, arguments));
    } else if (const auto* side = std::get_if<ShogiSide>(&part)) {
      worded.emplace_back(msg::shogi_side(side->color, has_handicap).in(language));
    } else if (const auto* both = std::get_if<EnglishAndJapanese>(&part)) {
      worded.push_back(is_japanese ? both->second : both->first);
    } else {
      worded.push_back(std::get<std::string>(part));
    }
  }
  return worded.empty() ? "" : worded.back();
}

}  // namespace kifu
