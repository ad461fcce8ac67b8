#include "system/surroundings.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "system/terminal.hpp"

namespace kifu {

std::string environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets the environment
  return value == nullptr ? "" : value;
}

bool takes_escape_codes(int descriptor) { return ::isatty(descriptor) != 0; }

Language system_language() { return Language::english; }

void prepare_process() {
  // A closed pipe ends the run quietly, even if the parent ignores the signal.
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
  // Past a file size limit, a write should fail as on a full disk, and not leave its temporary file behind.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#ifdef __GLIBC__
  // Each batch of output would otherwise be mapped from the system and given back.
  mallopt(M_MMAP_THRESHOLD, 16 << 20);  // NOLINT(concurrency-mt-unsafe)
  mallopt(M_TRIM_THRESHOLD, 32 << 20);  // NOLINT(concurrency-mt-unsafe)
#endif
}

int end_process(int status) { return status; }

}  // namespace kifu
