#include <iconv.h>

#include <cerrno>
#include <memory>
#include <vector>

#include "base/failure.hpp"
#include "base/platform.hpp"

namespace kifu::platform {
namespace {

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
#ifndef _LIBICONV_VERSION  // GNU libiconv has only the plain charset.
  if (encoding == Encoding::euc_jp) name = "EUC-JP-MS";
#endif
  if (encoding == Encoding::big5) name = "CP950";
  if (encoding == Encoding::latin1 && reads) name = "CP1252";
  iconv_t converter = reads ? iconv_open("UTF-8", name.c_str()) : iconv_open(name.c_str(), "UTF-8");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return nullptr;
  return opened.emplace_back(Opened{encoding, direction, {converter, {}}}).converter.get();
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
  in.remove_prefix(in.size() - in_left);
  return error;
}

}  // namespace kifu::platform
