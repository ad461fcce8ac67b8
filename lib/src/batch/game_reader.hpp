#pragma once

#include <optional>
#include <string>

#include "batch/piece.hpp"
#include "lint/referee.hpp"
#include "text/charset.hpp"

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
};

/// One thread's means to take a piece from bytes to findings. It reuses its memory from game to game.
class GameReader {
 public:
  /// With an encoding, nothing is guessed.
  GameReader(RuleSelection rules, std::optional<Encoding> encoding) : findings_{rules}, encoding_{encoding} {}

  JudgedGame read(const Piece& piece);
  Charsets& charsets() { return charsets_; }

 private:
  void decode(const Piece& piece);
  void check_declaration(std::string_view label, std::optional<Encoding> rival, bool has_bom);
  void read_record(const Piece& piece);
  template <int Count, typename... Args>
  void abandon(const Message<Count>& message, const Args&... args);

  Findings findings_;
  std::optional<Encoding> encoding_;
  Charsets charsets_;
  std::string decoded_;
  std::string_view text_;
  Record record_;
  Referee referee_;
};

}  // namespace kifu
