#include "system/file_list.hpp"

#include <algorithm>

#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "base/utf16.hpp"
#include "system/file_source.hpp"

namespace kifu {
namespace {

/// git writes 棋譜.kif as "\346\243\213\350\255\234.kif", which would otherwise be passed over for its extension.
std::string unquoted(std::string_view line) {
  if (line.size() < 2 || line.front() != '"' || line.back() != '"') return std::string{line};
  std::string name;
  for (Scanner scanner{line.substr(1, line.size() - 2)}; !scanner.done();) {
    if (!scanner.eat('\\') || scanner.done()) {
      name += scanner.take(1);
    } else if (is_digit(scanner.peek())) {
      int code = 0;
      for (const char digit : scanner.take(3)) code = code * 8 + (digit - '0');
      name += static_cast<char>(code);
    } else {
      const char letter = scanner.take(1)[0];
      const std::size_t control = std::string_view{"abtnvfr"}.find(letter);
      name += control == npos ? letter : static_cast<char>('\a' + control);
    }
  }
  return name;
}

}  // namespace

std::string read_list_text(const std::string& path) {
  std::string bytes = read_whole_file(path);
  // PowerShell redirects as UTF-16.
  const bool may_be_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
                            std::ranges::count(bytes, '\0') * 3 > std::ssize(bytes);
  if (const std::optional<Encoding> utf16 = may_be_utf16 ? utf16_encoding_of(bytes) : std::nullopt)
    bytes = decoded(*utf16, bytes);
  return bytes.starts_with(utf8_bom) ? bytes.substr(utf8_bom.size()) : bytes;
}

std::vector<std::string> read_file_list(const std::string& path, bool is_nul_separated) {
  const std::string bytes = read_list_text(path);
  std::string_view text = bytes;
  std::vector<std::string> paths;
  if (is_nul_separated || text.find('\0') != npos) {
    while (!text.empty()) paths.emplace_back(take_field(text, '\0'));
    return paths;
  }
  std::string_view line;
  for (Lines lines{text}; lines.next(line);) paths.push_back(unquoted(trim_end(line)));
  return paths;
}

}  // namespace kifu
