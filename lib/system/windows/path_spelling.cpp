#include "system/path_spelling.hpp"

#include <algorithm>
#include <boost/nowide/convert.hpp>

#include "base/file_names.hpp"
#include "system/file_status.hpp"
#include "system/windows/win32.hpp"

namespace kifu {
namespace {

bool starts_with_drive(std::string_view path) { return path.size() >= 2 && is_letter(path[0]) && path[1] == ':'; }

}  // namespace

std::string portable_path(std::string path) {
  std::ranges::replace(path, '\\', '/');
  if (path.starts_with("//?/UNC/")) path.erase(2, 6);
  if (path.starts_with("//?/") && starts_with_drive(std::string_view{path}.substr(4))) path.erase(0, 4);
  return path;
}

std::string allowed_name(std::string_view name) {
  std::string allowed{name};
  std::ranges::replace_if(allowed, [](char c) { return byte_of(c) < ' ' || reserved_characters.find(c) != npos; }, '_');
  if (allowed.ends_with('.') || allowed.ends_with(' ')) allowed.back() = '_';
  return is_device_name(allowed) ? '_' + allowed : allowed;
}

std::string comparable_path(std::string_view path) {
  if (ascii_prefix(path) == path.size()) return lowered(path);
  std::wstring wide = boost::nowide::widen(path.data(), path.size());
  CharLowerBuffW(wide.data(), static_cast<DWORD>(wide.size()));
  return boost::nowide::narrow(wide);
}

bool starts_at_root(std::string_view path) { return path.starts_with('/') || starts_with_drive(path); }

std::size_t unquoted_program_length(std::string_view command) {
  // The longest wins, so that a stray `C:\Program.exe` is never run.
  for (std::size_t end = command.size(); end > 0 && end != npos; end = command.rfind(' ', end - 1)) {
    const std::string path = portable_path(std::string{command.substr(0, end)});
    if (status_of(path).is_regular() || status_of(path + ".exe").is_regular()) return end;
  }
  return 0;
}

}  // namespace kifu
