#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "board/go/board.hpp"
#include "record/assessment.hpp"

/// What KataGo's analysis engine writes. None of it is trusted.
namespace kifu::engine {

struct KataGoReply {
  enum class Kind : std::uint8_t { not_json, nonsense, error, warning, action, progress, result };

  Kind kind = Kind::not_json;
  std::string id;
  /// The error, or the version or the network that an action asked for.
  std::string text;
  /// Its lines are still in KataGo's coordinates, and unchecked.
  Assessment assessment;
};

KataGoReply parse_katago_reply(std::string_view line);

/// Turns the lines into SGF points, cuts each at its first illegal move, and keeps the best few. False if the best move
/// itself is illegal. The board is left as it was.
bool keep_legal_lines(Assessment& assessment, int candidates, go::Board& board, Color to_move, go::Suicide suicide);

}  // namespace kifu::engine
