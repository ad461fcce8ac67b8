#pragma once

#include <string>
#include <vector>

#include "document/game_reader.hpp"

namespace kifu {

struct PrintedFigure {
  std::string heading;
  /// Shogi: the moves that lead to the diagram.
  std::string moves;
  std::string svg;
  /// In the units of the drawing, so that stones have one size in all figures.
  int width = 0;
  std::vector<std::string> paragraphs;
};

/// Counts figures, up to what a whole report may have. That is some two thousand pages.
class PrintLimit {
 public:
  static constexpr std::size_t most_figures = 10'000;

  void count(const PrintedFigure& figure) {
    ++figures_;
    bytes_ += figure.svg.size();
  }
  bool is_passed() const { return figures_ > most_figures || bytes_ > most_figures * 20'000; }

 private:
  std::size_t figures_ = 0;
  std::size_t bytes_ = 0;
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
  /// What a book of problems says before the first.
  std::vector<std::string> preface;
  std::string credit;
};

/// For a game that has been replayed. It stops just past the `PrintLimit`.
PrintSheet print_sheet(const LoadedGame& game, Language language);

}  // namespace kifu
