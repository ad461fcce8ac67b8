#include "check/file_editor.hpp"

#include <unistd.h>

#include <boost/filesystem/operations.hpp>
#include <system_error>

#include "batch/byte_source.hpp"
#include "batch/output_file.hpp"
#include "batch/utf16.hpp"

namespace kifu {
namespace {

/// Moves through a file by the offsets of its text, and copies the bytes that it passes.
class Copier {
 public:
  Copier(const std::string& path, OutputFile& out) : bytes_{std::make_unique<FileSource>(path)}, out_{out} {
    bytes_.fill(block);
    order_ = utf16_order_of(bytes_.view());
    if (order_) utf8_.emplace(utf16_as_utf8(std::make_unique<FileSource>(path), *order_));
  }

  void copy_until(std::uint64_t offset) {
    while (offset_ < offset &&
           !pass(static_cast<std::size_t>(std::min<std::uint64_t>(offset - offset_, block)), true).empty()) {
    }
  }

  bool replace(const FileEdit& edit) {
    if (pass(edit.old_bytes.size(), false) != edit.old_bytes) return false;
    std::string bytes;
    for (const char c : edit.text) {
      if (order_ == std::endian::big) bytes += '\0';
      bytes += c;
      if (order_ == std::endian::little) bytes += '\0';
    }
    out_.write(bytes);
    return true;
  }

  void copy_rest() {
    while (!take(bytes_, block).empty()) out_.write(taken_);
  }

 private:
  static constexpr std::size_t block = std::size_t{1} << 16;

  std::string_view take(Window& window, std::size_t size) {
    window.fill(size);
    taken_ = window.view().substr(0, size);
    window.consume(taken_.size());
    return taken_;
  }

  std::string_view pass(std::size_t size, bool copies) {
    const std::string_view text = take(utf8_ ? *utf8_ : bytes_, size);
    offset_ += text.size();
    std::string_view bytes = text;
    if (utf8_) {
      // Each character was one unit, or two if it takes four bytes. A broken unit became the one byte FF.
      std::size_t units = 0;
      for (const char c : text) units += (is_continuation(c) ? 0U : 1U) + (byte_of(c) >= 0xF0 && c != '\xFF' ? 1U : 0U);
      bytes = take(bytes_, units * 2);
    }
    if (copies) out_.write(bytes);
    return text;
  }

  Window bytes_;
  std::optional<Window> utf8_;
  std::optional<std::endian> order_;
  OutputFile& out_;
  std::string_view taken_;
  std::uint64_t offset_ = 0;
};

}  // namespace

void edit_file(const std::string& path, std::span<const FileEdit> edits) {
  // A rename would replace even a file that its owner has protected.
  if (::access(path.c_str(), W_OK) != 0)
    throw std::system_error{errno, std::generic_category(), "cannot write " + path};
  OutputFile out{boost::filesystem::canonical(path).string()};
  Copier copier{path, out};
  for (const FileEdit& edit : edits) {
    copier.copy_until(edit.offset);
    if (!copier.replace(edit)) throw std::runtime_error{"cannot fix " + path + ": it has changed since it was read"};
  }
  copier.copy_rest();
  out.commit(true);
}

}  // namespace kifu
