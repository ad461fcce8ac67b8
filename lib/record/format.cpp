#include "record/format.hpp"

namespace kifu {

const Format* format_named(Formats formats, std::string_view name) {
  for (const Format& format : formats) {
    if (format.name == name) return &format;
  }
  const std::string key = " " + lowered(name) + " ";
  for (const Format& format : formats) {
    if (contains(format.extensions, key)) return &format;
  }
  return nullptr;
}

const Format* format_of_extension(Formats formats, std::string_view path) {
  const std::size_t dot = path.rfind('.');
  if (dot == npos || path.find(' ', dot) != npos) return nullptr;
  return format_named(formats, path.substr(dot + 1));
}

}  // namespace kifu
