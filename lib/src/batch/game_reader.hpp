#pragma once

#include <optional>
#include <string>

#include "batch/judging.hpp"
#include "batch/piece.hpp"
#include "lint/referee.hpp"
#include "summary/contents.hpp"
#include "text/encoding.hpp"
#include "text/guess.hpp"

namespace kifu {

/// A game that has been decoded, read and judged. It lasts until its reader takes the next.
struct JudgedGame {
  const Piece& piece;
  /// What the spans of the record and the findings refer to.
  std::string_view text;
  const Record& record;
  /// Those to show: their rules are on, and no comment allows them. In the order of the text.
  std::span<const Finding> findings;
  /// Those, and then the hidden ones.
  std::span<const Finding> all_findings;
  Referee& referee;
  const Judging& judging;

  /// For a game that has been read whole.
  Contents contents(const Contents::Omit& omit) const { return {record, *piece.format, referee, all_findings, omit}; }
  /// False for text that only may be a record, and of which no move could be read. It may be anything, and private.
  bool is_record() const;
};

/// One thread's means to take a piece from bytes to findings. It reuses its memory from game to game.
class GameReader {
 public:
  explicit GameReader(const Judging& judging = {}) : judging_{judging} {}

  void judge_by(const Judging& judging) { judging_ = judging; }
  JudgedGame read(const Piece& piece);

 private:
  EncodingGuess choose_encoding(std::string_view bytes, const Declaration& declaration, bool has_bom);
  void decode(const Piece& piece);
  void offer_true_label(const Format& format);
  void check_declaration(std::string_view label, const EncodingGuess& guess, bool has_bom);
  void read_record(const Piece& piece);
  std::size_t hide_unwanted_findings();
  RuleSelection rules_to_check() const;
  template <std::size_t Count, typename... Args>
  void abandon(const Message<Count>& message, const Args&... args);

  Judging judging_;
  Findings findings_;
  std::string decoded_;
  std::string_view text_;
  Record record_;
  Referee referee_;
};

}  // namespace kifu
