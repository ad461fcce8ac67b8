#include "system/name_lock.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ctime>

#include "base/hash.hpp"
#include "base/utf8.hpp"
#include "system/output_file.hpp"

namespace kifu {

NameLock::NameLock(const std::string& path) {
  // Some file systems take names that differ in case or Unicode form for one.
  const std::string name = normalised(path.substr(path.rfind('/') + 1));
  path_ = temporary_path_beside(path, fmt::format("lock-{:016x}", hash_of(name)));
  int error = try_to_take();
  for (int waits = 0; error == EWOULDBLOCK && waits < 100; ++waits) {
    constexpr timespec pause{.tv_sec = 0, .tv_nsec = 10'000'000};
    ::nanosleep(&pause, nullptr);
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

NameLock::~NameLock() {
  // The name goes first, so that a run which has the file open sees that it no longer counts.
  if (::unlink(path_.c_str()) == 0 || !has_the_name()) return;
  // Some shares remove no file that is open.
  file_.close();
  ::unlink(path_.c_str());
}

bool NameLock::has_the_name() const {
  const FileStatus named = link_status_of(path_);
  return named.exists() && named.identity == status_of_descriptor(file_.number()).identity;
}

int NameLock::try_to_take() {
  file_ = {path_, O_RDWR | O_CREAT | O_EXCL, 0666};
  const int creation_error = file_.is_open() ? 0 : errno;
  if (creation_error == 0) {
    // If this run is killed, that of any user may take the file over.
    ::fchmod(file_.number(), 0666);
  } else {
    file_ = {path_, O_RDWR | O_NOFOLLOW};
    if (!file_.is_open() && errno != ENOENT) return errno;
    if (!file_.is_open()) return creation_error == EEXIST ? EWOULDBLOCK : creation_error;
  }
  // On a mount that has no locks, the run that has made the file holds it.
  const bool is_held = ::flock(file_.number(), LOCK_EX | LOCK_NB) == 0 || (errno != EWOULDBLOCK && creation_error == 0);
  if (is_held && has_the_name()) return 0;
  file_.close();
  return EWOULDBLOCK;
}

}  // namespace kifu
