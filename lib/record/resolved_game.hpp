#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "record/record.hpp"
#include "record/shogi_walk.hpp"
#include "record/write_options.hpp"

namespace kifu::shogi {

/// A move with all that any notation says about it, or the ending of a line.
struct Entry {
  /// No destination for an ending. An illegal move may lack its origin or its piece.
  Move move;
  /// Who moves, or for an ending whose turn it is.
  Color side = Color::black;
  bool is_in_turn = true;
  bool lacks_origin = false;
  /// It goes to the square of the move before.
  bool is_recapture = false;
  /// It could have promoted and did not.
  bool declines = false;
  Kind captured = Kind::none;
  /// What KI2 needs to tell the move from others.
  Flank flank = Flank::unstated;
  Motion motion = Motion::unstated;
  bool says_drop = false;

  Ending ending = Ending::unknown;
  Winner winner = Winner::unknown;
  /// The ending is a declaration by the loser. No format has a word for that, and the nearest is a foul.
  bool is_refused = false;
  /// The ending as it was written, if it has no standard word.
  std::string_view word;

  /// From 1; an ending takes the next number.
  std::int32_t number = 0;
  std::int32_t milliseconds = no_time;
  /// As the record gives it, or else summed up.
  std::int32_t total_seconds = no_time;
  std::uint32_t first_note = 0;
  std::uint32_t note_count = 0;

  bool is_move() const { return static_cast<bool>(move.to); }
  /// A move that names no piece, and is no pass.
  bool lacks_piece() const { return move.kind == Kind::none && !move.is_pass(); }
  bool is_ending() const { return ending != Ending::unknown; }
};

/// A shogi game made ready for any writer: every move resolved, past illegal ones too, and one ending for each line.
class ResolvedGame {
 public:
  /// For a record that has been replayed. Endings that cannot be kept are counted in `losses`.
  void build(const Record& record, const WriteOptions& options, Losses& losses);

  const Tree<Entry>& tree() const { return tree_; }
  /// The comments, bookmarks and remarks of an entry, in their order.
  std::span<const Property> notes_of(const Entry& entry) const {
    return std::span{notes_}.subspan(entry.first_note, entry.note_count);
  }

  /// Counts everything off the main line, for a format that holds only that.
  void count_variations(Losses& losses) const;

 private:
  class Builder;
  void gather_notes(const Record& record, const WriteOptions& options);

  Tree<Entry> tree_;
  std::vector<NodeId> entry_of_node_;
  std::vector<Property> notes_;
};

/// Whether a remark is a version or encoding line, which a writer makes anew.
bool declares_the_format(std::string_view remark);
/// Whether it is the banner of the program that wrote the file.
bool names_the_program(std::string_view remark);

}  // namespace kifu::shogi
