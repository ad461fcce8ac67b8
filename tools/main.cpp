// The one program. The tool is named by the program's file, as in `kifu-lint`, or by its first argument.

#include "base/nearest.hpp"
#include "base/strings.hpp"
#include "self_description.hpp"
#include "system/program_names.hpp"
#include "system/terminal.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

std::string full_name(const NamedTool& tool) { return "kifu-" + std::string{tool.name}; }

/// The name may have more around it, as in `kifu-lint.exe` or `kifu-lint-0.2`.
const NamedTool* tool_of_program(const char* called_as) {
  for (const std::string& file : program_names(called_as)) {
    for (const NamedTool& tool : all_tools) {
      if (contains(file, full_name(tool))) return &tool;
    }
  }
  return nullptr;
}

const NamedTool& known_tool(std::string_view name) {
  std::vector<std::string_view> names;
  for (const NamedTool& tool : all_tools) {
    if (tool.name == name) return tool;
    names.push_back(tool.name);
  }
  const std::string_view nearest = nearest_name(name, names);
  throw UsageError{{"there is no tool '{}'; {}", "ツール「{}」はありません。{}"},
                   name,
                   edit_distance(name, nearest) <= 2
                       ? say({"did you mean '{}'?", "「{}」ではありませんか"}, nearest)
                       : say({"the tools are {}", "ツールは {} です"},
                             Phrase{names_in(all_tools, ", ", " and "), names_in(all_tools, "、", "、")})};
}

int run_without_tool(std::span<char*> arguments, Language language) {
  std::optional<Language> chosen;
  const Command command{"kifu",
                        {"Tools for archives of Go and shogi records.", "囲碁・将棋の棋譜をまとめて扱うツールです。"},
                        {"'kifu TOOL' is the same as 'kifu-TOOL'. 'kifu TOOL --help' shows the options of a tool.",
                         "kifu TOOL は kifu-TOOL と同じです。各ツールのオプションは kifu TOOL --help で見られます。"},
                        {language_option(chosen)},
                        language,
                        true};
  std::vector<std::string> words;
  if (!parse_command_line(command, arguments, words)) return exit_success;
  if (!words.empty())
    throw UsageError{{"put '{}' before the options", "「{}」はオプションの前に書いてください"},
                     known_tool(words.front()).name};
  write_standard_output(fmt::format("{}\n{}\n", tools_by_purpose(language), command.footer.in(language)));
  return exit_success;
}

int run_program(std::span<char*> arguments) noexcept {
  prepare_process();
  const Language language = language_asked_for(arguments);
  std::string name = "kifu";
  try {
    const NamedTool* named = tool_of_program(arguments[0]);
    if (named == nullptr) {
      if (arguments.size() < 2 || arguments[1][0] == '-') return run_without_tool(arguments, language);
      arguments = arguments.subspan(1);
      named = &known_tool(arguments[0]);
    }
    name = full_name(*named);
    Tool tool{name, arguments};
    return named->entry->run(tool);
  } catch (const std::invalid_argument& error) {
    write_standard_error(trouble_line(name, error, language) +
                         say_in(language, {"Try '{} --help'.\n", "使い方は {} --help で見られます。\n"}, name));
  } catch (const std::exception& error) {
    write_standard_error(trouble_line(name, error, language));
  }
  return exit_trouble;
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) {
  std::vector<std::string> words = kifu::program_arguments({argv, static_cast<std::size_t>(argc)});
  std::vector<char*> arguments(words.size());
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  return kifu::end_process(kifu::tools::run_program(arguments));
}
