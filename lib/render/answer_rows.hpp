#pragma once

#include <span>
#include <string>
#include <vector>

#include "document/game_reader.hpp"
#include "render/rows.hpp"
#include "render/style.hpp"

/// What all the answers of kifu-solve share.
namespace kifu {

/// Where and how to write about one game.
struct AnswerSheet {
  std::string& out;
  const LoadedGame& game;
  RowFormat format;
  const Style& style;
  /// For one of several problems in a record: which it is, from 1, and the number of its first line.
  int problem = 0;
  int variation = 0;

  /// Writes `path`, `index` and these as JSON or CSV.
  void add_row(std::span<const std::string_view> keys, const auto&... values) const {
    RowWriter{out, {format, keys, true}, &game.raw}.add(values...);
  }

  /// For text: the name of the game and then the sentence.
  void add_title(const Phrase& sentence) const;
  void add_lines(const std::vector<std::string>& lines) const;
};

inline constexpr std::array<std::string_view, 6> verdict_keys{"verdict",   "line",  "nodes",
                                                              "variation", "moves", "has_every_move"};

/// For a game that could not be searched.
void add_unknown_row(const AnswerSheet& sheet);

}  // namespace kifu
