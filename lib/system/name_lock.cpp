#include "system/name_lock.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/utf8.hpp"
#include "system/output_file.hpp"
#include "system/replacing.hpp"

namespace kifu {

NameLock::NameLock(const std::string& path) {
  // Some file systems take names that differ in case or Unicode form for one.
  const std::string name = normalised(path.substr(path.rfind('/') + 1));
  path_ = temporary_path_beside(path, fmt::format("lock-{:016x}", hash_of(name)));
  int error = try_to_take();
  for (int waits = 0; error == EWOULDBLOCK && waits < 100; ++waits) {
    wait_a_moment();
    error = try_to_take();
  }
  if (error == EWOULDBLOCK)
    throw NotReplaced{path, say({"another run has locked it; if none is running, delete {}",
                                 "ほかの実行がロックしている。実行中のものがなければ {} を削除してください"},
                                path_)};
  if (error != 0)
    throw NotReplaced{path,
                      say({"it cannot be locked with {}: {}", "{} でロックできない: {}"}, path_, system_reason(error))};
}

}  // namespace kifu
