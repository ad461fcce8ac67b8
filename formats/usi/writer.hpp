#pragma once

#include "record/writing.hpp"

namespace kifu::usi {

bool write(const Writing& writing);
bool write_sfen(const Writing& writing);

struct ChosenPosition {
  shogi::Position position;
  /// From the start of the game, which may lie before the start of the record.
  int moves_played = 0;
};

/// The position that the options ask for, with everything else counted as lost. Nothing after a refusal.
std::optional<ChosenPosition> choose_position(const Writing& writing);

}  // namespace kifu::usi
