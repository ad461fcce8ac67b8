#include "text/encoding.hpp"

#include <array>
#include <string>

#include "text/strings.hpp"

namespace kifu {
namespace {

struct Names {
  std::string_view name;
  std::string_view labels;
};

constexpr std::array<Names, encoding_count> names{{
    {"UTF-8", " utf8 utf8bom utf8sig ascii usascii "},
    {"UTF-16", " utf16 utf16le utf16be ucs2 unicode "},
    {"CP932", " cp932 shiftjis sjis xsjis mskanji ms932 windows31j windows932 "},
    {"EUC-JP", " eucjp xeucjp eucjpms ujis "},
    {"GB18030", " gb18030 gbk gb2312 gb231280 gb cp936 ms936 windows936 euccn "},
    {"Big5", " big5 big5hkscs cp950 ms950 windows950 "},
    {"CP949", " cp949 euckr uhc ksc5601 ksc56011987 ms949 windows949 "},
    {"ISO-8859-1", " iso88591 88591 latin1 windows1252 cp1252 "},
}};

}  // namespace

std::string_view name_of(Encoding encoding) { return names[static_cast<std::size_t>(encoding)].name; }

std::optional<Encoding> encoding_labelled(std::string_view label) {
  if (label.empty()) return std::nullopt;
  if (label == "UTF-8") return Encoding::utf8;
  std::string key = " ";
  for (const char c : label) {
    if (is_letter(c) || is_digit(c)) key += to_lower(c);
  }
  key += ' ';
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (contains(names[index].labels, key)) return static_cast<Encoding>(index);
  }
  return std::nullopt;
}

}  // namespace kifu
