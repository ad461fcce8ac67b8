#include "system/name_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system/file_status.hpp"

namespace kifu {
namespace {

bool has_the_name(const Descriptor& file, const std::string& path) {
  const FileStatus named = link_status_of(path);
  return named.exists() && named.identity == status_of_descriptor(file.number()).identity;
}

}  // namespace

NameLock::~NameLock() {
  // The name goes first, so that a run which has the file open sees that it no longer counts.
  if (::unlink(path_.c_str()) == 0 || !has_the_name(file_, path_)) return;
  // Some shares remove no file that is open.
  file_.close();
  ::unlink(path_.c_str());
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
  if (is_held && has_the_name(file_, path_)) return 0;
  file_.close();
  return EWOULDBLOCK;
}

}  // namespace kifu
