#include "system/moving.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "system/descriptor.hpp"
#include "system/file_status.hpp"

namespace kifu {
namespace {

int rename_unless_taken(const std::string& from, const std::string& to) {
#ifdef __APPLE__
  return ::renamex_np(from.c_str(), to.c_str(), RENAME_EXCL);
#else
  return ::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE);
#endif
}

bool is_named_by(const std::string& path, const FileStatus& file) {
  const FileStatus named = link_status_of(path);
  return file.exists() && named.exists() && named.identity == file.identity;
}

bool has_moved(const FileStatus& file, const std::string& from, const std::string& to) {
  return is_named_by(to, file) && !link_status_of(from).exists();
}

/// Ends a move that has begun with a link.
int drop_old_name(const FileStatus& file, const std::string& from, const std::string& to) {
  if (::unlink(from.c_str()) == 0) return 0;
  const int error = errno;
  if (!is_named_by(from, file)) return 0;
  ::unlink(to.c_str());
  return error;
}

/// Takes the name with an empty file, which only one program can do, and then replaces that.
int move_over_placeholder(const std::string& from, const std::string& to) {
  if (!Descriptor{to, O_WRONLY | O_CREAT | O_EXCL, 0600}.is_open()) return errno;
  const int error = move_over(from, to);
  if (error == 0) return 0;
  if (const FileStatus left = link_status_of(to); left.is_regular() && left.size == 0) ::unlink(to.c_str());
  return error;
}

}  // namespace

int move_over(const std::string& from, const std::string& to) {
  const FileStatus file = link_status_of(from);
  if (std::rename(from.c_str(), to.c_str()) == 0) return 0;
  const int error = errno;
  return has_moved(file, from, to) ? 0 : error;
}

int move_to_free_name(const std::string& from, const std::string& to) {
  const FileStatus file = link_status_of(from);
  if (!file.exists()) return file.error.value();
  if (rename_unless_taken(from, to) == 0) return 0;
  const int error = errno;
  if (has_moved(file, from, to)) return 0;
  if (error == EEXIST) return error;
  // Many mounts lack that call. Only the count of links tells a new link from another spelling of the old name.
  if (::link(from.c_str(), to.c_str()) == 0 || (is_named_by(to, file) && link_status_of(to).links > file.links))
    return drop_old_name(file, from, to);
  return move_over_placeholder(from, to);
}

}  // namespace kifu
