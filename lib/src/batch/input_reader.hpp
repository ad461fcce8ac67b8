#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "batch/archive.hpp"
#include "batch/game_cutter.hpp"
#include "batch/walker.hpp"

namespace kifu {

/// Yields the games of one input, through any layers of compression and archives, without touching the disk.
class InputReader {
 public:
  InputReader(Input input, const BatchOptions& options, Charsets& charsets);
  InputReader(const InputReader&) = delete;
  InputReader& operator=(const InputReader&) = delete;
  ~InputReader();

  /// The bytes of the piece last until the next call.
  bool next(Piece& piece);

  /// How many bytes of the file on disk have been read.
  std::uint64_t bytes_read() const {
    return games_ || !archives_.empty() ? file_->position() : input_.size.value_or(0);
  }
  /// Whether an exclusion or the shard kept a member out.
  bool has_skipped() const { return has_skipped_; }
  /// Members that were not taken for records.
  std::uint64_t passed_over() const { return passed_over_; }

 private:
  /// A file on disk or in an archive.
  struct Origin {
    std::string path;
    /// For the shard.
    std::string relative_path;
    /// As in `Piece`.
    std::string relative_name;
    std::size_t depth = 0;
  };
  struct OpenArchive {
    std::unique_ptr<Archive> archive;
    Origin origin;
    /// All the names so far that were not UTF-8: together they tell their encoding better than each alone.
    std::string legacy_names;
    /// After damage in a member, damage in the archive is most likely the same again.
    bool member_failed = false;
  };

  bool next_despite_damage(Piece& piece);
  bool advance(Piece& piece);
  std::optional<Finding> open(std::unique_ptr<ByteSource> source);
  std::optional<Finding> open_next_member();
  std::string decoded_name(OpenArchive& open, const std::string& name);
  bool is_ours();

  Input input_;
  const BatchOptions& options_;
  Charsets& charsets_;
  bool has_started_ = false;
  bool has_skipped_ = false;
  std::uint64_t passed_over_ = 0;
  const FileSource* file_ = nullptr;
  Origin current_;
  bool is_between_members_ = false;
  std::vector<OpenArchive> archives_;
  std::optional<GameCutter> games_;
};

}  // namespace kifu
