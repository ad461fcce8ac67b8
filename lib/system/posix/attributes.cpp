#include "system/posix/attributes.hpp"

#ifdef __APPLE__
#include <copyfile.h>

namespace kifu {

bool copy_attributes(int from, int to) { return ::fcopyfile(from, to, nullptr, COPYFILE_ACL | COPYFILE_XATTR) == 0; }

}  // namespace kifu
#else
#include <sys/xattr.h>

#include <algorithm>
#include <cerrno>
#include <map>
#include <optional>
#include <string>

#include "base/strings.hpp"

namespace kifu {
namespace {

/// The extended attributes, which include the access list. Nothing if one cannot be read.
std::optional<std::map<std::string, std::string> > attributes_of(int descriptor) {
  constexpr std::size_t largest = std::size_t{1} << 16;
  std::map<std::string, std::string> attributes;
  const ssize_t listed = ::flistxattr(descriptor, nullptr, 0);
  if (listed == 0 || (listed < 0 && errno == ENOTSUP)) return attributes;
  std::string names(largest, '\0');
  const ssize_t length = ::flistxattr(descriptor, names.data(), names.size());
  if (length < 0) return std::nullopt;
  for (std::string_view rest{names.data(), static_cast<std::size_t>(length)}; !rest.empty();) {
    const std::string name{take_field(rest, '\0')};
    std::string& value = attributes[name] = std::string(largest, '\0');
    const ssize_t size = ::fgetxattr(descriptor, name.c_str(), value.data(), value.size());
    if (size < 0) return std::nullopt;
    value.resize(static_cast<std::size_t>(size));
  }
  return attributes;
}

}  // namespace

bool copy_attributes(int from, int to) {
  const auto wanted = attributes_of(from);
  const auto present = attributes_of(to);
  if (!wanted || !present) return false;
  // A new file inherits the folder's access list, which the old one need not have.
  for (const auto& [name, value] : *present) {
    if (!wanted->contains(name) && ::fremovexattr(to, name.c_str()) != 0) return false;
  }
  return std::ranges::all_of(*wanted, [&](const auto& attribute) {
    const auto& [name, value] = attribute;
    return (present->contains(name) && present->at(name) == value) ||
           ::fsetxattr(to, name.c_str(), value.data(), value.size(), 0) == 0;
  });
}

}  // namespace kifu
#endif
