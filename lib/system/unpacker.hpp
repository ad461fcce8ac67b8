#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "system/archive.hpp"
#include "system/file_lister.hpp"
#include "system/file_source.hpp"

namespace kifu {

/// Archives and compression are nested deeper than this.
inline constexpr std::size_t most_container_layers = 6;

class NestedTooDeeply : public std::runtime_error {
 public:
  NestedTooDeeply() : std::runtime_error{"too many layers"} {}
};

/// Yields the plain files of one input, through any layers of compression and archives, without touching the disk.
class Unpacker {
 public:
  /// A file on disk or in an archive.
  struct Origin {
    /// For output: valid UTF-8, with `!` before the name of an archive's member.
    std::string path;
    /// For the shard.
    std::string relative_path;
    /// Its place in a tree that mirrors the input, in which an archive is a folder. Not to be trusted as a path.
    std::string relative_name;
    std::size_t layers = 0;
  };

  Unpacker(const Input& input, const InputSelection& selection);
  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;
  ~Unpacker();

  /// Null after the last. The source must be given up before the next call. Both may throw `DamagedContainer`,
  /// `NestedTooDeeply` or `std::system_error`, after which `recover` must be called.
  std::unique_ptr<BufferedSource> next_file();
  /// Makes ready to go on after an exception. False if the damage has been told already, or is another shard's.
  bool recover();
  /// Lets go of the file on disk. What has been read of it stays valid.
  void close_file() {
    if (file_) file_->close();
  }

  /// That of the latest file, or of the damage.
  const Origin& origin() const { return current_; }
  /// The latest file's name without any compression suffix.
  std::string_view plain_name() const { return std::string_view{current_.path}.substr(0, plain_name_length_); }
  /// The file on disk, while a source or an archive is open.
  const FileSource& file() const { return *file_; }
  bool has_left_to_other_shards() const { return has_left_to_other_shards_; }
  const PassedOver& passed_over() const { return passed_over_; }

 private:
  struct OpenArchive {
    std::unique_ptr<Archive> archive;
    Origin origin;
    std::string legacy_names;
    /// After damage in a member, damage in the archive is most likely the same again.
    bool member_failed = false;
  };

  std::unique_ptr<BufferedSource> open(std::unique_ptr<ByteSource> source);
  std::unique_ptr<BufferedSource> open_next_member();
  std::string decoded_name(OpenArchive& open, const std::string& name) const;
  bool is_in_our_shard();

  const Input& input_;
  const InputSelection& selection_;
  std::unique_ptr<FileSource> file_;
  Origin current_;
  std::size_t plain_name_length_ = 0;
  bool has_started_ = false;
  bool is_between_members_ = false;
  bool has_left_to_other_shards_ = false;
  PassedOver passed_over_;
  std::vector<OpenArchive> archives_;
};

}  // namespace kifu
