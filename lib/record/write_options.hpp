#pragma once

#include <optional>

#include "base/encoding.hpp"

namespace kifu {

/// What the user asked to leave out. None of it counts as lost.
struct Strip {
  bool variations = false;
  bool comments = false;
  bool bookmarks = false;
  bool times = false;
};

struct WriteOptions {
  Strip strip;
  Encoding encoding = Encoding::utf8;
  bool csa_v3 = false;
  /// For a position: after how many moves of the main line. By default, all.
  std::optional<int> move;
  /// The user named the encoding, so it is used even for a game that has characters which it lacks.
  bool insists_on_encoding = false;
  /// A game that would lose anything is refused.
  bool is_strict = false;
  /// What the record says of the program that wrote it is kept, though it is not true of the new file.
  bool keeps_program_notes = false;
};

}  // namespace kifu
