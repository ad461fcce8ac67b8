#pragma once

#include <string>
#include <vector>

#include "document/checked_game.hpp"

namespace kifu {

/// A finding as CI services take it: on a committed file, with everything else in the message.
struct Annotation {
  std::string_view rule;
  Severity severity = Severity::error;
  /// From the root of the repository, and not always UTF-8. For a member of an archive, the archive.
  std::string file;
  Location begin;
  Location end;
  std::string message;
  /// Differs for every finding of a run, and stays when lines move.
  std::string fingerprint;
};

std::vector<Annotation> annotations_of(const CheckedGame& game, Language language);

}  // namespace kifu
