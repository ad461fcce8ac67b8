#include "tool.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <system_error>

#include "batch/file_list.hpp"
#include "format_table.hpp"
#include "text/display.hpp"
#include "text/scanner.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace kifu::tools {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
  return value == nullptr ? "" : value;
}

bool is_terminal(int descriptor) { return ::isatty(descriptor) != 0 && environment("TERM") != "dumb"; }

void set_shard(Shard& shard, const std::string& value) {
  std::string_view text = value;
  const int part = whole_number(take_field(text, '/')).value_or(0);
  const int count = whole_number(text).value_or(0);
  if (part < 1 || part > count) throw UsageError{"--shard takes I/N with I from 1 to N, not '" + value + "'"};
  shard = {static_cast<std::uint64_t>(part - 1), static_cast<std::uint64_t>(count)};
}

}  // namespace

Tool::Tool(std::string name, std::span<char*> arguments) : name_{std::move(name)}, arguments_{arguments} {
  batch_.formats = all_formats();
  batch_.inputs = records_of(batch_.formats);
}

std::vector<Option> Tool::shared_options() {
  using Value = const std::string&;
  const auto set_format = [this](Value name) {
    batch_.format = format_named(batch_.formats, name);
    if (batch_.format != nullptr) return;
    throw UsageError{"--from takes sgf, gib, ngf, ugf, kif, ki2, bod, csa, jkf or usi, not '" + name + "'"};
  };
  const auto set_encoding = [this](Value name) {
    batch_.judging.encoding = Encoding::labelled(name);
    if (batch_.judging.encoding) return;
    throw UsageError{"--encoding takes a charset that iconv knows, such as CP932 or windows-1251, not '" + name + "'"};
  };
  const auto set_threads = [this](Value count) {
    batch_.threads = whole_number(count).value_or(0);
    if (batch_.threads < 1 || batch_.threads > 1024)
      throw UsageError{"-j takes a number from 1 to 1024, not '" + count + "'"};
  };
  return {
      {"--files-from", "FILE", "Read more paths from FILE (- for standard input)",
       [this](Value path) { file_lists_.push_back(path); }},
      flag_option("-0,--null", "Those paths are separated by NUL", lists_use_nul_),
      {"--exclude", "GLOB", "Skip matching paths; repeatable",
       [this](Value glob) { batch_.inputs.excludes.add(glob); }},
      {"--shard", "I/N", "Take only part I of N of the files",
       [this](Value part) { set_shard(batch_.inputs.shard, part); }},
      {"--from", "FORMAT", "Read every file as this format", set_format, "sgf gib ngf ugf kif ki2 bod csa jkf usi"},
      {"--encoding", "NAME", "Read every file in this encoding", set_encoding,
       "UTF-8 UTF-16 CP932 EUC-JP GB18030 Big5 CP949 ISO-8859-1"},
      {"-j,--jobs", "N", "Threads to use (default: all cores)", set_threads},
      choice_option<ColorChoice>(
          "--color", "When to use colour",
          {{"auto", ColorChoice::automatic}, {"always", ColorChoice::always}, {"never", ColorChoice::never}}, color_),
      flag_option("-q,--quiet", "No progress bar and no summary", is_quiet_),
  };
}

bool Tool::parse(std::string description, std::string footer, std::vector<Option> own_options) {
  Command command{
      name_, std::move(description),
      "PATH is a record, a folder, an archive, a compressed file, or - for standard input.\n" + std::move(footer),
      std::move(own_options)};
  std::ranges::move(shared_options(), std::back_inserter(command.options));
  return parse_command_line(command, arguments_, batch_.inputs.paths);
}

void Tool::prepare_inputs() {
  if (batch_.inputs.paths.empty() && file_lists_.empty())
    throw UsageError{"give a file, a folder, or - for standard input"};
  if (std::ranges::count(batch_.inputs.paths, "-") + std::ranges::count(file_lists_, "-") > 1) {
    throw UsageError{"standard input can be read only once"};
  }
  batch_.inputs.hints_for_name = records_of(batch_.formats, batch_.judging.encoding).hints_for_name;
  batch_.inputs.outputs = std::make_shared<OutputSet>();
  for (const std::string& list : file_lists_) {
    std::ranges::move(read_file_list(list, lists_use_nul_), std::back_inserter(batch_.inputs.listed_paths));
  }
}

void Tool::pass_over_output(const std::string& folder, const std::string& extension) {
  batch_.inputs.output_folder = folder;
  batch_.inputs.output_extension = "." + extension;
}

Totals Tool::run(const std::function<std::unique_ptr<Part>()>& new_part) {
  batch_.shows_progress = !is_quiet_ && is_terminal(STDERR_FILENO);
  return run_batch(batch_, name_, new_part);
}

void Tool::expect_records(const Totals& totals) const {
  if (totals.files == 0 && totals.failures == 0 && !totals.has_left_to_other_shards &&
      !totals.passed_over.has(PassedOver::Kind::excluded) && !batch_.inputs.paths.empty()) {
    const std::string unread = totals.passed_over.describe().english;
    const std::string others = batch_.inputs.paths.size() > 1 ? " or the other paths" : "";
    throw std::runtime_error{"no record files in " + batch_.inputs.paths.front() + others +
                             (unread.empty() ? "" : "; " + unread)};
  }
}

int Tool::finish(const Totals& totals, const std::string& summary, bool has_failed, Language language) const {
  expect_records(totals);
  const std::string failures =
      totals.failures > 0 ? "; " + counted(totals.failures, "path") + " could not be read" : "";
  Phrase line = verbatim(summary + failures);
  if (const Phrase unread = totals.passed_over.describe(); !unread.empty()) line.append({"; ", "。"}, unread);
  if (!is_quiet_) write_standard_error(line.in(language) + "\n");
  if (totals.failures > 0) return exit_trouble;
  return has_failed ? exit_findings : exit_success;
}

Style Tool::style_for(int descriptor) const {
  if (color_ != ColorChoice::automatic) return {color_ == ColorChoice::always, locale_language()};
  return {is_terminal(descriptor) && environment("NO_COLOR").empty(), locale_language()};
}

Style Tool::output_style() const { return style_for(STDOUT_FILENO); }
Style Tool::error_style() const { return style_for(STDERR_FILENO); }

int run_main(const char* name, int argc, char** argv, int (*body)(Tool& tool)) noexcept {
  // A closed pipe ends the run quietly, even if the parent ignores the signal.
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
  // Past a file size limit, a write should fail as on a full disk, and not leave its temporary file behind.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#ifdef __GLIBC__
  // Each batch of output would otherwise be mapped from the system and given back.
  mallopt(M_MMAP_THRESHOLD, 16 << 20);  // NOLINT(concurrency-mt-unsafe): no thread has started
  mallopt(M_TRIM_THRESHOLD, 32 << 20);  // NOLINT(concurrency-mt-unsafe)
#endif
  try {
    Tool tool{name, {argv, static_cast<std::size_t>(argc)}};
    return body(tool);
  } catch (const UsageError& error) {
    write_standard_error(fmt::format("{0}: {1}\nTry '{0} --help'.\n", name, printable(error.what())));
  } catch (const std::exception& error) {
    write_standard_error(fmt::format("{}: {}\n", name, printable(error.what())));
  }
  return exit_trouble;
}

Language locale_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::string_view locale = environment(name); !locale.empty())
      return locale == "ja" || locale.starts_with("ja_") ? Language::japanese : Language::english;
  }
  return Language::english;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace kifu::tools
