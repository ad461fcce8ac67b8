#include "system/file_list.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "base/utf16.hpp"
#include "system/file_source.hpp"
#include "system/path_spelling.hpp"

namespace kifu {
namespace {

/// git writes 棋譜.kif as "\346\243\213\350\255\234.kif", which would otherwise be passed over for its extension.
std::string unquoted(std::string_view line) {
  if (line.size() < 2 || line.front() != '"' || line.back() != '"') return std::string{line};
  // "Copy as path" on Windows quotes too, and escapes nothing.
  if (starts_at_root(line.substr(1)) && line[1] != '/') return std::string{line.substr(1, line.size() - 2)};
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

/// Takes the blocks of a list as they are read, and throws at the first that is past a limit.
class ListLimits {
 public:
  ListLimits(std::string_view path, std::size_t largest_mib) : path_{path}, largest_mib_{largest_mib} {}

  void operator()(std::string_view block) {
    constexpr std::size_t mib = std::size_t{1} << 20;
    constexpr std::string_view separators{"\r\n\0", 3};
    size_ += block.size();
    if (size_ > largest_mib_ * mib)
      throw Failure{{"{}: the list is past its limit of {} MiB; divide it",
                     "{}: リストが上限の {} MiB を超えています。分割してください"},
                    path_,
                    largest_mib_};
    // Nothing but separators, as /dev/zero gives, counts as one long line.
    const std::size_t line_end = block.find_first_not_of(separators) == npos ? npos : block.find_first_of(separators);
    line_size_ += std::min(line_end, block.size());
    if (line_size_ > longest_list_line_mib * mib)
      throw Failure{
          {"{}: a line is past the limit of {} MiB for a list", "{}: リストの1行が上限の {} MiB を超えています"},
          path_,
          longest_list_line_mib};
    if (line_end != npos) line_size_ = block.size() - 1 - block.find_last_of(separators);
  }

 private:
  std::string_view path_;
  std::size_t largest_mib_;
  std::size_t size_ = 0;
  std::size_t line_size_ = 0;
};

}  // namespace

std::string read_list_text(const std::string& path, std::size_t largest_mib) {
  std::string bytes = read_whole_file(path, ListLimits{path, largest_mib});
  // PowerShell redirects as UTF-16.
  const bool may_be_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
                            std::ranges::count(bytes, '\0') * 3 > std::ssize(bytes);
  if (const std::optional<Encoding> utf16 = may_be_utf16 ? utf16_encoding_of(bytes) : std::nullopt)
    bytes = decoded(*utf16, bytes);
  if (bytes.starts_with(utf8_bom)) bytes.erase(0, utf8_bom.size());
  return bytes;
}

std::vector<std::string> read_file_list(const std::string& path, bool is_nul_separated) {
  const std::string bytes = read_list_text(path);
  std::string_view text = bytes;
  std::vector<std::string> paths;
  if (is_nul_separated || text.find('\0') != npos) {
    while (!text.empty()) paths.push_back(portable_path(std::string{take_field(text, '\0')}));
    return paths;
  }
  std::string_view line;
  for (Lines lines{text}; lines.next(line);) paths.push_back(portable_path(unquoted(trim_end(line))));
  return paths;
}

}  // namespace kifu
