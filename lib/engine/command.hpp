#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kifu::engine {

struct Option {
  std::string name;
  std::string value;
};

/// Splits at blanks outside single or double quotes. Nothing else is special, so a Windows path needs no escapes.
/// Throws `EngineFailure`, as does the next.
std::vector<std::string> words_of_command(std::string_view command);
/// Each text is `NAME=VALUE`.
std::vector<Option> parse_options(const std::vector<std::string>& texts);

}  // namespace kifu::engine
