#include "base/utf16.hpp"

#include <algorithm>
#include <string>

#include "base/strings.hpp"

namespace kifu {
namespace {

class Utf16Source final : public ByteSource {
 public:
  Utf16Source(std::unique_ptr<ByteSource> source, const Encoding& encoding)
      : units_{std::move(source)}, encoding_{encoding} {}

  std::size_t read(char* into, std::size_t size) override {
    if (sent_ == text_.size()) {
      sent_ = 0;
      units_.fill(first_read_size);
      units_.consume(decode_utf16(encoding_, units_, text_));
      // Damage can also come after half a unit, which gives no text.
      if (text_.empty()) units_.check_intact();
    }
    const std::size_t count = text_.copy(into, size, sent_);
    sent_ += count;
    return count;
  }

 private:
  BufferedSource units_;
  Encoding encoding_;
  std::string text_;
  std::size_t sent_ = 0;
};

}  // namespace

std::optional<Encoding> utf16_encoding_of(std::string_view head) {
  if (head.starts_with("\xFF\xFE")) return Encoding::utf16_little_endian;
  if (head.starts_with("\xFE\xFF")) return Encoding::utf16_big_endian;
  head = head.substr(0, 1024);
  if (head.find('\0') == npos) return std::nullopt;
  const auto is_text = [](char c) { return is_space(c) || (c > ' ' && c < '\x7F'); };
  std::size_t little = 0;
  std::size_t big = 0;
  for (std::size_t at = 0; at + 1 < head.size(); at += 2) {
    if (is_text(head[at]) && head[at + 1] == '\0') ++little;
    if (head[at] == '\0' && is_text(head[at + 1])) ++big;
  }
  if (std::max(little, big) < 3 || little == big) return std::nullopt;
  return little > big ? Encoding::utf16_little_endian : Encoding::utf16_big_endian;
}

std::size_t decode_utf16(const Encoding& encoding, const BufferedSource& units, std::string& text,
                         std::size_t longest_text) {
  // Half a unit at the very end is a byte that some program added, such as Ctrl-Z.
  const std::string_view bytes = units.view();
  const std::size_t taken =
      decode(encoding, bytes.substr(0, bytes.size() / 2 * 2), text, {longest_text, !units.is_complete(), "\xFF"})
          .bytes_taken;
  return units.is_complete() && bytes.size() == 1 ? 1 : taken;
}

std::unique_ptr<ByteSource> utf16_as_utf8(std::unique_ptr<ByteSource> source, const Encoding& encoding) {
  return std::make_unique<Utf16Source>(std::move(source), encoding);
}

}  // namespace kifu
