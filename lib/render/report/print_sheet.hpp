#pragma once

#include <string>
#include <vector>

#include "document/game_reader.hpp"

namespace kifu {

/// A whole report has no more. That is some two thousand pages.
inline constexpr std::size_t most_printed_figures = 10'000;

struct PrintedFigure {
  std::string heading;
  /// Shogi: the moves that lead to the diagram.
  std::string moves;
  std::string svg;
  /// In the units of the drawing, so that stones have one size in all figures.
  int width = 0;
  std::vector<std::string> paragraphs;
};

struct PrintedProblem {
  std::string task;
  PrintedFigure diagram;
  std::vector<PrintedFigure> answers;
};

/// A record as it is printed: either problems, or the figures of a game.
struct PrintSheet {
  std::vector<PrintedProblem> problems;
  std::vector<PrintedFigure> figures;
};

/// For a game that has been replayed. It stops just past `most_printed_figures`.
PrintSheet print_sheet(const LoadedGame& game, Language language);

}  // namespace kifu
