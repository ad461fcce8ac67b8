#include "self_description.hpp"

#include <fmt/format.h>

#include "base/release.hpp"
#include "base/strings.hpp"
#include "tool_list.hpp"

namespace kifu::tools {
namespace {

std::string with_replaced(std::string_view text, std::string_view characters, std::string_view replacement) {
  std::string result;
  for (const char c : text)
    result += contains(characters, {&c, 1}) ? fmt::format(fmt::runtime(replacement), c) : std::string{c};
  return result;
}

std::string roff(std::string_view text) { return "\\&" + with_replaced(text, "-\\", "\\{}"); }

/// Between blanks.
std::string choices_of(const Option& option) {
  return contains(option.value_name, "|") ? with_replaced(option.value_name, "|", " ") : option.choices;
}

/// Once a tool is named, its own completion takes over.
std::string bash_completion_of_tools() {
  return fmt::format(R"sh(_kifu() {{
  if ((COMP_CWORD == 1)); then
    COMPREPLY=($(compgen -W '{0} --help --version' -- "$2"))
  elif [[ ' {0} ' == *" ${{COMP_WORDS[1]}} "* ]]; then
    declare -F "_kifu_${{COMP_WORDS[1]}}" >/dev/null || eval "$("$1" "${{COMP_WORDS[1]}}" --describe bash)"
    "_kifu_${{COMP_WORDS[1]}}" "$@"
  fi
}}
complete -o default -F _kifu kifu
)sh",
                     names_in(all_tools));
}

std::string zsh_quoted(std::string_view text) {
  return with_replaced(with_replaced(text, "[]:", "\\{}"), "'", "'\\''");
}

std::string zsh_completion_of_tools() {
  std::string tools;
  for (const auto& [name, entry] : all_tools)
    tools += fmt::format("  '{}:{}'\n", name, zsh_quoted(entry->summary.english));
  return fmt::format(R"(#compdef kifu
local -a tools=(
{})
if ((CURRENT == 2)); then
  _describe tool tools
else
  shift words
  ((CURRENT--))
  words[1]=kifu-$words[1]
  _normal
fi
)",
                     tools);
}

/// It serves every tool, so that a profile needs one line. A tool's own completion is loaded when it is first needed.
std::string powershell_completion_of_tools() {
  return fmt::format(R"ps(Register-ArgumentCompleter -Native -CommandName (
  -split 'kifu kifu-{1}' | ForEach-Object {{ $_; "$_.exe" }}
) -ScriptBlock {{
  param($word, $command, $cursor)
  $program = $command.GetCommandName()
  $first = @()
  if ($program -match 'kifu-([a-z]+)(\.exe)?$') {{
    $tool = $Matches[1]
  }} else {{
    $before = @($command.CommandElements | Where-Object {{ $_.Extent.EndOffset -lt $cursor }})
    if ($before.Count -lt 2) {{ return -split '{0} --help --version' | Where-Object {{ $_.StartsWith($word) }} }}
    $tool = $before[1].Extent.Text
    $first = @($tool)
  }}
  if ($tool -cnotin -split '{0}') {{ return }}
  if (-not (Test-Path "Function:_kifu_$tool")) {{ & $program @first --describe powershell | Out-String | Invoke-Expression }}
  & "_kifu_$tool" $word $command $cursor
}}
)ps",
                     names_in(all_tools), names_in(all_tools, " kifu-", " kifu-"));
}

}  // namespace

std::string tools_by_purpose(Language language) {
  std::string text;
  for (const auto& [purpose, heading] : purposes) {
    text += fmt::format("{}{}:\n", text.empty() ? "" : "\n", heading.in(language));
    for (const auto& [name, entry] : all_tools) {
      if (entry->purpose == purpose) text += fmt::format("  kifu {:<9}{}\n", name, entry->summary.in(language));
    }
  }
  return text;
}

std::string man_page(const Command& command) {
  std::string page = fmt::format(
      ".TH {0} 1 \"\" \"kifu tools {1}\"\n.SH NAME\n{2} \\- {3}\n.SH SYNOPSIS\n.B {2}\n{4}[\\fIOPTION\\fR]... "
      "\\fIPATH\\fR...\n.SH DESCRIPTION\n",
      command.name, release_version(), roff(command.name), roff(command.description.english),
      command.takes_tool ? "\\fITOOL\\fR " : "");
  for (std::string_view lines = command.footer.english; !lines.empty();)
    page += fmt::format("{}\n.PP\n", roff(take_field(lines, '\n')));
  page += "The whole manual is installed in \\fIshare/doc/kifu/docs\\fR.\n";
  if (command.takes_tool) page += fmt::format(".SH TOOLS\n.nf\n{}.fi\n", roff(tools_by_purpose(Language::english)));
  page += ".SH OPTIONS\n";
  for (const Option& option : command.options)
    page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(with_replaced(option.names, ",", ", ")),
                        roff(option.value_name), roff(option.help.english));
  page += ".SH SEE ALSO\nkifu(1)";
  for (const NamedTool& tool : all_tools) page += fmt::format(", kifu\\-{}(1)", tool.name);
  return page + '\n';
}

std::string bash_completion(const Command& command) {
  if (command.takes_tool) return bash_completion_of_tools();
  std::string names;
  std::string cases;
  for (const Option& option : command.options) {
    names += with_replaced(option.names, ",", " ") + ' ';
    if (!choices_of(option).empty())
      cases += fmt::format("    {}) words='{}' ;;\n", with_replaced(option.names, ",", " | "), choices_of(option));
  }
  // What comes before a comma stays, since some options take lists. With no words, bash completes file names.
  return fmt::format(R"(_{0}() {{
  local word=${{2##*,}} words=
  [[ $2 != -* ]] || words='{1}'
  case $3 in
{2}  esac
  COMPREPLY=($(compgen -P "${{2%"$word"}}" -W "$words" -- "$word"))
}}
complete -o default -F _{0} {3}
)",
                     with_replaced(command.name, "-", "_"), names, cases, command.name);
}

std::string zsh_completion(const Command& command) {
  if (command.takes_tool) return zsh_completion_of_tools();
  std::string script = fmt::format("#compdef {}\n_arguments \\\n", command.name);
  for (const Option& option : command.options) {
    std::string action = choices_of(option).empty() ? "" : fmt::format("_sequence compadd - {}", choices_of(option));
    if (option.value_name == "FILE" || option.value_name == "DIR")
      action = option.value_name == "DIR" ? "_files -/" : "_files";
    const std::string value =
        option.value_name.empty() ? "" : fmt::format(":{}:{}", zsh_quoted(option.value_name), action);
    const std::string help = zsh_quoted(option.help.english);
    for (std::string_view names = option.names; !names.empty();)
      script += fmt::format("  '*{}[{}]{}' \\\n", take_field(names, ','), help, value);
  }
  return script + "  '*:path:_files'\n";
}

std::string powershell_completion(const Command& command) {
  if (command.takes_tool) return powershell_completion_of_tools();
  std::string names;
  std::string cases;
  for (const Option& option : command.options) {
    const std::string spellings = with_replaced(option.names, ",", " ");
    names += spellings + ' ';
    if (!choices_of(option).empty())
      cases += fmt::format("  if ($previous -cin -split '{}') {{ $words = '{}' }}\n", spellings, choices_of(option));
  }
  // With no words, PowerShell completes file names.
  return fmt::format(R"ps(function global:_{0}($word, $command, $cursor) {{
  $previous = @($command.CommandElements | Where-Object {{ $_.Extent.EndOffset -lt $cursor }})[-1].Extent.Text
  $words = ''
  if ($word -like '-*') {{ $words = '{1}' }}
{2}  -split $words | Where-Object {{ $_.StartsWith($word) }}
}}
Register-ArgumentCompleter -Native -CommandName {3}, {3}.exe -ScriptBlock {{ _{0} @args }}
)ps",
                     with_replaced(command.name, "-", "_"), names, cases, command.name);
}

}  // namespace kifu::tools
