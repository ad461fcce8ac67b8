#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "record/shogi_game.hpp"

namespace kifu::kif {

struct EndingWord {
  std::string_view word;
  shogi::Stop stop;
  bool is_standard = true;
};

std::span<const EndingWord> ending_words();

/// An unknown ending is kept as text, so a mistyped move must not pass for one.
bool could_be_ending(std::string_view word);

/// A word that stands in the place of a move, such as 投了.
const EndingWord* ending_named(std::string_view word);

/// A phrase such as `時間切れにより先手の勝ち`, `詰` or `後手時間切れ`; nothing if it names no ending.
std::optional<shogi::Stop> parse_ending_phrase(std::string_view text);

/// Whether a phrase is made of the usual words alone, so that its ending and winner say all that it does.
bool is_plain_phrase(std::string_view text);

/// 81Dojo gives a foul or a loss on time only as a last comment.
std::optional<shogi::Stop> ending_in_comment(std::string_view comment);

}  // namespace kifu::kif
