#include "document/file_editor.hpp"

#include <cstdint>
#include <optional>
#include <string>

#include "base/utf16.hpp"

namespace kifu {
namespace {

/// Moves through a file by the offsets that its games were cut at, which for UTF-16 are those of UTF-8.
class EditCursor {
 public:
  explicit EditCursor(std::unique_ptr<ByteSource> file) : bytes_{std::move(file)} {
    bytes_.fill(first_read_size);
    utf16_ = utf16_encoding_of(bytes_.view());
  }

  std::uint64_t offset() const { return offset_; }
  /// What the latest `pass` has passed, as the game held it.
  std::string_view text() const { return text_; }

  /// Returns the file's bytes for up to `length` more of the text.
  std::string_view pass(std::uint64_t length) {
    bytes_.fill(first_read_size);
    const std::string_view bytes = bytes_.view();
    if (!utf16_) text_ = bytes.substr(0, length);
    const std::size_t taken = utf16_ ? decode_utf16(*utf16_, bytes_, text_, length) : text_.size();
    bytes_.consume(taken);
    offset_ += text_.size();
    return bytes.substr(0, taken);
  }

  std::string in_file_encoding(const std::string& text) const {
    std::string bytes = text;
    if (utf16_) encode(*utf16_, text, bytes);
    return bytes;
  }

 private:
  BufferedSource bytes_;
  std::optional<Encoding> utf16_;
  std::string text_;
  std::uint64_t offset_ = 0;
};

}  // namespace

bool copy_with_edits(std::unique_ptr<ByteSource> file, std::span<const FileEdit> edits,
                     const std::function<void(std::string_view)>& write) {
  EditCursor cursor{std::move(file)};
  const auto copy_until = [&](std::uint64_t offset) {
    while (cursor.offset() < offset) {
      const std::string_view bytes = cursor.pass(offset - cursor.offset());
      if (bytes.empty()) return;
      write(bytes);
    }
  };
  for (const FileEdit& edit : edits) {
    copy_until(edit.offset);
    for (std::string_view old = edit.old_bytes; !old.empty(); old.remove_prefix(cursor.text().size())) {
      if (cursor.pass(old.size()).empty() || !old.starts_with(cursor.text())) return false;
    }
    write(cursor.in_file_encoding(edit.text));
  }
  copy_until(npos);
  return true;
}

}  // namespace kifu
