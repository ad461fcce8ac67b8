#include "system/name_lock.hpp"

#include "system/file_status.hpp"
#include "system/windows/win32.hpp"

namespace kifu {

NameLock::~NameLock() = default;

/// The lock is a file that nobody else may open, and that the system deletes however the run ends.
int NameLock::try_to_take() {
  int error = EACCES;
  // A file that is being deleted denies access, and may be gone by the time that we look.
  for (int tries = 0; error == EACCES && tries < 3; ++tries) {
    file_ = win32::descriptor_of(win32::open(path_, GENERIC_WRITE | DELETE, OPEN_ALWAYS,
                                             FILE_FLAG_DELETE_ON_CLOSE | FILE_FLAG_OPEN_REPARSE_POINT, 0));
    error = file_.is_open() ? 0 : errno;
    if (error == EBUSY || (error == EACCES && link_status_of(path_).error.value() != ENOENT)) return EWOULDBLOCK;
  }
  return error;
}

}  // namespace kifu
