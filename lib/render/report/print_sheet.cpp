#include "render/report/print_sheet.hpp"

#include <set>

#include "analysis/problems/answer_marks.hpp"
#include "render/game_words.hpp"
#include "render/report/figure_maker.hpp"
#include "render/report/words.hpp"

namespace kifu {
namespace {

constexpr Words stops_at_fault{"The line stops here, since what follows in the record is illegal.",
                               "棋譜のこの先が不正なため、手順はここで終わります。"};

/// Cuts a game into figures: its main line at the comments, and after each figure the variations that leave it.
class GameFigures {
 public:
  explicit GameFigures(const FigureMaker& maker)
      : maker_{maker}, tree_{maker.record()}, is_go_{maker.record().game == GameKind::go} {}

  std::vector<PrintedFigure> all() {
    std::vector<PrintedFigure> figures;
    waiting_.push_back({root_node, is_go_ ? 1 : maker_.record().shogi.moves_before + 1, true});
    while (!waiting_.empty() && figures.size() <= most_printed_figures) {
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

  /// A run of moves that all have comments shares a figure, as it does in a book.
  bool ends_figure(NodeId node, int moves, bool is_main_line) const {
    constexpr int longest_run = 10;
    if (maker_.has_labels(node) || (maker_.has_marks(node) && maker_.has_comment(node))) return true;
    if (!maker_.has_comment(node) || moves == 0 || !is_main_line) return false;
    const NodeId next = tree_[node].first_child;
    return moves >= longest_run || next == no_node || !maker_.has_comment(next);
  }

  std::vector<NodeId> nodes_from(const Start& start) const {
    const int most_moves = is_go_ ? 50 : 30;
    std::vector<NodeId> nodes;
    int moves = 0;
    bool has_content = false;
    bool is_complete = false;
    for (const NodeId node : NodeRange{tree_, start.node}) {
      const bool is_move = tree_[node].is_move();
      const bool changes_board = is_move || maker_.sets_up(node) || maker_.has_marks(node);
      if (!maker_.is_legal(node) || (changes_board && is_complete) || (maker_.sets_up(node) && has_content) ||
          (is_move && moves == most_moves))
        break;
      nodes.push_back(node);
      moves += is_move ? 1 : 0;
      has_content =
          has_content || moves > 0 || maker_.has_marks(node) || (maker_.sets_up(node) && maker_.has_comment(node));
      is_complete = is_complete || ends_figure(node, moves, start.is_main_line);
    }
    return nodes;
  }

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
    const std::vector<NodeId> nodes = nodes_from(start);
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
      figure.paragraphs.push_back(say_in(language, stops_at_fault));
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

  const FigureMaker& maker_;
  Nodes tree_;
  bool is_go_;
  std::vector<Start> waiting_;
  int figures_ = 0;
  int diagrams_ = 0;
};

/// One line of a problem, known by its last legal node.
struct AnswerLine {
  enum class Kind : std::uint8_t { right, other, wrong };

  NodeId last;
  Kind kind;
  NodeId first_move = no_node;
};

/// One line for each first move comes before the rest, and right ones first. Without any mark, the first line is the
/// answer.
std::vector<AnswerLine> answer_lines(const FigureMaker& maker, const PosedProblem& problem,
                                     const go::AnswerMarks* marks) {
  using Kind = AnswerLine::Kind;
  const auto set_of = [](const std::vector<NodeId>& nodes) { return std::set<NodeId>{nodes.begin(), nodes.end()}; };
  const auto right =
      set_of(marks == nullptr ? std::vector<NodeId>{} : marks->right_moves(problem.start, problem.to_play));
  const auto wrong =
      set_of(marks == nullptr ? std::vector<NodeId>{} : marks->wrong_first_moves(problem.start, problem.to_play));
  const Nodes tree{maker.record()};
  std::vector<AnswerLine> lines;
  for (std::vector<AnswerLine> waiting{{tree[problem.start].first_child, Kind::other}}; !waiting.empty();) {
    auto [node, kind, first] = waiting.back();
    waiting.pop_back();
    if (node == no_node) continue;
    waiting.push_back({tree[node].next_sibling, kind, first});
    if (!maker.is_legal(node)) {
      lines.push_back({tree[node].parent, kind, first});
      continue;
    }
    if (marks != nullptr && kind != Kind::wrong && tree[node].is_move() &&
        maker.record().go.tree[node].step.move.color == problem.to_play)
      kind = right.contains(node) ? Kind::right : Kind::other;
    if (first == no_node && tree[node].is_move()) first = node;
    if (wrong.contains(node)) kind = Kind::wrong;
    if (tree[node].first_child == no_node) lines.push_back({node, kind, first});
    waiting.push_back({tree[node].first_child, kind, first});
  }
  if (right.empty() && !lines.empty() && lines.front().kind == Kind::other) lines.front().kind = Kind::right;
  std::ranges::stable_sort(lines, {}, &AnswerLine::kind);
  std::set<NodeId> first_moves;
  std::vector<AnswerLine> leading;
  std::vector<AnswerLine> later;
  for (const AnswerLine& line : lines) (first_moves.insert(line.first_move).second ? leading : later).push_back(line);
  leading.insert(leading.end(), later.begin(), later.end());
  return leading;
}

std::vector<PrintedFigure> answers_of(const FigureMaker& maker, const PosedProblem& problem,
                                      const go::AnswerMarks* marks) {
  constexpr std::size_t most_lines = 6;
  constexpr std::array<Words, 3> kinds{Words{"Answer", "正解"}, {"Variation", "変化"}, {"Failure", "失敗"}};
  const Language language = maker.language();
  const Nodes tree{maker.record()};
  const std::vector<AnswerLine> lines = answer_lines(maker, problem, marks);
  std::vector<PrintedFigure> figures;
  std::set<NodeId> told;
  for (const AnswerLine& line : std::span{lines}.first(std::min(lines.size(), most_lines))) {
    std::vector<NodeId> nodes = path_to(tree, line.last);
    std::erase_if(nodes, [&problem](NodeId node) { return node <= problem.start; });
    const auto fresh = std::ranges::find_if(nodes, [&told](NodeId node) { return !told.contains(node); });
    PrintedFigure figure =
        nodes.empty() ? PrintedFigure{} : maker.figure_of(nodes, 1, static_cast<std::size_t>(fresh - nodes.begin()));
    const std::string kind = say_in(language, kinds.at(static_cast<std::size_t>(line.kind)));
    const std::string names = maker.names_of({fresh, nodes.end()});
    figure.heading = names == " · " + kind ? kind : kind + names;
    if (tree[line.last].first_child != no_node) figure.paragraphs.push_back(say_in(language, stops_at_fault));
    // Books give the other lines of a shogi problem as moves alone.
    if (marks == nullptr && !figures.empty()) figure.svg.clear();
    told.insert(fresh, nodes.end());
    figures.push_back(std::move(figure));
  }
  if (lines.size() > most_lines)
    figures.back().paragraphs.push_back(
        say_in(language, {"Lines of the record that are not printed: {}.", "ほかの{}件の変化は省略しました。"},
               lines.size() - most_lines));
  if (lines.empty())
    figures.push_back({.paragraphs = {say_in(language, {"The record has no answer.", "棋譜に解答がありません。"})}});
  return figures;
}

}  // namespace

PrintSheet print_sheet(const LoadedGame& game, Language language) {
  const std::vector<PosedProblem> problems = problems_posed_by(game.replay);
  FigureMaker maker{game, problems, language};
  const auto can_be_posed = [&](const PosedProblem& problem) {
    return maker.is_legal(problem.start) && !Nodes{game.record}[problem.start].is_move();
  };
  if (problems.empty() || !std::ranges::all_of(problems, can_be_posed)) return {.figures = GameFigures{maker}.all()};
  std::optional<go::AnswerMarks> marks;
  if (game.record.game == GameKind::go) marks.emplace(game.record);
  PrintSheet sheet;
  for (const PosedProblem& problem : problems) {
    if (sheet.problems.size() > most_printed_figures) break;
    maker.crop_to(problem.start);
    // The comments on the way to one problem of a book are about them all.
    const std::vector<NodeId> nodes =
        problems.size() == 1 ? path_to(Nodes{game.record}, problem.start) : std::vector{problem.start};
    PrintedFigure diagram = maker.figure_of(nodes, 1);
    diagram.heading = maker.names_of(nodes);
    sheet.problems.push_back({task_words(game.record, problem).in(language), std::move(diagram),
                              answers_of(maker, problem, marks ? &*marks : nullptr)});
  }
  return sheet;
}

}  // namespace kifu
