// The only file that includes CLI11, which is slow to compile.
#include "command_line.hpp"

#include <CLI/CLI.hpp>
#include <map>

#include "base/failure.hpp"
#include "base/release.hpp"
#include "base/scanner.hpp"
#include "self_description.hpp"
#include "system/path_spelling.hpp"
#include "system/terminal.hpp"

namespace kifu::tools {
namespace {

/// CLI11's help, with our own line of usage.
std::string help_of(const Command& command, std::string help) {
  if (const std::size_t usage = help.find("[OPTIONS]"); usage != std::string::npos) {
    const std::size_t line = help.rfind('\n', usage) + 1;
    help.replace(line, usage + 9 - line,
                 say_in(command.language, {"Usage: {}{} [OPTIONS] PATH...", "使い方: {}{} [OPTIONS] PATH..."},
                        command.name, command.takes_tool ? " TOOL" : ""));
  }
  return command.takes_tool ? help + '\n' + tools_by_purpose(command.language) : help;
}

/// The name of an option's value says whether it is a path.
void act_on(const Option& option, const std::string& value) {
  if (option.value_name == "PATH") {
    std::ranges::for_each(paths_of_argument(value), option.action);
  } else {
    option.action(is_one_of(option.value_name, {"FILE", "DIR", "GLOB", "TEMPLATE"}) ? portable_path(value) : value);
  }
}

}  // namespace

Option count_option(const std::string& name, Phrase help, std::optional<int>& target) {
  return {
      name, "N", std::move(help), [name, &target](const std::string& value) {
        target = whole_number(value);
        if (!target)
          throw UsageError{
              {"{} takes a whole number, not '{}'", "{} には整数を指定してください。「{}」は使えません"}, name, value};
      }};
}

Option language_option(std::optional<Language>& target) {
  return choice_option<std::optional<Language>>(
      "--lang", {"The language of messages (default: the locale's)", "表示の言語（既定: ロケールに従う）"},
      {{"en", Language::english}, {"ja", Language::japanese}}, target);
}

Language language_asked_for(std::span<char*> arguments) {
  Language language = locale_language();
  std::string_view before;
  for (const std::string_view argument : arguments) {
    if (argument == "--") break;
    if (before == "--lang" || argument.starts_with("--lang="))
      language = argument == "ja" || argument == "--lang=ja" ? Language::japanese : Language::english;
    before = argument;
  }
  return language;
}

bool parse_command_line(const Command& command, std::span<char*> arguments, std::vector<std::string>& paths) {
  const auto in = [&command](const Phrase& text) { return text.in(command.language); };
  CLI::App app{in(command.description), command.name};
  app.footer(in(command.footer));
  app.get_formatter()->column_width(34);
  app.option_defaults()->group(in({"Options", "オプション"}));
  app.set_help_flag("-h,--help", in({"Show this help", "このヘルプを示す"}));
  CLI::Option* version_flag = app.add_flag("--version")->description(in({"Show the version", "バージョンを示す"}));
  std::string described;
  const Phrase describes{"Print this tool's man page, or its completion for a shell",
                         "man ページかシェルの補完を出力する"};
  const std::map<std::string, std::string (*)(const Command&)> describers{
      {"man", man_page}, {"bash", bash_completion}, {"zsh", zsh_completion}, {"powershell", powershell_completion}};
  const std::string descriptions = "man|bash|zsh|powershell";
  app.add_option("--describe", described, in(describes))
      ->check(CLI::IsMember(describers).description(""))
      ->type_name(descriptions);
  // CLI11 would split a path such as [a,b] into a list, so paths are taken as the arguments that it does not know.
  app.allow_extras();
  app.allow_windows_style_options(false);
  std::map<const CLI::Option*, const Option*> ours;
  for (const Option& option : command.options) {
    const std::string help = in(option.help);
    CLI::Option* added = option.value_name.empty() ? app.add_flag(option.names, help)
                                                   : app.add_option(option.names, help)->type_name(option.value_name);
    ours[added->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)] = &option;
  }
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::CallForHelp&) {
    write_standard_output(help_of(command, app.help()));
    return false;
  } catch (const CLI::ArgumentMismatch& error) {
    std::string_view text = error.what();
    throw UsageError{Phrase{error.what(), fmt::format("{} の値が足りないか、余分です", take_field(text, ':'))}};
  } catch (const CLI::ParseError& error) {
    throw UsageError{Phrase{error.what(), fmt::format("オプションの指定が正しくありません（{}）", error.what())}};
  }
  if (version_flag->count() > 0) {
    write_standard_output(command.name + " " + std::string{release_version()} + "\n");
    return false;
  }

  if (!described.empty()) {
    Command whole = command;
    whole.options.insert(whole.options.end(), {{"-h,--help", "", verbatim("Show the help")},
                                               {"--version", "", verbatim("Show the version")},
                                               {"--describe", descriptions, describes}});
    write_standard_output(describers.at(described)(whole));
    return false;
  }

  bool options_are_over = false;
  for (std::string& argument : app.remaining()) {
    if (!options_are_over && argument.size() > 1 && argument[0] == '-') {
      options_are_over = argument == "--";
      if (!options_are_over) throw UsageError{{"unknown option '{}'", "オプション「{}」はありません"}, argument};
    } else {
      std::ranges::move(paths_of_argument(argument), std::back_inserter(paths));
    }
  }
  std::map<const CLI::Option*, std::size_t> taken;
  for (const CLI::Option* given : app.parse_order()) {
    const Option& option = *ours.at(given);
    act_on(option, option.value_name.empty() ? "" : given->results().at(taken[given]++));
  }
  return true;
}

}  // namespace kifu::tools
