#include "render/report/game_figures.hpp"

namespace kifu {
namespace {

class GameFigures {
 public:
  explicit GameFigures(FigureMaker& maker)
      : maker_{maker}, tree_{maker.record()}, is_go_{maker.record().game == GameKind::go} {}

  std::vector<PrintedFigure> all() {
    std::vector<PrintedFigure> figures;
    waiting_.push_back({root_node, is_go_ ? 1 : maker_.record().shogi.moves_before + 1, true});
    while (!waiting_.empty() && !maker_.has_made_too_much()) {
      const Start start = std::move(waiting_.back());
      waiting_.pop_back();
      figures.push_back(figure_from(start));
    }
    return figures;
  }

 private:
  struct Start {
    NodeId node;
    int number;
    bool is_main_line = false;
    /// How a variation follows from an earlier figure.
    std::string origin;
    /// Its node is an alternative, whose siblings have been listed with it.
    bool is_branch = false;
  };

  /// `name` is that of the figure that holds the node.
  void add_alternatives(NodeId node, int number, const Start& start, const std::string& name,
                        std::vector<Start>& later) const {
    if (node == start.node && start.is_branch) return;
    for (NodeId other = tree_[node].next_sibling; other != no_node; other = tree_[other].next_sibling) {
      std::string origin;
      if (tree_[node].is_move() && !maker_.sets_up(other)) {
        const std::string move = maker_.move_label(node, number);
        origin = start.is_main_line
                     ? say_in(maker_.language(), {"instead of {}", "{}の変化"}, move)
                     : say_in(maker_.language(), {"instead of {0} in {1}", "{1}の{0}の変化"}, move, name);
      }
      later.push_back({other, is_go_ ? 1 : number, false, std::move(origin), true});
    }
  }

  std::string next_name(bool is_main_line) {
    const Language language = maker_.language();
    if (!is_main_line) return say_in(language, {"Diagram {}", "参考図{}"}, ++diagrams_);
    return say_in(language, is_go_ ? Wording<1>{"Figure {}", "第{}譜"} : Wording<1>{"Figure {}", "第{}図"}, ++figures_);
  }

  PrintedFigure figure_from(const Start& start) {
    const Language language = maker_.language();
    const std::vector<NodeId> nodes = maker_.nodes_of_figure(NodeRange{tree_, start.node}, start.is_main_line);
    PrintedFigure figure = nodes.empty() ? PrintedFigure{} : maker_.figure_of(nodes, start.number);
    const std::string name = next_name(start.is_main_line);
    std::vector<Start> later;
    int number = start.number;
    for (const NodeId node : nodes) {
      add_alternatives(node, number, start, name, later);
      number += tree_[node].is_move() ? 1 : 0;
    }
    const NodeId next = nodes.empty() ? start.node : tree_[nodes.back()].first_child;
    if (next != no_node && maker_.is_legal(next)) {
      later.push_back({next, number, start.is_main_line, say_in(language, {"after {}", "{}の続き"}, name)});
    } else if (next != no_node) {
      maker_.add_stop(figure, next, number);
      add_alternatives(next, number, start, name, later);
    }
    std::ranges::move(later.rbegin(), later.rend(), std::back_inserter(waiting_));
    std::string detail = start.is_main_line ? "" : start.origin;
    if (start.is_main_line && number > start.number)
      detail =
          number == start.number + 1 ? std::to_string(start.number) : fmt::format("{}–{}", start.number, number - 1);
    figure.heading =
        (detail.empty() ? name : say_in(language, {"{} ({})", "{}（{}）"}, name, detail)) + maker_.names_of(nodes);
    return figure;
  }

  FigureMaker& maker_;
  Nodes tree_;
  bool is_go_;
  std::vector<Start> waiting_;
  int figures_ = 0;
  int diagrams_ = 0;
};

}  // namespace

std::vector<PrintedFigure> figures_of_game(FigureMaker& maker) { return GameFigures{maker}.all(); }

}  // namespace kifu
