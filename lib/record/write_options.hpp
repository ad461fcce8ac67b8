#pragma once

#include <optional>

#include "base/encoding.hpp"
#include "base/language.hpp"
#include "base/strings.hpp"

namespace kifu {

/// What the user asked to leave out. None of it counts as lost.
struct Strip {
  bool variations = false;
  bool comments = false;
  bool bookmarks = false;
  bool times = false;
  /// Set by kifu-tag, which writes its lines in comments anew. It knows them from those that a person has added to.
  bool (*is_line_of_tagger)(std::string_view line) = nullptr;

  /// By the name of its member; false if there is none such.
  bool add(std::string_view part) {
    variations = variations || part == "variations";
    comments = comments || part == "comments";
    bookmarks = bookmarks || part == "bookmarks";
    times = times || part == "times";
    return is_one_of(part, {"variations", "comments", "bookmarks", "times"});
  }
};

/// The moves that a Go figure numbers.
struct MoveRange {
  int first;
  int last;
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
  std::optional<MoveRange> figure;
  /// For the words in a picture.
  Language language = Language::english;
  bool is_monochrome = false;
  /// For training data: only the moves that have an evaluation, and none of the first so many of a game.
  bool needs_evaluation = false;
  std::optional<int> skipped_moves;
};

}  // namespace kifu
