#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "system/file_source.hpp"
#include "system/zip_slices.hpp"

struct archive;

namespace kifu {

/// These two are sound, but cannot be read. They unwind an input as damage does.
class EncryptedContainer : public DamagedContainer {
 public:
  using DamagedContainer::DamagedContainer;
};
class UnknownCompression : public DamagedContainer {
 public:
  using DamagedContainer::DamagedContainer;
};

/// Streams the members of a zip, tar, 7z or lzh archive through libarchive. As a source, it yields the current member.
class Archive final : public ByteSource {
 public:
  struct Member {
    /// UTF-8 if the archive says how it is encoded, and otherwise raw bytes.
    std::string name;
    bool is_link = false;
    /// If set, this stands for a damaged part of the archive, after which more members may follow.
    std::string damage;
  };

  /// `file` is the file under `source` if it can seek, which 7z needs and zip prefers; otherwise null.
  static std::unique_ptr<Archive> open(std::unique_ptr<ByteSource> source, const FileSource* file);
  /// Both must outlive it.
  static std::unique_ptr<Archive> open(const ZipSlice& slice, const FileSource& file);
  /// The data inside bzip2, xz or zstd compression.
  static std::unique_ptr<ByteSource> decompress(std::unique_ptr<ByteSource> source);

  /// Moves to the next member that is no folder; nothing after the last.
  std::optional<Member> next_member();
  std::size_t read(char* into, std::size_t size) override;

 private:
  struct Free {
    void operator()(archive* handle) const;
  };

  explicit Archive(std::unique_ptr<ByteSource> source);
  void open_stream();
  std::size_t read_block();
  void expect_no_more_bytes();
  std::string reason() const;
  [[noreturn]] void fail() const;

  std::unique_ptr<ByteSource> source_;
  std::vector<char> block_;
  std::int64_t bytes_given_ = 0;
  /// How many of them come before any padding of NUL at the end.
  std::int64_t bytes_before_padding_ = 0;
  bool is_one_stream_ = false;
  bool is_skipping_damage_ = false;
  /// Null unless libarchive reads the file itself.
  const FileSource* file_ = nullptr;
  std::exception_ptr source_error_;
  std::unique_ptr<archive, Free> handle_;
};

}  // namespace kifu
