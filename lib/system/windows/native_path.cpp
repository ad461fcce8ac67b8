#include "system/native_path.hpp"

#include <algorithm>
#include <boost/nowide/convert.hpp>

#include "system/path_spelling.hpp"
#include "system/windows/win32.hpp"

namespace kifu {
namespace {

std::wstring full_path(const std::wstring& path) {
  std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
  const DWORD length = GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr);
  return length > 0 && length < full.size() ? full.substr(0, length) : path;
}

}  // namespace

boost::filesystem::path lexical_path(const std::string& path) { return boost::nowide::widen(path); }

boost::filesystem::path native_path(const std::string& path) {
  // Git gives this name on Windows too.
  if (path == "/dev/null") return L"NUL";
  std::wstring wide = boost::nowide::widen(path);
  std::ranges::replace(wide, L'/', L'\\');
  // Only with a prefix may a path pass 260 characters, and a folder needs room for the names in it.
  constexpr std::size_t longest_plain = 240;
  const std::wstring full = full_path(wide);
  if (std::max(full.size(), wide.size()) <= longest_plain || full.starts_with(LR"(\\?\)")) return wide;
  return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

std::string text_of_path(const boost::filesystem::path& path) {
  return portable_path(boost::nowide::narrow(path.native()));
}

std::string canonical_path(const std::string& path, boost::system::error_code& error) {
  error.clear();
  const std::string named = path.empty() ? "." : path;
  const win32::Handle file = win32::open(named, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  if (!file) {
    error.assign(static_cast<int>(GetLastError()), boost::system::system_category());
    return "";
  }
  // Some virtual drives cannot say.
  const std::wstring real = win32::final_path(file.get());
  std::string text = text_of_path(real.empty() ? full_path(native_path(named).native()) : real);
  if (text.ends_with('/') && !text.ends_with(":/")) text.pop_back();
  return text;
}

int error_number(const boost::system::error_code& error) {
  const bool is_errno = error.category() == boost::system::generic_category();
  return is_errno ? error.value() : win32::errno_of(static_cast<DWORD>(error.value()));
}

}  // namespace kifu
