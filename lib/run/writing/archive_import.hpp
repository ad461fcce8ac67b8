#pragma once

#include <tbb/enumerable_thread_specific.h>

#include <map>
#include <span>
#include <unordered_set>

#include "base/hash.hpp"
#include "document/checked_game.hpp"
#include "document/enricher.hpp"
#include "run/copies/copy_finder.hpp"
#include "run/writing/outcome.hpp"

namespace kifu {

/// The part of `--into` that concerns the games which the archive has already.
class ArchiveImport {
 public:
  struct Counts {
    /// Games of the archive.
    std::uint64_t enriched = 0;
    std::uint64_t unread = 0;
    /// Copies in the downloads.
    std::uint64_t known = 0;
    std::uint64_t refused = 0;
    /// Files and folders of the archive that could not be read or replaced.
    std::uint64_t troubles = 0;
    Losses dropped;
  };

  ArchiveImport(const WritingOptions& options, const Run& run, CopyFinder& copies, OutcomeMaker& maker);

  /// For each game of the downloads, once the finder has numbered it.
  void expect(const TracedGame& game, std::uint32_t number);
  /// Gives the finder those games of the archive that may be copies of them.
  void read_archive();
  /// False if the archive has no record of that game.
  bool take(const CopyFinder::Group& group);
  /// Whether it has these bytes as a record with neither moves nor setup, which no search finds.
  bool has_blank_record(std::string_view bytes) const { return blank_records_.contains(hash_of(trim(bytes))); }
  void enrich_known_games();
  /// For a new game whose conversion has dropped something. It gains now whatever a second import would give it.
  void complete(Conversion& conversion, std::span<StoredGame* const> sources);

  Counts& counts() { return counts_; }

 private:
  struct Known {
    /// Both from the best down.
    std::vector<std::uint32_t> records;
    std::vector<std::uint32_t> copies;
  };
  struct Change {
    std::string file;
    std::uint64_t version = 0;
    std::optional<FileEdit> edit;
    /// What it gains, and from where.
    std::string report;
    std::string warnings;
    Counts counts;
  };

  StoredGame stored(std::uint32_t game) const { return StoredGame::unpacked(copies_.note_of(game)); }
  std::vector<StoredGame> copies_with_news(const Known& known, std::span<StoredGame> records);
  /// Gives `record` its new bytes, unless it is refused.
  Phrase enrich(StoredGame& record, std::span<StoredGame> copies, Change& change);
  StoredGame as_record(const Conversion& conversion) const;
  bool holds(StoredGame& record, StoredGame& copy);
  /// Whether the record has all that a new file for the copy would have.
  bool holds_what_can_be_written(StoredGame& record, StoredGame& copy);
  Change plan(const Known& known);
  void apply(std::span<Change> changes);

  const WritingOptions& options_;
  const Run& run_;
  RunOptions archive_;
  Style style_;
  CopyFinder& copies_;
  OutcomeMaker& maker_;
  CopyIndex expected_;
  /// The finder's numbers from this one on are the archive's.
  std::uint32_t first_known_ = 0;
  std::unordered_set<std::uint64_t> blank_records_;
  /// By the leader of their group.
  std::map<std::uint32_t, Known> known_;
  tbb::enumerable_thread_specific<Enricher> enrichers_;
  Counts counts_;
};

}  // namespace kifu
