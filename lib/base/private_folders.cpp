#include "base/private_folders.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"

namespace kifu {
namespace {

constexpr std::string_view separators = "/\\";
/// A separator, or what no path holds. The brackets and quotes of SGF and JSON are among them.
constexpr std::string_view name_ends = "/\\:]\"<>|?\t\r\n";

bool is_separator(char c) { return c == '/' || c == '\\'; }

bool ends_in_drive(std::string_view text) {
  const std::size_t size = text.size();
  return size >= 2 && text.back() == ':' && is_letter(text[size - 2]) && (size == 2 || !is_letter(text[size - 3]));
}

/// `root` is the separators between the two texts. Dates, web addresses and `and/or` are no paths.
bool starts_path(std::string_view before, std::string_view root, std::string_view after) {
  if (ends_in_drive(before)) return !after.starts_with("r\\n");
  if (before.ends_with("file:") || before.ends_with('~')) return true;
  const char last = before.empty() ? ' ' : before.back();
  if (is_letter(last) || is_digit(last) || last == '.' || last == '-' || last == '<') return false;
  const std::string_view first_name = after.substr(0, after.find_first_of(name_ends));
  // A slash between words of another script, or before a number, is seldom a path.
  const bool stands_alone = is_space(last) && after.substr(first_name.size()).starts_with('/');
  if (first_name.size() < 2 || !(is_letter(first_name[0]) || stands_alone) || contains(first_name, " ")) return false;
  return root == "/" || root == "\\/" || root.starts_with("\\\\") || (root == "//" && last != ':');
}

/// From the first name of a path. Returns where its last name starts.
std::size_t mask_folders(std::string& text, std::size_t at) {
  for (bool is_home = false; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of(name_ends, at), text.size());
    const std::string_view name = std::string_view{text}.substr(at, end - at);
    const bool is_folder =
        end < text.size() && is_separator(text[end]) && !name.starts_with(' ') && !name.ends_with(' ');
    // A message may have cut the path short.
    std::size_t length = is_folder ? name.size() : name.find("…");
    // The folder of a user bears that user's name.
    if (std::exchange(is_home, is_one_of(lowered(name), {"home", "users"})) && length == npos)
      length = std::min(name.find(' '), name.size());
    if (length != npos) text.replace(at, length, length, '*');
    if (!is_folder) break;
    at = end + 1;
  }
  return at;
}

}  // namespace

std::string without_folders(std::string_view written) {
  // Japanese and Korean fonts show a backslash as their currency sign, and people copy that.
  std::string plain{written};
  for (const std::string_view sign : {"¥", "￥", "₩", "￦"}) {
    for (std::size_t at = plain.find(sign); at != npos; at = plain.find(sign, at))
      plain.replace(at, sign.size(), sign.size(), '\\');
  }
  const std::string_view text = plain;
  std::string masked{text};
  for (std::size_t at = text.find_first_of(separators); at != npos; at = text.find_first_of(separators, at)) {
    const std::size_t name = std::min(text.find_first_not_of(separators, at), text.size());
    at = starts_path(text.substr(0, at), text.substr(at, name - at), text.substr(name)) ? mask_folders(masked, name)
                                                                                        : name;
  }
  for (std::size_t at = 0; at < masked.size(); ++at) {
    if (masked[at] == '\\') masked[at] = written[at];
  }
  return masked;
}

std::string without_member_folders(std::string_view path) {
  std::string plain{path};
  std::ranges::replace(plain, '\\', '/');
  const std::size_t first = plain.find('!');
  if (first == npos) return std::string{path};
  const std::string_view members = std::string_view{plain}.substr(first);
  if (!contains_any(members, {"!/", "!../", "/../", ":/"})) return std::string{path};
  return std::string{path.substr(0, first + 1)}.append(path.substr(plain.rfind('/') + 1));
}

}  // namespace kifu
