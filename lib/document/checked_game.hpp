#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "analysis/identity/traced_game.hpp"
#include "analysis/rules/duplicate_game.hpp"
#include "analysis/rules/rules.hpp"
#include "base/location.hpp"
#include "document/raw_game.hpp"
#include "document/source_line.hpp"
#include "record/findings.hpp"
#include "record/nodes.hpp"
#include "record/record.hpp"

namespace kifu {

struct LocatedHint {
  Hint hint;
  std::uint64_t line = 0;
  Phrase message;
};

/// A finding that no longer needs its game's text.
struct Diagnostic {
  Finding finding;
  Severity severity = Severity::error;
  Location begin;
  Location end;
  /// Its text is empty if there is no line to show.
  SourceLine source;
  std::vector<LocatedHint> hints;
  /// Tells it from the other findings of its rule in the file, wherever the lines move to. Baselines store it.
  std::uint64_t fingerprint = 0;
  /// Where reading stopped, the fingerprint is too little: any other cut would have the same. This is then a hash of
  /// the text from there on, and of what was read before it. Otherwise 0.
  std::uint64_t text_digest = 0;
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
  std::uint64_t file_version = 0;
  /// `path` as the output gives it, which for a public one has no folders above what the user named.
  std::string shown_path;
  /// For CI services: the file to annotate, which is not always UTF-8, and the path from the root of the repository.
  std::string annotated_file;
  std::string repository_path;
  std::vector<Diagnostic> diagnostics;

  /// For `duplicate-game`, if that is on: what to compare, whether a comment lets it be reported, and the finding.
  GameIdentity identity;
  bool may_be_duplicate = false;
  Diagnostic as_duplicate;
  /// The same for `conflicting-copy`.
  std::optional<TracedGame> traced;
  bool may_conflict = false;
  Diagnostic as_conflicting;
  /// The fingerprints that the earlier copies which disagree with it would have in its place.
  std::vector<std::uint64_t> rivals;
  /// Of the game that it has turned out to repeat.
  std::string first_copy_file;
  std::string first_copy_path;
  /// Tells the game from others with the same fault, so that its entries in a baseline can follow it to another file.
  std::uint64_t game_digest = 0;
  /// The rules that were on, without which a baseline cannot tell what no longer occurs.
  RuleSelection rules;

  /// In rising order, and the same as the hunks of a unified diff.
  std::vector<FileEdit> edits;
  std::string diff;

  bool is_one_of_several() const { return index > 1 || !is_last; }
  bool is_compared() const { return !identity.key.empty() || traced; }
  std::string name() const { return game_name(shown_path, index, is_one_of_several()); }
};

}  // namespace kifu
