#pragma once

#include <optional>

#include "base/scanner.hpp"
#include "record/reading.hpp"

/// Japanese notation. Each `take` leaves the scanner alone when it finds nothing, unless it says otherwise.
namespace kifu::kif {

/// ▲ or △, and their variants.
std::optional<Color> take_side_mark(Scanner& scanner);
/// A piece as moves, diagrams or hands name it; `none` if there is none.
shogi::Kind take_kind(Scanner& scanner);
/// 一 to 九十九, or digits; 0 if there is no number.
int take_count(Scanner& scanner);

/// Whether the text starts with a square or 同, as a move must after its mark.
bool starts_like_move(std::string_view text);

struct ParsedMove {
  shogi::WrittenMove move;
  /// It used a spelling that neither KIF nor KI2 defines.
  const Message<0>* oddity = nullptr;
};

std::string_view without_move_number(std::string_view line);

/// A KIF or KI2 move. `同` alone leaves the destination for the caller to fill in. After a failure, the scanner is at
/// the fault.
bool take_move(Scanner& scanner, ParsedMove& parsed);

struct ParsedTime {
  std::int32_t milliseconds = shogi::no_time;
  std::int32_t total_seconds = shogi::no_time;
};

/// `( 0:16/00:00:16)`, with any padding and with or without the total.
std::optional<ParsedTime> take_time(Scanner& scanner);

}  // namespace kifu::kif
