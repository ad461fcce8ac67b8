#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "check/source_line.hpp"
#include "lint/rules.hpp"
#include "record/findings.hpp"
#include "record/record.hpp"
#include "text/place.hpp"

namespace kifu {

struct PlacedHint {
  Hint hint;
  std::uint64_t line = 0;
  Phrase message;
};

/// A finding that no longer needs its game's text.
struct Diagnostic {
  Finding finding;
  Severity severity = Severity::error;
  Place begin;
  Place end;
  /// Its text is empty if there is no line to show.
  SourceLine source;
  std::vector<PlacedHint> hints;
  /// Tells it from the other findings of its rule in the file, wherever the lines move to. Baselines store it.
  std::uint64_t fingerprint = 0;
  bool is_fixable = false;
};

/// An edit in the bytes of a file. In UTF-16, the offset is that in the same text as UTF-8.
struct FileEdit {
  std::uint64_t offset = 0;
  std::string old_bytes;
  std::string text;
};

/// All that the serial end of a run needs of one game.
struct CheckedGame {
  std::string path;
  /// The file on disk, and whether `path` is a member of it or unpacked from it.
  std::string file;
  bool is_packed = false;
  std::uint64_t index = 1;
  bool is_last = true;
  GameKind kind = GameKind::go;
  std::vector<Diagnostic> diagnostics;

  /// Equal for duplicates, and the finding to give if it is one. Empty unless that rule is on.
  std::string identity;
  Diagnostic as_duplicate;
  /// The rules that were on, without which a baseline cannot tell what no longer occurs.
  RuleSelection rules;

  /// In rising order, and the same as the hunks of a unified diff.
  std::vector<FileEdit> edits;
  std::string diff;

  bool is_one_of_several() const { return index > 1 || !is_last; }
};

}  // namespace kifu
