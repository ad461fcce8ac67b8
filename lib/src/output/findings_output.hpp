#pragma once

#include <string>

#include "batch/game_reader.hpp"
#include "output/style.hpp"

namespace kifu {

/// Turns the spans of one game into lines and columns of its file. Spans in rising order cost one pass in all.
class Locator {
 public:
  explicit Locator(const JudgedGame& game) : text_{game.text}, start_{game.piece.start}, place_{start_} {}
  Place place_of(Span span);

 private:
  std::string_view text_;
  Place start_;
  Place place_;
  std::size_t offset_ = 0;
};

/// `path:line:column: error[rule]: message`, with the rule's own severity unless another is given.
void append_headline(std::string& out, const JudgedGame& game, const Finding& finding, Place place, const Style& style,
                     std::optional<Severity> severity = {});

/// Each finding as its headline alone.
void append_findings_concisely(std::string& out, const JudgedGame& game, const Style& style);
/// Each finding with its source line and a board.
void append_findings_as_text(std::string& out, const JudgedGame& game, const Style& style);
void append_findings_as_jsonl(std::string& out, const JudgedGame& game);

}  // namespace kifu
