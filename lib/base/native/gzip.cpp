#include "base/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "base/strings.hpp"

namespace kifu {
namespace {

constexpr int with_gzip_header = 16;

class GzipSource final : public ByteSource {
 public:
  explicit GzipSource(std::unique_ptr<ByteSource> source) : input_{std::move(source)} {
    if (inflateInit2(&stream_, MAX_WBITS + with_gzip_header) != Z_OK) throw std::bad_alloc{};
  }
  ~GzipSource() override { inflateEnd(&stream_); }

  std::size_t read(char* into, std::size_t size) override {
    stream_.next_out = reinterpret_cast<Bytef*>(into);
    const uInt room = stream_.avail_out = static_cast<uInt>(std::min(size, block_size * 16));
    while (stream_.avail_out == room) {
      if (input_.view().size() < 2) input_.fill(block_size);
      const std::string_view bytes = input_.view();
      // Joined gzip files are one stream, and NUL after them is padding.
      if (is_between_members_ && !bytes.starts_with("\x1F\x8B")) {
        if (bytes.empty()) {
          input_.check_intact();
          break;
        }
        if (bytes[0] != '\0') throw BytesAfterStream{};
        input_.consume(std::min(bytes.find_first_not_of('\0'), bytes.size()));
        continue;
      }
      stream_.next_in = reinterpret_cast<const Bytef*>(bytes.data());
      stream_.avail_in = static_cast<uInt>(bytes.size());
      const int status = inflate(&stream_, Z_NO_FLUSH);
      input_.consume(bytes.size() - stream_.avail_in);
      is_between_members_ = status == Z_STREAM_END;
      if (is_between_members_) {
        inflateReset(&stream_);
      } else if (status != Z_OK) {
        throw DamagedContainer{stream_.msg != nullptr ? stream_.msg : "the gzip data is cut short"};
      }
    }
    return room - stream_.avail_out;
  }

 private:
  static constexpr std::size_t block_size = std::size_t{1} << 16;

  BufferedSource input_;
  z_stream stream_{};
  bool is_between_members_ = false;
};

/// Skips padding, line breaks and all else that is no digit. gzip's checksum tells if that was damage.
std::string from_base64(std::string_view text) {
  namespace iterators = boost::archive::iterators;
  using Bytes = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
  std::string digits{text};
  std::erase_if(digits, [](char c) { return !is_letter(c) && !is_digit(c) && c != '+' && c != '/'; });
  std::string bytes(digits.size() * 6 / 8, '\0');
  std::copy_n(Bytes{digits.c_str()}, bytes.size(), bytes.begin());
  return bytes;
}

std::string to_base64(const std::string& bytes) {
  namespace iterators = boost::archive::iterators;
  using Digits = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  std::string text((bytes.size() + 2) / 3 * 4, '=');
  // The last digit may take bits from the string's closing NUL.
  std::copy_n(Digits{bytes.c_str()}, (bytes.size() * 8 + 5) / 6, text.begin());
  return text;
}

}  // namespace

std::string gzipped_base64(std::string_view bytes) {
  // A small window is quick to set up, and enough for the short texts that records hold.
  constexpr int window_bits = 11;
  constexpr int memory_level = 4;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window_bits + with_gzip_header, memory_level,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc{};
  // zlib would name the system that it runs on.
  gz_header as_on_unix{.os = 3};
  deflateSetHeader(&stream, &as_on_unix);
  constexpr std::size_t slack = 32;
  std::string packed(deflateBound(&stream, static_cast<uLong>(bytes.size())) + slack, '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return to_base64(packed);
}

std::unique_ptr<ByteSource> gunzipped(std::unique_ptr<ByteSource> source) {
  return std::make_unique<GzipSource>(std::move(source));
}

std::string gunzipped_base64(std::string_view text, std::size_t most) {
  const std::string packed = from_base64(text);
  GzipSource source{std::make_unique<MemorySource>(packed)};
  std::string bytes;
  try {
    for (std::array<char, 4096> block{}; bytes.size() <= most;) {
      const std::size_t count = source.read(block.data(), block.size());
      if (count == 0) return bytes;
      bytes.append(block.data(), count);
    }
  } catch (const DamagedContainer&) {
    return "";
  }
  return "";
}

}  // namespace kifu
