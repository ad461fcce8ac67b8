#include "batch/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

#include <clocale>

#include "text/utf8.hpp"

#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace kifu {
namespace {

constexpr std::size_t block_size = std::size_t{1} << 16;

/// libarchive drops names that the thread's locale cannot spell, so it runs under a UTF-8 one whatever the user's is.
class Utf8Locale {
 public:
  Utf8Locale() : previous_{uselocale(utf8())} {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(previous_); }

 private:
  static locale_t utf8() {
    static auto* const locale = [] {
      locale_t found = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
      return found != nullptr ? found : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", nullptr);
    }();
    return locale;
  }

  locale_t previous_;
};

}  // namespace

void Archive::Free::operator()(archive* handle) const { archive_read_free(handle); }

Archive::Archive(std::unique_ptr<ByteSource> source) : source_{std::move(source)}, handle_{archive_read_new()} {
  if (!handle_) throw std::bad_alloc{};
}

std::unique_ptr<Archive> Archive::open(std::unique_ptr<ByteSource> source, int descriptor) {
  const Utf8Locale locale;
  std::unique_ptr<Archive> self{new Archive{std::move(source)}};
  archive* handle = self->handle_.get();
  archive_read_support_format_zip(handle);
  archive_read_support_format_tar(handle);
  archive_read_support_format_7zip(handle);
  archive_read_support_format_lha(handle);
  // An lzh does not say how its names are encoded, and nearly all are Japanese.
  archive_read_set_options(handle, "lha:hdrcharset=CP932,tar:read_concatenated_archives");
  if (descriptor < 0) {
    self->open_stream();
  } else if (::lseek(descriptor, 0, SEEK_SET) != 0 ||
             archive_read_open_fd(handle, descriptor, block_size) != ARCHIVE_OK) {
    self->fail();
  }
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
  if (std::string name; !self->next_member(name)) return std::make_unique<MemorySource>("");
  return self;
}

void Archive::open_stream() {
  block_.resize(block_size);
  const auto pull = [](archive* /*handle*/, void* client, const void** block) -> la_ssize_t {
    auto* self = static_cast<Archive*>(client);
    try {
      *block = self->block_.data();
      return static_cast<la_ssize_t>(self->source_->read(self->block_.data(), self->block_.size()));
    } catch (...) {
      self->source_error_ = std::current_exception();  // It must not pass through C.
      return -1;
    }
  };
  if (archive_read_open(handle_.get(), this, nullptr, pull, nullptr) != ARCHIVE_OK) fail();
}

void Archive::fail() const {
  if (source_error_) std::rethrow_exception(source_error_);
  const char* reason = archive_error_string(handle_.get());
  throw DamagedContainer{reason != nullptr ? std::string{trim(reason)} : "it is damaged"};
}

bool Archive::next_member(std::string& name) {
  const Utf8Locale locale;
  for (;;) {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(handle_.get(), &entry);
    if (status == ARCHIVE_EOF && !source_error_) return false;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail();
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) continue;
    const char* bytes = archive_entry_pathname(entry);
    name = bytes != nullptr ? bytes : "";
    return true;
  }
}

std::size_t Archive::read(char* into, std::size_t size) {
  const la_ssize_t count = archive_read_data(handle_.get(), into, size);
  if (count < 0) fail();
  return static_cast<std::size_t>(count);
}

}  // namespace kifu
