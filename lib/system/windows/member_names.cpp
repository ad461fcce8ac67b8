#include "system/member_names.hpp"

#include <archive_entry.h>

#include <algorithm>
#include <boost/nowide/convert.hpp>

#include "base/utf8.hpp"
#include "system/windows/win32.hpp"

namespace kifu {

// Here libarchive keeps names wide. In the C locale, it widens one of no known encoding byte by byte.
MemberNameLocale::MemberNameLocale() = default;
MemberNameLocale::~MemberNameLocale() = default;

std::string name_of_member(archive_entry* entry) {
  const wchar_t* given = archive_entry_pathname_w(entry);
  const std::wstring wide = given != nullptr ? given : L"";
  if (std::ranges::any_of(wide, [](wchar_t unit) { return unit > 0xFF; })) return boost::nowide::narrow(wide);
  std::string bytes(wide.size(), '\0');
  std::ranges::transform(wide, bytes.begin(), [](wchar_t unit) { return static_cast<char>(unit); });
  if (is_valid_utf8(bytes)) return bytes;
  // libarchive has made slashes of backslashes, even of the second byte of 表. Real ones change back once decoded.
  for (std::size_t at = 0; at + 1 < bytes.size(); ++at) {
    if (IsDBCSLeadByteEx(932, static_cast<BYTE>(bytes[at])) != 0 && bytes[++at] == '/') bytes[at] = '\\';
  }
  return bytes;
}

}  // namespace kifu
