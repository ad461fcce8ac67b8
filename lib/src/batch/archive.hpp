#pragma once

#include <exception>
#include <memory>
#include <string>
#include <vector>

#include "batch/byte_source.hpp"

struct archive;

namespace kifu {

/// Streams the members of a zip, tar, 7z or lzh archive through libarchive. As a source, it yields the current member.
class Archive final : public ByteSource {
 public:
  /// `descriptor` is the file under `source` if it can seek, which 7z needs and zip prefers; otherwise -1.
  static std::unique_ptr<Archive> open(std::unique_ptr<ByteSource> source, int descriptor);
  /// The data inside bzip2, xz or zstd compression.
  static std::unique_ptr<ByteSource> decompress(std::unique_ptr<ByteSource> source);

  /// Moves to the next regular file. Its name is UTF-8 if the archive says how it is encoded, and otherwise raw bytes.
  bool next_member(std::string& name);
  std::size_t read(char* into, std::size_t size) override;

 private:
  struct Free {
    void operator()(archive* handle) const;
  };

  explicit Archive(std::unique_ptr<ByteSource> source);
  void open_stream();
  [[noreturn]] void fail() const;

  std::unique_ptr<ByteSource> source_;
  std::vector<char> block_;
  std::exception_ptr source_error_;
  std::unique_ptr<archive, Free> handle_;
};

}  // namespace kifu
