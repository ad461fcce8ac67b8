#include "batch/utf16.hpp"

#include <string>

#include "text/utf8.hpp"

namespace kifu {
namespace {

class Utf16Source final : public ByteSource {
 public:
  Utf16Source(std::unique_ptr<ByteSource> source, std::endian order) : units_{std::move(source)}, order_{order} {}

  std::size_t read(char* into, std::size_t size) override {
    if (sent_ == text_.size()) convert_block();
    const std::size_t count = text_.copy(into, size, sent_);
    sent_ += count;
    return count;
  }

 private:
  char32_t unit_at(std::string_view bytes, std::size_t at) const {
    const std::size_t high = order_ == std::endian::little ? 1 : 0;
    return static_cast<char32_t>(byte_of(bytes[at + high]) << 8 | byte_of(bytes[at + 1 - high]));
  }

  void convert_block() {
    text_.clear();
    sent_ = 0;
    units_.fill(std::size_t{1} << 16);
    const std::string_view bytes = units_.view();
    if (bytes.size() < 2) units_.check_intact();
    // Short of the end, keep back what could be the first half of a pair.
    const std::size_t reserve = units_.is_complete() ? 2 : 4;
    std::size_t at = 0;
    for (; at + reserve <= bytes.size(); at += 2) {
      const char32_t unit = unit_at(bytes, at);
      if (unit < 0xD800 || unit > 0xDFFF) {
        append_utf8(text_, unit);
      } else if (unit < 0xDC00 && at + 4 <= bytes.size() && (unit_at(bytes, at + 2) & 0xFC00U) == 0xDC00) {
        at += 2;
        append_utf8(text_, 0x10000 + ((unit & 0x3FFU) << 10U) + (unit_at(bytes, at) & 0x3FFU));
      } else {
        text_ += '\xFF';
      }
    }
    units_.consume(at);
  }

  Window units_;
  std::endian order_;
  std::string text_;
  std::size_t sent_ = 0;
};

}  // namespace

std::optional<std::endian> utf16_order_of(std::string_view head) {
  if (head.starts_with("\xFF\xFE")) return std::endian::little;
  if (head.starts_with("\xFE\xFF")) return std::endian::big;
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
  return little > big ? std::endian::little : std::endian::big;
}

std::unique_ptr<ByteSource> utf16_as_utf8(std::unique_ptr<ByteSource> source, std::endian order) {
  return std::make_unique<Utf16Source>(std::move(source), order);
}

}  // namespace kifu
