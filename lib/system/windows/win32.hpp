#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <memory>
#include <string>

#include "system/descriptor.hpp"

/// What the files of this folder share.
namespace kifu::win32 {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for either of the values that stand for a failure.
inline Handle owned(HANDLE handle) { return Handle{handle == INVALID_HANDLE_VALUE ? nullptr : handle}; }

inline constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// The nearest `errno`. `EBUSY` stands for a file that another program has open.
int errno_of(DWORD error);
inline int last_errno() { return errno_of(GetLastError()); }

Handle open(const std::string& path, DWORD access, DWORD creation = OPEN_EXISTING, DWORD flags = 0,
            DWORD sharing = share_all);
HANDLE handle_of(int descriptor);
/// For a null handle it is not open, and `errno` tells of the last error.
Descriptor descriptor_of(Handle handle);
/// Starts with `\\?\`. Empty after a failure.
std::wstring final_path(HANDLE file);

/// Does what `on_interrupt` was told, and ends the process.
void tidy_up_and_exit(UINT status);

}  // namespace kifu::win32
