#pragma once

#include <map>
#include <span>

#include "analysis/problems/answer_marks.hpp"
#include "record/go_marks.hpp"
#include "record/node_positions.hpp"
#include "record/nodes.hpp"
#include "record/plays.hpp"
#include "render/report/print_sheet.hpp"
#include "render/svg/shogi_drawing.hpp"

namespace kifu {

/// Makes a printed figure of any run of nodes of one line, in either game.
class FigureMaker {
 public:
  FigureMaker(const LoadedGame& game, std::span<const PosedProblem> problems, Language language);

  const Record& record() const { return record_; }
  Language language() const { return language_; }

  bool is_legal(NodeId node) const;
  bool has_comment(NodeId node) const { return comments_.contains(node); }
  bool sets_up(NodeId node) const { return is_go() && record_.go.tree[node].step.setup_count > 0; }
  /// Other than a sign on the node's own move, which many programs put on every one.
  bool has_marks(NodeId node) const;
  /// The names of those nodes, each after a separator.
  std::string names_of(std::span<const NodeId> nodes) const;
  /// `Black 31` or `31 ▲５五歩`.
  std::string move_label(NodeId node, int number) const;

  std::vector<std::string> comments_of(std::span<const NodeId> nodes) const;
  /// Whether the node's comment or name calls its line right or wrong.
  go::AnswerMark verdict_at(NodeId node) const;
  /// Says that a line stops at this illegal node, and gives the comments from there on.
  void add_stop(PrintedFigure& figure, NodeId node, int number) const;

  /// As many legal nodes from the start of a line as fit one figure.
  std::vector<NodeId> nodes_of_figure(const auto& line, bool ends_at_comments) const {
    std::vector<NodeId> nodes;
    Filling filling;
    for (const NodeId node : line) {
      if (!takes(filling, node, ends_at_comments)) break;
      nodes.push_back(node);
    }
    return nodes;
  }

  /// With no text. It has no diagram if the node is illegal.
  PrintedFigure position_after(NodeId node);
  /// The nodes must be legal. Their moves are numbered from `first_number`, and the comments of the first `untold`
  /// nodes are left out.
  PrintedFigure figure_of(std::span<const NodeId> nodes, int first_number, std::size_t untold = 0);
  bool has_made_too_much() const { return limit_.is_passed(); }
  /// Later Go figures show only the part of the board that this problem needs.
  void crop_to(NodeId problem_start);

 private:
  struct Filling {
    int moves = 0;
    bool has_content = false;
    bool is_complete = false;
  };

  bool takes(Filling& figure, NodeId node, bool ends_at_comments) const;
  PrintedFigure counted(const Drawing& drawing);
  bool is_go() const { return record_.game == GameKind::go; }
  std::string shogi_move(NodeId node) const;
  Drawing go_diagram(std::span<const NodeId> nodes, int first_number) const;
  Drawing shogi_diagram(NodeId last) const;

  const Record& record_;
  Language language_;
  SideNames sides_;
  std::map<NodeId, std::string> comments_;
  std::map<NodeId, std::string> names_;
  go::Markup markup_;
  go::Setup part_;
  std::optional<go::NodePositions> go_positions_;
  std::vector<std::optional<shogi::KeptPosition>> shogi_positions_;
  std::vector<Play> plays_;
  PrintLimit limit_;
};

}  // namespace kifu
