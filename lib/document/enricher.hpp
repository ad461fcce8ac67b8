#pragma once

#include <span>
#include <string>

#include "document/copy_merger.hpp"
#include "document/game_writer.hpp"
#include "document/header_draft.hpp"

namespace kifu {

struct Enrichment {
  /// What the record lacked. If this is empty, it stays as it is.
  Losses gains;
  /// What is to stand in its place.
  std::string bytes;
  /// What no record keeps of the copies, such as a second time for a move.
  Losses dropped;
  /// One for each record, the known one first.
  std::vector<CopyMerger::Share> shares;
  /// Why it cannot hold them.
  Phrase refusal;
};

/// One thread's means to give a record what its copies hold, in its own format, charset and line ends.
class Enricher {
 public:
  /// The settings are for the copies. The known record is read as anyone would read it.
  Enricher(const ReadSettings& settings, Formats formats, Targets targets)
      : merger_{{}, settings}, formats_{formats}, targets_{targets} {}

  /// The known record comes first, and then its copies from the best down.
  Enrichment enrich(std::span<StoredGame* const> records);

 private:
  /// These two throw `EditRefusal`. The first leaves the rest of the text as it is.
  std::string with_headers_of(const LoadedGame& old, const Record& merged);
  std::string written_anew(const LoadedGame& old, const LoadedGame& merged);
  /// Reads the new bytes back, and counts the gains again from them.
  void check(const LoadedGame& old, const Contents& wanted, Enrichment& enrichment);

  CopyMerger merger_;
  Formats formats_;
  Targets targets_;
  GameReader old_reader_;
  GameReader new_reader_;
  HeaderDraft draft_;
};

}  // namespace kifu
