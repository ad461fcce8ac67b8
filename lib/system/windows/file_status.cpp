#include "system/file_status.hpp"

#include "base/hash.hpp"
#include "system/native_path.hpp"
#include "system/windows/win32.hpp"

namespace kifu {
namespace {

std::uint64_t from_halves(DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; }

FileStatus failed_status() { return {.error = {win32::last_errno(), std::generic_category()}}; }

/// A symbolic link or a junction. Other reparse points, such as the files of OneDrive, are what they seem.
bool is_link_handle(HANDLE file) {
  FILE_ATTRIBUTE_TAG_INFO tag{};
  return GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof tag) != 0 &&
         (tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(tag.ReparseTag) != 0;
}

FileStatus status_of_handle(HANDLE handle) {
  using Type = FileStatus::Type;
  if (const DWORD type = GetFileType(handle); type == FILE_TYPE_CHAR || type == FILE_TYPE_PIPE) return {Type::other};
  BY_HANDLE_FILE_INFORMATION facts{};
  if (GetFileInformationByHandle(handle, &facts) == 0) return failed_status();
  FileStatus file{(facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? Type::folder : Type::regular,
                  {facts.dwVolumeSerialNumber, from_halves(facts.nFileIndexHigh, facts.nFileIndexLow)},
                  from_halves(facts.nFileSizeHigh, facts.nFileSizeLow)};
  // Some network drives do not number their files.
  if (file.identity.second == 0 || file.identity.second == UINT64_MAX)
    file.identity.second = hash_of(text_of_path(win32::final_path(handle)));
  file.links = facts.nNumberOfLinks;
  file.is_hidden = (facts.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) != 0;
  FILE_BASIC_INFO times{};
  GetFileInformationByHandleEx(handle, FileBasicInfo, &times, sizeof times);
  file.version = file.identity.second;
  for (const std::uint64_t part :
       {file.size, from_halves(facts.ftLastWriteTime.dwHighDateTime, facts.ftLastWriteTime.dwLowDateTime),
        static_cast<std::uint64_t>(times.ChangeTime.QuadPart)})
    file.version = mixed(file.version + part);
  return file;
}

win32::Handle open_to_look(const std::string& path, DWORD flags) {
  return win32::open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags);
}

/// Opening a named pipe would use up its connection.
bool is_pipe_name(const std::string& path) { return path.starts_with("//./pipe/"); }

}  // namespace

FileStatus status_of(const std::string& path) {
  if (path == "-") return status_of_descriptor(0);
  if (is_pipe_name(path)) return {FileStatus::Type::other};
  const win32::Handle file = open_to_look(path, 0);
  return file ? status_of_handle(file.get()) : failed_status();
}

FileStatus link_status_of(const std::string& path) {
  if (is_pipe_name(path)) return {FileStatus::Type::other};
  const win32::Handle file = open_to_look(path, FILE_FLAG_OPEN_REPARSE_POINT);
  if (!file) return failed_status();
  FileStatus status = status_of_handle(file.get());
  if (is_link_handle(file.get())) status.type = FileStatus::Type::link;
  return status;
}

FileStatus status_of_descriptor(int descriptor) { return status_of_handle(win32::handle_of(descriptor)); }

}  // namespace kifu
