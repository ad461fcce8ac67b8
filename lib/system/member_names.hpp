#pragma once

#include <string>

struct archive_entry;

/// libarchive converts the names of members by the locale, in another way on each system.
namespace kifu {

/// While it lives, libarchive drops no name on this thread, whatever the user's locale is.
class MemberNameLocale {
 public:
  MemberNameLocale();
  MemberNameLocale(const MemberNameLocale&) = delete;
  MemberNameLocale& operator=(const MemberNameLocale&) = delete;
  ~MemberNameLocale();

 private:
  [[maybe_unused]] void* previous_ = nullptr;
};

/// UTF-8 if the archive says how the name is encoded, and otherwise its bytes. Empty if it cannot be converted.
std::string name_of_member(archive_entry* entry);

}  // namespace kifu
