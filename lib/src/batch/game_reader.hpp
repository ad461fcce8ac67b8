#pragma once

#include <optional>
#include <string>

#include "batch/judging.hpp"
#include "batch/piece.hpp"
#include "lint/referee.hpp"
#include "text/charset.hpp"
#include "text/guess.hpp"

namespace kifu {

/// A game that has been decoded, read and judged. It lasts until its reader takes the next.
struct JudgedGame {
  const Piece& piece;
  /// What the spans of the record and the findings refer to.
  std::string_view text;
  const Record& record;
  /// In the order of the text.
  const std::vector<Finding>& findings;
  Referee& referee;
  const Judging& judging;
};

/// One thread's means to take a piece from bytes to findings. It reuses its memory from game to game.
class GameReader {
 public:
  explicit GameReader(const Judging& judging = {}) : judging_{judging} {}

  void judge_by(const Judging& judging) { judging_ = judging; }
  JudgedGame read(const Piece& piece);
  Charsets& charsets() { return charsets_; }

 private:
  EncodingGuess choose_encoding(std::string_view bytes, const Declaration& declaration, bool has_bom);
  void decode(const Piece& piece);
  void offer_true_label(const Format& format);
  void check_declaration(std::string_view label, std::optional<Encoding> rival, bool has_bom);
  void read_record(const Piece& piece);
  template <std::size_t Count, typename... Args>
  void abandon(const Message<Count>& message, const Args&... args);

  Judging judging_;
  Findings findings_;
  Charsets charsets_;
  std::string decoded_;
  std::string_view text_;
  Record record_;
  Referee referee_;
};

}  // namespace kifu
