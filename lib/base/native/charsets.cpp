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

/// GNU libiconv reads six Japanese signs as the JIS standard does. Windows and glibc give their wide forms.
void widen_signs(std::string& text, std::size_t start) {
  for (const auto& [standard, wide] : {std::pair<std::string_view, std::string_view>{"\u301C", "\uFF5E"},
                                       {"\u2016", "\u2225"},
                                       {"\u2212", "\uFF0D"},
                                       {"\u00A2", "\uFFE0"},
                                       {"\u00A3", "\uFFE1"},
                                       {"\u00AC", "\uFFE2"}}) {
    if (text.find(standard, start) == npos) continue;
    const std::string rest = text.substr(start);
    text.resize(start);
    for (std::size_t from = 0, at = 0; at != npos; from = at + standard.size()) {
      at = rest.find(standard, from);
      text.append(rest, from, at - from).append(at == npos ? "" : wide);
    }
  }
}

}  // namespace

bool knows(const Encoding& encoding) { return converter_for(encoding, Direction::to_utf8) != nullptr; }

int convert(const Encoding& encoding, Direction direction, std::string_view& in, std::string& out, std::size_t room) {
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
  if (is_gnu_libiconv && direction == Direction::to_utf8 &&
      (encoding == Encoding::cp932 || encoding == Encoding::euc_jp))
    widen_signs(out, start);
  in.remove_prefix(in.size() - in_left);
  return error;
}

}  // namespace kifu::platform
