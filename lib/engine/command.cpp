#include "engine/command.hpp"

#include "base/display.hpp"
#include "base/strings.hpp"
#include "engine/engine.hpp"
#include "system/path_spelling.hpp"

namespace kifu::engine {

std::vector<std::string> words_of_command(std::string_view command) {
  std::vector<std::string> words;
  if (const std::size_t length = unquoted_program_length(command); length > 0) {
    words.emplace_back(command.substr(0, length));
    command.remove_prefix(length);
  }
  bool is_in_word = false;
  char quote = 0;
  for (const char c : command) {
    if (quote == 0 && is_space(c)) {
      is_in_word = false;
      continue;
    }
    if (!std::exchange(is_in_word, true)) words.emplace_back();
    if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    } else if (c == quote) {
      quote = 0;
    } else {
      words.back() += c;
    }
  }
  if (quote != 0)
    throw EngineFailure{
        say({"a quote in the engine's command is not closed", "エンジンのコマンドの引用符が閉じていません"})};
  if (words.empty() || words.front().empty())
    throw EngineFailure{say({"the engine's command is empty", "エンジンのコマンドが空です"})};
  return words;
}

std::vector<Option> parse_options(const std::vector<std::string>& texts) {
  std::vector<Option> options;
  for (const std::string& text : texts) {
    std::string_view value = text;
    const std::string_view name = trim(take_field(value, '='));
    if (name.empty() || !contains(text, "=") || std::ranges::any_of(text, is_line_end)) {
      throw EngineFailure{
          say({"an engine's option is NAME=VALUE, not '{}'", "エンジンのオプションは「名前=値」の形で指定します: {}"},
              printable(text))};
    }
    options.push_back({std::string{name}, std::string{trim(value)}});
  }
  return options;
}

}  // namespace kifu::engine
