#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "board/shogi/position.hpp"

namespace kifu::shogi {

/// `board side hands`, with no move number.
std::string to_sfen(const Position& position);
/// `7g7f`, `8h2b+` or `P*5e`.
std::string to_usi(Move move);

enum class SfenFault : std::uint8_t { none, board, side, hands, other_game };

struct ParsedSfen {
  Position position;
  SfenFault fault = SfenFault::none;
  /// The field at fault, or without a fault the text after the hands.
  std::string_view rest;
};

/// Reads `board side hands` from the start of the text. The position need not be legal.
ParsedSfen parse_sfen(std::string_view text);
std::optional<WrittenMove> parse_usi_move(std::string_view text);

}  // namespace kifu::shogi
