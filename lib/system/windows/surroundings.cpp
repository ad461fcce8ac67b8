#include "system/surroundings.hpp"

#include <boost/nowide/convert.hpp>

#include "system/terminal.hpp"
#include "system/windows/win32.hpp"

namespace kifu {

std::string environment(const char* name) {
  const std::wstring wide_name = boost::nowide::widen(name);
  std::wstring value(GetEnvironmentVariableW(wide_name.c_str(), nullptr, 0), L'\0');
  value.resize(GetEnvironmentVariableW(wide_name.c_str(), value.data(), static_cast<DWORD>(value.size())));
  return boost::nowide::narrow(value);
}

bool takes_escape_codes(int descriptor) {
  DWORD mode = 0;
  return GetConsoleMode(win32::handle_of(descriptor), &mode) != 0 && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

Language system_language() {
  return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_JAPANESE ? Language::japanese : Language::english;
}

void prepare_process() {
  // An empty drive, or an engine that lacks a DLL, must give an error and not a dialog.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOOPENFILEERRORBOX);
  for (const Stream stream : {Stream::output, Stream::error}) {
    HANDLE console = win32::handle_of(static_cast<int>(stream));
    if (DWORD mode = 0; GetConsoleMode(console, &mode) != 0)
      SetConsoleMode(console, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

/// A normal exit kills the worker threads first, and then may wait for ever for a lock that one of them held.
int end_process(int status) {
  TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
  return status;
}

}  // namespace kifu
