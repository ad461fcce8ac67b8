#include "system/terminal.hpp"

#include <malloc.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "base/failure.hpp"
#include "system/descriptor.hpp"

namespace kifu {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
  return value == nullptr ? "" : value;
}

}  // namespace

void write_standard_output(std::string_view text) {
  if (const int error = write_all(STDOUT_FILENO, text); error != 0)
    throw Failure{{"cannot write the output: {}", "出力に書き込めません: {}"}, system_reason(error)};
}

void write_standard_error(std::string_view text) { write_all(STDERR_FILENO, text); }

bool is_terminal(Stream stream) { return ::isatty(static_cast<int>(stream)) != 0 && environment("TERM") != "dumb"; }

bool shows_color(Stream stream) { return is_terminal(stream) && environment("NO_COLOR").empty(); }

Language locale_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::string_view locale = environment(name); !locale.empty())
      return locale == "ja" || locale.starts_with("ja_") ? Language::japanese : Language::english;
  }
  return Language::english;
}

void prepare_process() {
  // A closed pipe ends the run quietly, even if the parent ignores the signal.
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
  // Past a file size limit, a write should fail as on a full disk, and not leave its temporary file behind.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
  // Each batch of output would otherwise be mapped from the system and given back.
  mallopt(M_MMAP_THRESHOLD, 16 << 20);  // NOLINT(concurrency-mt-unsafe)
  mallopt(M_TRIM_THRESHOLD, 32 << 20);  // NOLINT(concurrency-mt-unsafe)
}

}  // namespace kifu
