#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "board/shogi/move.hpp"
#include "board/shogi/position.hpp"
#include "record/reading.hpp"

namespace kifu {

enum class Likeness : std::uint8_t {
  none,
  /// Something typical of the format occurs in the text.
  possible,
  /// The text opens as only this format does.
  certain,
};

/// What a record says about its own charset.
struct Declaration {
  /// A view into the bytes; empty if it says nothing.
  std::string_view label;
  /// The charset that the format or a header suggests, where there is no label. Being wrong is no finding.
  std::optional<Encoding> implied;
};

/// A legal shogi move, to be written as the other moves of its record are.
struct MoveToSpell {
  const shogi::Position& before;
  shogi::Move move;
  bool is_recapture = false;
  bool has_origins = true;
};

/// One thing that a record says beside its moves: a header, a mark, or a line of a comment. Formats of one game spell
/// it alike, so that a merge can tell what is new. The check against loss does not use it.
struct Statement {
  NodeId node;
  Loss kind;
  std::string_view key;
  std::string_view text;
  /// Null for what the start position says.
  const Property* property = nullptr;
};

/// A header to set or to remove in the text of a record.
struct HeaderChange {
  const Record& record;
  std::string_view text;
  /// Null if the header is new.
  const Property* old;
  std::string_view key;
  /// Plain text. An empty one removes the header.
  std::string_view value;
  /// Set if the value is a day, which each format spells in its own way.
  std::optional<Date> date;
};

using StatementVisitor = std::function<void(const Statement&)>;

/// What the library needs of a file format.
struct Format {
  std::string_view name;
  GameKind game;
  /// Lower case, each between spaces.
  std::string_view extensions;
  /// Judges the start of a file. It is asked about raw bytes first, and about decoded text if those settle nothing.
  Likeness (*sniff)(std::string_view head);
  /// Where the second game starts in raw bytes that start with a game; npos if none is in sight. Never 0.
  std::size_t (*cut)(std::string_view bytes);
  /// Looks at the raw bytes of one game.
  Declaration (*declaration)(std::string_view bytes);
  /// False, with a finding, if the game could not be read to its end.
  bool (*read)(const Reading& reading);
  void (*for_each_statement)(const Record& record, const StatementVisitor& visit);
  /// The value of a property without its escapes.
  std::string (*plain_text)(std::string_view value);
  /// Nothing if the format has no place for that header. The caller reads the result back.
  std::optional<Edit> (*edit_header)(const HeaderChange& change) = nullptr;
  /// What `--fix` writes over a wrong charset label; empty if that label may be no declaration.
  std::string_view (*true_label)(const Record& record, std::string_view label) = nullptr;
  /// For hints in Go, where the format has a notation that people read.
  std::string (*spell_go)(go::Move move) = nullptr;
  /// For hints in shogi.
  std::string (*spell)(const MoveToSpell& move) = nullptr;
  /// Where the number of a move stands, with the blanks before it, and its running total of time; empty if nowhere.
  Span (*number_of)(std::string_view text, Span move) = nullptr;
  Span (*total_of)(std::string_view text, Span move) = nullptr;
  /// The extension under which other programs take undeclared text for Shift_JIS.
  std::string_view shift_jis_extension;
  /// Other programs read it in no other charset.
  bool is_always_utf8 = false;
  /// Works out what the headers of the main line mean, where each branch may have its own.
  void (*read_headers)(const Reading& reading) = nullptr;
};

using Formats = std::span<const Format>;

/// A charset's name as most records spell it.
inline std::string_view usual_label(const Encoding& encoding) {
  return encoding == Encoding::cp932 ? "Shift_JIS" : encoding.name();
}

const Format* format_named(Formats formats, std::string_view name);
/// The format that the extension of `path` stands for, in any letter case.
const Format* format_of_extension(Formats formats, std::string_view path);

}  // namespace kifu
