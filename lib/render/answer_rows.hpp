#pragma once

#include <span>
#include <string>
#include <variant>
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

  /// In CSV, a list has blanks between its items.
  using Value = std::variant<Cell, std::vector<std::string>, bool>;
  /// Writes `path`, `index` and these as JSON or CSV.
  void add_row(std::span<const std::string_view> keys, std::span<const Value> values) const;

  /// For text: the name of the game and then the sentence.
  void add_title(const Phrase& sentence) const;
  void add_lines(const std::vector<std::string>& lines) const;
};

/// The first line of CSV; nothing for the other formats.
std::string answer_header(RowFormat format, std::span<const std::string_view> keys);

inline constexpr std::array<std::string_view, 3> verdict_keys{"verdict", "line", "nodes"};

/// For a game that could not be searched.
void add_unknown_row(const AnswerSheet& sheet);

}  // namespace kifu
