#include "tool.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "api/targets.hpp"
#include "base/display.hpp"
#include "base/scanner.hpp"

namespace kifu::tools {
namespace {

void set_shard(Shard& shard, const std::string& value) {
  std::string_view text = value;
  const int part = whole_number(take_field(text, '/')).value_or(0);
  const int count = whole_number(text).value_or(0);
  if (part < 1 || part > count) throw UsageError{"--shard takes I/N with I from 1 to N, not '" + value + "'"};
  shard = {static_cast<std::uint64_t>(part - 1), static_cast<std::uint64_t>(count)};
}

}  // namespace

Tool::Tool(std::string name, std::span<char*> arguments)
    : arguments_{arguments}, request_{std::move(name), {.formats = all_formats(), .targets = offered_targets()}} {}

std::vector<Option> Tool::shared_options() {
  using Value = const std::string&;
  RunOptions& run = request_.options;
  const auto set_format = [&run](Value name) {
    run.format = format_named(run.formats, name);
    if (run.format == nullptr)
      throw UsageError{"--from takes " + names_in(run.formats, ", ", " or ") + ", not '" + name + "'"};
  };
  const auto set_encoding = [&run](Value name) {
    run.settings.encoding = Encoding::labelled(name);
    if (!run.settings.encoding)
      throw UsageError{"--encoding takes a charset that iconv knows, such as CP932 or windows-1251, not '" + name +
                       "'"};
  };
  const auto set_threads = [&run](Value count) {
    run.threads = whole_number(count).value_or(0);
    if (run.threads < 1 || run.threads > 1024)
      throw UsageError{"-j takes a number from 1 to 1024, not '" + count + "'"};
  };
  return {
      {"--files-from", "FILE", "Read more paths from FILE (- for standard input)",
       [this](Value path) { request_.file_lists.push_back(path); }},
      flag_option("-0,--null", "Those paths are separated by NUL", request_.lists_use_nul),
      {"--games-from", "FILE", "Only the games that JSON lines name by path and index (- for standard input)",
       [this](Value path) { request_.game_lists.push_back(path); }},
      {"--exclude", "GLOB", "Skip matching paths; repeatable", [&run](Value glob) { run.inputs.excludes.add(glob); }},
      {"--shard", "I/N", "Take only part I of N of the files",
       [&run](Value part) { set_shard(run.inputs.shard, part); }},
      {"--from", "FORMAT", "Read every file as this format", set_format, names_in(run.formats)},
      {"--encoding", "NAME", "Read every file in this encoding", set_encoding,
       "UTF-8 UTF-16 CP932 EUC-JP GB18030 Big5 CP949 ISO-8859-1"},
      {"-j,--jobs", "N", "Threads to use (default: all cores)", set_threads},
      choice_option<ColorChoice>(
          "--color", "When to use colour",
          {{"auto", ColorChoice::automatic}, {"always", ColorChoice::always}, {"never", ColorChoice::never}},
          request_.color),
      flag_option("-q,--quiet", "No progress bar and no summary", request_.is_quiet),
  };
}

bool Tool::parse(std::string description, std::string footer, std::vector<Option> own_options) {
  Command command{
      request_.tool, std::move(description),
      "PATH is a record, a folder, an archive, a compressed file, or - for standard input.\n" + std::move(footer),
      std::move(own_options)};
  if (std::ranges::count(command.options, "--lang", &Option::names) == 0) {
    command.options.push_back(choice_option<std::optional<Language>>(
        "--lang", "The language of messages (default: the locale's)",
        {{"en", Language::english}, {"ja", Language::japanese}}, request_.language));
  }
  std::ranges::move(shared_options(), std::back_inserter(command.options));
  return parse_command_line(command, arguments_, request_.options.inputs.paths);
}

int run_main(const char* name, int argc, char** argv, int (*body)(Tool& tool)) noexcept {
  prepare_process();
  try {
    Tool tool{name, {argv, static_cast<std::size_t>(argc)}};
    return body(tool);
  } catch (const std::invalid_argument& error) {
    write_standard_error(fmt::format("{0}: {1}\nTry '{0} --help'.\n", name, printable(error.what())));
  } catch (const std::exception& error) {
    write_standard_error(fmt::format("{}: {}\n", name, printable(error.what())));
  }
  return exit_trouble;
}

}  // namespace kifu::tools
