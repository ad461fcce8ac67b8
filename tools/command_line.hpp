#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/failure.hpp"
#include "base/strings.hpp"

namespace kifu::tools {

struct Option {
  /// `-j,--jobs`
  std::string names;
  /// Empty for a flag, whose action gets an empty value.
  std::string value_name;
  Phrase help;
  /// Called for each occurrence, in the order of the command line. It may throw `UsageError`.
  std::function<void(const std::string& value)> action;
  /// For completion, with blanks between, where the name of the value does not list them.
  std::string choices;
};

/// An option that takes one of a few words, and sets `target` to what that word stands for.
template <typename Choice>
Option choice_option(const std::string& name, Phrase help, std::vector<std::pair<std::string, Choice>> choices,
                     Choice& target) {
  std::string words;
  for (const auto& choice : choices) words += (words.empty() ? "" : "|") + choice.first;
  return {name, words, std::move(help), [name, words, choices = std::move(choices), &target](const std::string& value) {
            for (const auto& [word, choice] : choices) {
              if (word != value) continue;
              target = choice;
              return;
            }
            throw UsageError{
                {"{} takes {}, not '{}'", "{0} に指定できるのは {1} です。「{2}」は使えません"}, name, words, value};
          }};
}

inline Option flag_option(std::string names, Phrase help, bool& target) {
  return {std::move(names), "", std::move(help), [&target](const std::string& /*value*/) { target = true; }};
}

inline Option text_option(std::string names, std::string value_name, Phrase help, std::string& target) {
  return {std::move(names), std::move(value_name), std::move(help),
          [&target](const std::string& value) { target = value; }};
}

/// An option that takes names with commas between, and may be repeated.
inline Option list_option(std::string names, Phrase help, std::vector<std::string>& target) {
  return {std::move(names), "LIST", std::move(help), [&target](std::string_view list) {
            do {
              target.emplace_back(trim(take_field(list, ',')));
            } while (!list.empty());
          }};
}

/// The names of the rows of a table, for help and completion.
std::string names_in(const auto& table, std::string_view separator = " ", std::string_view last_separator = " ") {
  std::string names;
  for (const auto& row : table) {
    if (!names.empty()) names += &row == &table.back() ? last_separator : separator;
    names += row.name;
  }
  return names;
}

/// An option that takes a whole number from 0.
Option count_option(const std::string& name, Phrase help, std::optional<int>& target);

Option language_option(std::optional<Language>& target);
/// Help and errors come before the options have been read, so `--lang` is looked for ahead of them.
Language language_asked_for(std::span<char*> arguments);

struct Command {
  std::string name;
  Phrase description;
  Phrase footer;
  std::vector<Option> options;
  /// That of the help. Man pages and completions are in English.
  Language language = Language::english;
  /// For `kifu` itself, which takes the name of a tool where the tools take paths.
  bool takes_tool = false;
};

/// Runs the options' actions and collects the other arguments. False if `--help` or `--version` was all there was to
/// do.
bool parse_command_line(const Command& command, std::span<char*> arguments, std::vector<std::string>& paths);

}  // namespace kifu::tools
