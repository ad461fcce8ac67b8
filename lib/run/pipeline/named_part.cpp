#include "run/pipeline/named_part.hpp"

#include <charconv>

#include "base/display.hpp"
#include "base/scanner.hpp"
#include "base/strings.hpp"
#include "system/file_status.hpp"

namespace kifu {
namespace {

/// The tools print a byte of a name that is not UTF-8 as `\xNN`.
std::string name_on_disk(const std::string& printed) {
  if (!contains(printed, "\\x") || status_of(printed).exists()) return printed;
  std::string name = printed;
  for (std::size_t at = name.find("\\x"); at != npos && at + 4 <= name.size(); at = name.find("\\x", at + 1)) {
    unsigned byte = 0;
    const char* digits = &name[at + 2];
    if (std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2)
      name.replace(at, 4, 1, static_cast<char>(byte));
  }
  return escape_invalid_utf8(name) == printed ? name : printed;
}

}  // namespace

std::string file_holding(const std::string& path) {
  std::string whole = name_on_disk(path);
  if (!contains(path, "!") || status_of(whole).exists()) return whole;
  for (std::size_t at = path.find('!'); at != npos; at = path.find('!', at + 1)) {
    if (std::string archive = name_on_disk(path.substr(0, at)); status_of(archive).is_regular()) return archive;
  }
  return whole;
}

std::string member_part(const std::string& file, const std::string& path) {
  return escape_invalid_utf8(path).substr(escape_invalid_utf8(file).size());
}

std::optional<int> take_suffix(std::string& path, char sign) {
  const std::size_t at = path.rfind(sign);
  if (at == npos || link_status_of(name_on_disk(path)).exists()) return std::nullopt;
  const std::optional<int> number = whole_number(path.substr(at + 1));
  if (number) path = std::string{trim_end(path.substr(0, at))};
  return number;
}

NamedPart NamedPart::parse(const std::string& name) {
  std::string path = name;
  const std::optional<int> index = take_suffix(path, '#');
  // Only a file has numbered games, so anything else is a path that does not exist.
  if (index && (*index < 0 || path.empty() || path == "-" || status_of(file_holding(path)).is_folder()))
    return {name, name};
  return {file_holding(path), path, index};
}

}  // namespace kifu
