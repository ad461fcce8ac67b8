#include "system/member_names.hpp"

#include <archive_entry.h>

#include <clocale>

#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace kifu {
namespace {

locale_t utf8_locale() {
  auto* const locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  return locale != nullptr ? locale : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", nullptr);
}

}  // namespace

MemberNameLocale::MemberNameLocale() {
  static auto* const locale = utf8_locale();
  previous_ = uselocale(locale);
}

MemberNameLocale::~MemberNameLocale() { uselocale(static_cast<locale_t>(previous_)); }

std::string name_of_member(archive_entry* entry) {
  const char* name = archive_entry_pathname(entry);
  return name != nullptr ? name : "";
}

}  // namespace kifu
