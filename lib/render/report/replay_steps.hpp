#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/problems/posed_problems.hpp"
#include "render/report/game_sheet.hpp"

namespace kifu {

/// The part of a Go board that is shown, and its empty drawing.
struct BoardView {
  go::Setup part;
  std::string svg;
};

/// What one node does to the board of a page. Cells count row by row from the top left.
struct BoardChange {
  std::string text;
  std::map<int, std::string> cells;
  std::vector<int> last_move;
  /// White's and black's, if they change.
  std::vector<std::string> hands;
  std::string_view shape;
  /// As SVG.
  std::string marks;
  /// These two last until a later step has its own.
  std::optional<std::string> dimming;
  std::optional<BoardView> view;
  /// To show beside the board.
  std::vector<std::string> notes;
  bool is_illegal = false;
};

/// The steps that replay.js plays: one for each node that changes the board, ends a line or opens one.
class ReplaySteps {
 public:
  template <typename Step>
  ReplaySteps(const Tree<Step>& tree, const CheckedGame& game, Language language)
      : language_{language}, step_of_(tree.size(), -1), is_wanted_(tree.size(), tree.size() <= largest_whole_tree) {
    steps_.reserve(std::min<std::size_t>(tree.size(), largest_whole_tree));
    for (const NodeId id : main_line(tree)) is_wanted_[id] = true;
    for (const Diagnostic& diagnostic : game.diagnostics) {
      for (NodeId id = diagnostic.finding.node; !is_wanted_[id]; id = tree[id].parent) is_wanted_[id] = true;
    }
  }

  /// False if the node and all that follows it are left out.
  bool enter(NodeId node, NodeId parent);
  /// For a node that has been entered. `move` is its number, if it has one.
  void add(NodeId node, int variation, std::optional<int> move, BoardChange&& change);
  /// Adds a line that the record does not have after a node, and returns the id of its first step.
  std::string add_mate(NodeId node, std::vector<BoardChange> changes);
  /// Gives the sheet its replay. Returns for each node the id of the step that shows it, or nothing.
  std::vector<std::string> finish(GameSheet& sheet, const LoadedGame& game, std::span<const PosedProblem> problems);

 private:
  /// A larger tree keeps only its main line and the ways to its findings.
  static constexpr std::size_t largest_whole_tree = 3000;

  struct Step {
    std::string id;
    int parent;
    int moves;
    bool is_move;
    /// Its place among the names of the lines.
    std::size_t line;
    BoardChange change;
    std::string comment;
    bool is_comment_cut = false;
    std::string name;
  };

  Step& at(int index) { return steps_[static_cast<std::size_t>(index)]; }
  void add_comments(GameSheet& sheet, const LoadedGame& game);

  Language language_;
  std::vector<std::string> line_names_;
  int latest_variation_ = -1;
  std::vector<int> step_of_;
  std::vector<bool> is_wanted_;
  std::vector<Step> steps_;
  std::size_t changed_cells_ = 0;
  bool is_partial_ = false;
};

}  // namespace kifu
