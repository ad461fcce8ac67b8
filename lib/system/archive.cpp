#include "system/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <cstdio>

#include "base/utf8.hpp"
#include "system/member_names.hpp"

namespace kifu {
namespace {

constexpr std::size_t block_size = std::size_t{1} << 16;

/// The start of a file, with other bytes in the place of its end.
class SplicedFile final : public ByteSource {
 public:
  SplicedFile(const FileSource& file, std::uint64_t kept, std::string_view ending)
      : file_{file}, kept_{static_cast<std::int64_t>(kept)}, ending_{ending} {}

  std::size_t read(char* into, std::size_t size) override {
    const auto distance = static_cast<std::size_t>(std::abs(position_ - kept_));
    const std::size_t count = position_ < kept_
                                  ? file_.read_at(static_cast<std::uint64_t>(position_), into, std::min(size, distance))
                                  : ending_.copy(into, size, std::min(distance, ending_.size()));
    position_ += static_cast<std::int64_t>(count);
    return count;
  }

  std::int64_t seek(std::int64_t offset, int whence) {
    if (whence == SEEK_CUR) offset += position_;
    if (whence == SEEK_END) offset += kept_ + std::ssize(ending_);
    return position_ = std::max<std::int64_t>(offset, 0);
  }

 private:
  const FileSource& file_;
  std::int64_t kept_;
  std::string_view ending_;
  std::int64_t position_ = 0;
};

}  // namespace

void Archive::Free::operator()(archive* handle) const { archive_read_free(handle); }

Archive::Archive(std::unique_ptr<ByteSource> source) : source_{std::move(source)}, handle_{archive_read_new()} {
  if (!handle_) throw std::bad_alloc{};
}

std::unique_ptr<Archive> Archive::open(std::unique_ptr<ByteSource> source, const FileSource* file) {
  const MemberNameLocale locale;
  std::unique_ptr<Archive> self{new Archive{std::move(source)}};
  archive* handle = self->handle_.get();
  archive_read_support_format_zip(handle);
  archive_read_support_format_tar(handle);
  archive_read_support_format_7zip(handle);
  archive_read_support_format_lha(handle);
  // An lzh does not say how its names are encoded, and nearly all are Japanese.
  archive_read_set_options(handle, "lha:hdrcharset=CP932,tar:read_concatenated_archives");
  if (file == nullptr) {
    self->open_stream();
    return self;
  }
  const int descriptor = file->seekable_descriptor();
  if (seek_to(descriptor, 0, SEEK_SET) != 0 || archive_read_open_fd(handle, descriptor, block_size) != ARCHIVE_OK)
    self->fail();
  self->file_ = file;
  return self;
}

std::unique_ptr<Archive> Archive::open(const ZipSlice& slice, const FileSource& file) {
  const MemberNameLocale locale;
  auto source = std::make_unique<SplicedFile>(file, slice.directory_start, slice.directory);
  std::unique_ptr<Archive> self{new Archive{std::move(source)}};
  archive* handle = self->handle_.get();
  archive_read_support_format_zip_seekable(handle);
  archive_read_set_seek_callback(handle, [](archive* /*handle*/, void* client, la_int64_t offset, int whence) {
    return la_int64_t{static_cast<SplicedFile&>(*static_cast<Archive*>(client)->source_).seek(offset, whence)};
  });
  self->open_stream();
  return self;
}

std::unique_ptr<ByteSource> Archive::decompress(std::unique_ptr<ByteSource> source) {
  std::unique_ptr<Archive> self{new Archive{std::move(source)}};
  archive* handle = self->handle_.get();
  archive_read_support_filter_bzip2(handle);
  archive_read_support_filter_xz(handle);
  archive_read_support_filter_zstd(handle);
  archive_read_support_format_raw(handle);
  archive_read_support_format_empty(handle);
  self->open_stream();
  if (archive_filter_code(handle, 0) == ARCHIVE_FILTER_NONE)
    throw DamagedContainer{"the compression header is damaged"};
  self->is_one_stream_ = true;
  if (!self->next_member()) {
    self->expect_no_more_bytes();
    return std::make_unique<MemorySource>("");
  }
  return self;
}

void Archive::open_stream() {
  block_.resize(block_size);
  const auto pull = [](archive* /*handle*/, void* client, const void** block) -> la_ssize_t {
    auto* self = static_cast<Archive*>(client);
    try {
      *block = self->block_.data();
      return static_cast<la_ssize_t>(self->read_block());
    } catch (...) {
      self->source_error_ = std::current_exception();  // It must not pass through C.
      return -1;
    }
  };
  if (archive_read_open(handle_.get(), this, nullptr, pull, nullptr) != ARCHIVE_OK) fail();
}

std::size_t Archive::read_block() {
  const std::size_t count = source_->read(block_.data(), block_.size());
  if (const std::size_t last = std::string_view{block_.data(), count}.find_last_not_of('\0'); last != npos)
    bytes_before_padding_ = bytes_given_ + static_cast<std::int64_t>(last) + 1;
  bytes_given_ += static_cast<std::int64_t>(count);
  return count;
}

/// libarchive stops at the end of a bzip2 stream, and says nothing of what follows.
void Archive::expect_no_more_bytes() {
  const std::int64_t used = archive_filter_bytes(handle_.get(), -1);
  while (bytes_before_padding_ <= used && read_block() > 0) {
  }
  if (bytes_before_padding_ > used) throw BytesAfterStream{};
}

std::string Archive::reason() const {
  const char* text = archive_error_string(handle_.get());
  return text != nullptr ? std::string{trim(text)} : "it is damaged";
}

void Archive::fail() const {
  if (source_error_) std::rethrow_exception(source_error_);
  // libarchive has no codes for these causes.
  const std::string words = lowered(reason());
  if (contains_any(words, {"encrypted", "passphrase", "crypto codec"})) throw EncryptedContainer{reason()};
  if (contains_any(words, {"unsupported", "unknown"}) && contains_any(words, {"compression method", "codec"}))
    throw UnknownCompression{reason()};
  throw DamagedContainer{reason()};
}

std::optional<Archive::Member> Archive::next_member() {
  const MemberNameLocale locale;
  for (;;) {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(handle_.get(), &entry);
    // Each try skips one block, so a damaged member is told at its first block only.
    if (status == ARCHIVE_RETRY && !source_error_) {
      if (std::exchange(is_skipping_damage_, true)) continue;
      return Member{.damage = reason()};
    }
    is_skipping_damage_ = false;
    if (status == ARCHIVE_EOF && !source_error_) {
      const bool is_zip = (archive_format(handle_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
      if (const std::string damage = is_zip && file_ != nullptr ? bytes_outside_zip(*file_) : ""; !damage.empty())
        throw DamagedContainer{damage};
      return std::nullopt;
    }
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail();
    if (archive_entry_filetype(entry) == AE_IFDIR) continue;
    return Member{name_of_member(entry),
                  archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr};
  }
}

std::size_t Archive::read(char* into, std::size_t size) {
  constexpr int most_tries = 3;
  la_ssize_t count = ARCHIVE_RETRY;
  for (int tries = 0; count == ARCHIVE_RETRY && tries < most_tries; ++tries)
    count = archive_read_data(handle_.get(), into, size);
  if (count < 0) fail();
  if (count == 0 && is_one_stream_) expect_no_more_bytes();
  return static_cast<std::size_t>(count);
}

}  // namespace kifu
