#include "engine/usi_options.hpp"

#include <algorithm>
#include <array>

#include "base/display.hpp"
#include "base/scanner.hpp"
#include "engine/engine.hpp"

namespace kifu::engine {
namespace {

/// One thread repeats its results, and a book move has no score. The rest keeps the scores even and the lines whole.
constexpr auto default_numbers = std::to_array<std::pair<std::string_view, int>>({{"Threads", 1},
                                                                                  {"Thread", 1},
                                                                                  {"ThreadNum", 1},
                                                                                  {"Hash", 32},
                                                                                  {"USI_Hash", 32},
                                                                                  {"BookDepth", 0},
                                                                                  {"Contempt", 0},
                                                                                  {"PvInterval", 0},
                                                                                  {"NetworkDelay", 0},
                                                                                  {"NetworkDelay2", 0}});
constexpr auto default_words =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"USI_Ponder", "false"},
                                                                  {"USI_OwnBook", "false"},
                                                                  {"OwnBook", "false"},
                                                                  {"UseBook", "false"},
                                                                  {"ConsiderationMode", "true"}});

std::string setoption_line(std::string_view name, std::string_view value) {
  return fmt::format("setoption name {}{}{}\n", name, value.empty() ? "" : " value ", value);
}

bool takes_value(const UsiOption& option, std::string_view value) {
  if (option.type == "check") return value == "true" || value == "false";
  if (option.type != "spin") return true;
  const std::optional<std::int64_t> number = usi_integer(value);
  return number && *number >= option.least.value_or(*number) && *number <= option.most.value_or(*number);
}

}  // namespace

bool is_chosen(const std::vector<Option>& chosen, std::string_view name) {
  return std::ranges::any_of(chosen, [name](const Option& one) { return equals_ignoring_case(one.name, name); });
}

const UsiOption* UsiOptions::find(std::string_view name) const {
  const auto found =
      std::ranges::find_if(offered_, [name](const UsiOption& one) { return equals_ignoring_case(one.name, name); });
  return found == offered_.end() ? nullptr : &*found;
}

std::string UsiOptions::setting(std::string_view name, std::int64_t value) const {
  const UsiOption* option = find(name);
  if (option == nullptr || option->type != "spin") return "";
  value = std::max(value, option->least.value_or(value));
  return setoption_line(option->name, std::to_string(std::min(value, option->most.value_or(value))));
}

std::string UsiOptions::first_settings(const std::vector<Option>& chosen) const {
  std::string lines;
  // The protocol lets an engine take this one without offering it.
  if (find("Hash") == nullptr && find("USI_Hash") == nullptr) lines += setoption_line("USI_Hash", "32");
  for (const auto& [name, value] : default_numbers) {
    if (!is_chosen(chosen, name)) lines += setting(name, value);
  }
  for (const auto& [name, value] : default_words) {
    if (find(name) != nullptr && !is_chosen(chosen, name)) lines += setoption_line(name, value);
  }
  if (const UsiOption* book = find("BookFile"); book != nullptr && book->type == "combo")
    lines += setoption_line(book->name, "no_book");
  for (const Option& choice : chosen) lines += checked_setting(choice);
  return lines;
}

std::string UsiOptions::checked_setting(const Option& choice) const {
  const UsiOption* option = find(choice.name);
  if (option == nullptr && choice.name == "USI_Hash") option = find("Hash");
  if (option == nullptr && is_one_of(choice.name, {"USI_Hash", "USI_Ponder"}))
    return setoption_line(choice.name, choice.value);
  if (option == nullptr) {
    std::string names;
    for (const UsiOption& one : offered_) names.append(names.empty() ? "" : ", ").append(one.name);
    throw EngineFailure{
        say({"the engine has no option '{}'. It has: {}", "エンジンにオプション「{}」はありません。あるのは: {}"},
            printable(choice.name), printable(escape_invalid_utf8(names.substr(0, 2000))))};
  }
  if (!takes_value(*option, choice.value)) {
    throw EngineFailure{
        say({"the engine's option '{}' cannot be '{}'", "エンジンのオプション「{}」に「{}」は指定できません"},
            printable(choice.name), printable(choice.value))};
  }
  return setoption_line(option->name, choice.value);
}

}  // namespace kifu::engine
