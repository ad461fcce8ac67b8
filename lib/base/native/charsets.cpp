#include <iconv.h>

#include <cerrno>
#include <memory>
#include <vector>

#include "base/failure.hpp"
#include "base/platform.hpp"
#include "base/strings.hpp"

namespace kifu::platform {
namespace {

#ifdef _LIBICONV_VERSION
constexpr bool is_gnu_libiconv = true;
#else
constexpr bool is_gnu_libiconv = false;
#endif

struct CloseConverter {
  void operator()(iconv_t converter) const { iconv_close(converter); }
};

/// Null if iconv lacks the charset. Opening a converter takes longer than reading a game, so each thread keeps its own.
iconv_t converter_for(const Encoding& encoding, Direction direction) {
  struct Opened {
    Encoding encoding;
    Direction direction;
    std::unique_ptr<void, CloseConverter> converter;
  };
  thread_local std::vector<Opened> opened;
  for (const Opened& known : opened) {
    if (known.encoding == encoding && known.direction == direction) return known.converter.get();
  }
  const bool reads = direction == Direction::to_utf8;
  // The widest charsets that programs mean by these names.
  std::string name{encoding.name()};
  // GNU libiconv has only the plain charset.
  if (encoding == Encoding::euc_jp && !is_gnu_libiconv) name = "EUC-JP-MS";
  if (encoding == Encoding::big5) name = "CP950";
  if (encoding == Encoding::latin1 && reads) name = "CP1252";
  iconv_t converter = reads ? iconv_open("UTF-8", name.c_str()) : iconv_open(name.c_str(), "UTF-8");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return nullptr;
  return opened.emplace_back(Opened{encoding, direction, {converter, {}}}).converter.get();
}

void replace_from(std::string& text, std::size_t start, std::string_view old, std::string_view replacement) {
  if (text.find(old, start) == npos) return;
  const std::string rest = text.substr(start);
  text.resize(start);
  for (std::size_t from = 0, at = 0; at != npos; from = at + old.size()) {
    at = rest.find(old, from);
    text.append(rest, from, at - from).append(at == npos ? "" : replacement);
  }
}

/// GNU libiconv reads six Japanese signs as the JIS standard does. Windows and glibc give their wide forms.
void widen_signs(std::string& text, std::size_t start) {
  for (const auto& [standard, wide] : {std::pair<std::string_view, std::string_view>{"\u301C", "\uFF5E"},
                                       {"\u2016", "\u2225"},
                                       {"\u2212", "\uFF0D"},
                                       {"\u00A2", "\uFFE0"},
                                       {"\u00A3", "\uFFE1"},
                                       {"\u00AC", "\uFFE2"}}) {
    replace_from(text, start, standard, wide);
  }
}

/// CP932 has two codes for a few signs, such as Ⅰ and №. GNU libiconv writes IBM's, and Windows and glibc the other.
void use_first_codes(std::string& bytes, std::size_t start) {
  constexpr std::string_view of_ibm = "\x4A\x4B\x4C\x4D\x4E\x4F\x50\x51\x52\x53\x58\x59\x5A\x54";
  constexpr std::string_view first = "\x54\x55\x56\x57\x58\x59\x5A\x5B\x5C\x5D\x8A\x82\x84\xCA";
  if (bytes.find('\xFA', start) == npos) return;
  for (std::size_t at = start; at + 1 < bytes.size(); ++at) {
    const unsigned lead = byte_of(bytes[at]);
    if (lead <= 0x80 || (lead >= 0xA0 && lead < 0xE0)) continue;
    const std::size_t sign = of_ibm.find(bytes[++at]);
    if (lead != 0xFA || sign == npos) continue;
    bytes[at - 1] = sign + 1 == first.size() ? '\x81' : '\x87';
    bytes[at] = first[sign];
  }
}

/// GNU libiconv writes ～ with a code of JIS X 0212, which few programs read as that.
void use_usual_tilde(std::string& bytes, std::size_t start) { replace_from(bytes, start, "\x8F\xA2\xB7", "\xA1\xC1"); }

int convert_by_iconv(const Encoding& encoding, Direction direction, std::string_view& in, std::string& out,
                     std::size_t room) {
  iconv_t converter = converter_for(encoding, direction);
  if (converter == nullptr)
    throw Failure{{"this system's iconv lacks {}", "この環境の iconv は {} に対応していません"},
                  std::string{encoding.name()}};
  const std::size_t start = out.size();
  out.resize(start + room);
  char* in_at = const_cast<char*>(in.data());
  char* out_at = out.data() + start;
  std::size_t in_left = in.size();
  const int error = iconv(converter, &in_at, &in_left, &out_at, &room) == static_cast<std::size_t>(-1) ? errno : 0;
  // Some charsets hold a letter back in case an accent follows.
  iconv(converter, nullptr, nullptr, &out_at, &room);
  out.resize(out.size() - room);
  in.remove_prefix(in.size() - in_left);
  return error;
}

/// GNU libiconv's EUC-JP lacks NEC's row of signs, such as ①. Its CP932 has them in the same order.
bool read_nec_sign(std::string_view& in, std::string& out) {
  if (in.size() < 2 || in[0] != '\xAD' || byte_of(in[1]) <= 0xA0) return false;
  const std::string code{'\x87', static_cast<char>(byte_of(in[1]) - (byte_of(in[1]) < 0xE0 ? 0x61 : 0x60))};
  std::string_view sign = code;
  if (convert_by_iconv(Encoding::cp932, Direction::to_utf8, sign, out, 3) != 0) return false;
  in.remove_prefix(2);
  return true;
}

}  // namespace

bool knows(const Encoding& encoding) { return converter_for(encoding, Direction::to_utf8) != nullptr; }

int convert(const Encoding& encoding, Direction direction, std::string_view& in, std::string& out, std::size_t room) {
  const std::size_t start = out.size();
  const auto room_left = [&] { return room - (out.size() - start); };
  int error = convert_by_iconv(encoding, direction, in, out, room);
  if (!is_gnu_libiconv || (encoding != Encoding::cp932 && encoding != Encoding::euc_jp)) return error;
  if (direction == Direction::from_utf8) {
    encoding == Encoding::cp932 ? use_first_codes(out, start) : use_usual_tilde(out, start);
    return error;
  }
  while (error == EILSEQ && encoding == Encoding::euc_jp && room_left() >= 3 && read_nec_sign(in, out))
    error = convert_by_iconv(encoding, direction, in, out, room_left());
  widen_signs(out, start);
  return error == EILSEQ && in.starts_with('\xAD') && room_left() < 3 && encoding == Encoding::euc_jp ? E2BIG : error;
}

}  // namespace kifu::platform
