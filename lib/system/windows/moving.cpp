#include "system/moving.hpp"

#include "system/native_path.hpp"
#include "system/replacing.hpp"
#include "system/windows/win32.hpp"

namespace kifu {
namespace {

/// Windows denies access to a target that is open, just as to one that is protected.
bool is_held_open(const std::string& path) {
  return !win32::open(path, DELETE, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT, 0) && win32::last_errno() == EBUSY;
}

/// Virus scanners and indexers open a file for a moment after it is written, so this tries for half a second.
int move_patiently(const std::string& from, const std::string& to, DWORD flags) {
  const FileStatus file = link_status_of(from);
  for (int waits = 0;; ++waits) {
    if (MoveFileExW(native_path(from).c_str(), native_path(to).c_str(), flags | MOVEFILE_WRITE_THROUGH) != 0) return 0;
    const int error = win32::last_errno();
    const FileStatus target = link_status_of(to);
    if (file.exists() && target.identity == file.identity && !link_status_of(from).exists()) return 0;
    if (error != EACCES && error != EBUSY) return error;
    if (waits == 40) return is_held_open(to) ? EBUSY : error;
    wait_a_moment();
  }
}

}  // namespace

int move_over(const std::string& from, const std::string& to) {
  return move_patiently(from, to, MOVEFILE_REPLACE_EXISTING);
}

int move_to_free_name(const std::string& from, const std::string& to) { return move_patiently(from, to, 0); }

}  // namespace kifu
