#include "system/replacing.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "system/native_path.hpp"
#include "system/windows/win32.hpp"

namespace kifu {
namespace {

/// Empty after a failure.
std::vector<char> security_of(HANDLE file, SECURITY_INFORMATION part) {
  DWORD size = 0;
  GetKernelObjectSecurity(file, part, nullptr, 0, &size);
  std::vector<char> security(size);
  if (GetKernelObjectSecurity(file, part, security.data(), size, &size) == 0) security.clear();
  return security;
}

bool copy_security(HANDLE from, HANDLE to, SECURITY_INFORMATION part, DWORD access) {
  std::vector<char> wanted = security_of(from, part);
  // Both are empty on a disk without access lists.
  if (wanted == security_of(to, part)) return true;
  const win32::Handle writable = win32::owned(ReOpenFile(to, access, win32::share_all, 0));
  if (wanted.empty() || !writable) return false;
  // Without this request, the list would no longer follow that of its folder.
  SECURITY_DESCRIPTOR_CONTROL control = 0;
  DWORD revision = 0;
  if (GetSecurityDescriptorControl(wanted.data(), &control, &revision) != 0 && (control & SE_DACL_AUTO_INHERITED) != 0)
    SetSecurityDescriptorControl(wanted.data(), SE_DACL_AUTO_INHERIT_REQ, SE_DACL_AUTO_INHERIT_REQ);
  return SetKernelObjectSecurity(writable.get(), part, wanted.data()) != 0;
}

bool copy_stream(const std::wstring& from, const std::wstring& to) {
  const Descriptor source = win32::descriptor_of(win32::open(text_of_path(from), GENERIC_READ));
  const Descriptor copy = win32::descriptor_of(win32::open(text_of_path(to), GENERIC_WRITE, CREATE_ALWAYS));
  if (!source.is_open() || !copy.is_open()) return false;
  std::array<char, 4096> block{};
  while (const std::size_t count = read_some(source.number(), block.data(), block.size())) {
    if (write_all(copy.number(), {block.data(), count}) != 0) return false;
  }
  return true;
}

/// Such as the one that marks a download.
bool copy_named_streams(const std::wstring& from, const std::wstring& to) {
  WIN32_FIND_STREAM_DATA stream{};
  HANDLE search = FindFirstStreamW(from.c_str(), FindStreamInfoStandard, &stream, 0);
  if (search == INVALID_HANDLE_VALUE) return true;
  std::vector<std::wstring> names;
  do {
    names.emplace_back(stream.cStreamName);
  } while (FindNextStreamW(search, &stream) != 0);
  FindClose(search);
  return std::ranges::all_of(
      names, [&](const std::wstring& name) { return name == L"::$DATA" || copy_stream(from + name, to + name); });
}

/// With the time of creation. A file that was encrypted must not become a plain one.
bool copy_flags(HANDLE from, HANDLE to) {
  constexpr DWORD kept = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
  FILE_BASIC_INFO old{};
  FILE_BASIC_INFO now{};
  if (GetFileInformationByHandleEx(from, FileBasicInfo, &old, sizeof old) == 0 ||
      GetFileInformationByHandleEx(to, FileBasicInfo, &now, sizeof now) == 0 ||
      (old.FileAttributes & ~now.FileAttributes & FILE_ATTRIBUTE_ENCRYPTED) != 0)
    return false;
  FILE_BASIC_INFO wanted{.CreationTime = old.CreationTime,
                         .FileAttributes = (old.FileAttributes & kept) | FILE_ATTRIBUTE_ARCHIVE};
  return SetFileInformationByHandle(to, FileBasicInfo, &wanted, sizeof wanted) != 0 ||
         ((old.FileAttributes ^ now.FileAttributes) & kept) == 0;
}

}  // namespace

int sync_to_disk(int descriptor) {
  return FlushFileBuffers(win32::handle_of(descriptor)) != 0 ? 0 : win32::last_errno();
}

/// The move itself is written through.
int sync_folder(const std::string& /*folder*/) { return 0; }

unsigned private_mode_like(const std::string& /*path*/) { return 0; }

Phrase copy_permissions(int from, int to) {
  HANDLE old = win32::handle_of(from);
  HANDLE copy = win32::handle_of(to);
  // Only an administrator may give a file away. It is the access list that says who may use it.
  copy_security(old, copy, OWNER_SECURITY_INFORMATION | GROUP_SECURITY_INFORMATION, WRITE_OWNER);
  const bool is_copied = copy_named_streams(win32::final_path(old), win32::final_path(copy)) && copy_flags(old, copy) &&
                         copy_security(old, copy, DACL_SECURITY_INFORMATION, WRITE_DAC);
  return is_copied ? Phrase{} : Phrase{"access list and attributes", "アクセス制御リストと属性"};
}

bool is_read_only(const std::string& path) {
  return (GetFileAttributesW(native_path(path).c_str()) & FILE_ATTRIBUTE_READONLY) != 0 ||
         (!win32::open(path, FILE_WRITE_DATA) && win32::last_errno() == EACCES);
}

/// No file that is open can be replaced, locked or not, and `move_over` says so.
bool is_locked_for_writing(int /*descriptor*/) { return false; }

FileStatus status_by_opening(const std::string& path) { return status_of(path); }

unsigned process_number() { return GetCurrentProcessId(); }

void wait_a_moment() { Sleep(10); }

}  // namespace kifu
