#include "render/report/print_sheet.hpp"

#include <set>

#include "analysis/problems/answer_marks.hpp"
#include "document/public_parts.hpp"
#include "render/game_words.hpp"
#include "render/report/game_figures.hpp"
#include "render/report/words.hpp"

namespace kifu {
namespace {

/// One line of a problem, known by its last legal node.
struct AnswerLine {
  enum class Kind : std::uint8_t { right, other, wrong };

  NodeId last;
  Kind kind;
  NodeId first_move = no_node;
  /// The node that follows the last, if there is one.
  NodeId illegal = no_node;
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
    auto [node, kind, first, illegal] = waiting.back();
    waiting.pop_back();
    if (node == no_node) continue;
    waiting.push_back({tree[node].next_sibling, kind, first});
    if (!maker.is_legal(node)) {
      lines.push_back({tree[node].parent, kind, first, node});
      continue;
    }
    if (marks != nullptr && kind != Kind::wrong && tree[node].is_move() &&
        maker.record().go.tree[node].step.move.color == problem.to_play)
      kind = right.contains(node) ? Kind::right : Kind::other;
    if (first == no_node && tree[node].is_move()) first = node;
    const go::AnswerMark verdict = maker.verdict_at(node);
    if (verdict == go::AnswerMark::right && kind != Kind::wrong) kind = Kind::right;
    if (verdict == go::AnswerMark::wrong || wrong.contains(node)) kind = Kind::wrong;
    if (tree[node].first_child == no_node) lines.push_back({node, kind, first});
    waiting.push_back({tree[node].first_child, kind, first});
  }
  const bool starts_unmarked = !lines.empty() && lines.front().kind == Kind::other;
  std::ranges::stable_sort(lines, {}, &AnswerLine::kind);
  if (starts_unmarked && lines.front().kind == Kind::other) lines.front().kind = Kind::right;
  std::set<NodeId> first_moves;
  std::vector<AnswerLine> leading;
  std::vector<AnswerLine> later;
  for (const AnswerLine& line : lines) (first_moves.insert(line.first_move).second ? leading : later).push_back(line);
  leading.insert(leading.end(), later.begin(), later.end());
  return leading;
}

/// A line takes several figures where its comments need their marks. `told` has the nodes of earlier lines, whose
/// comments are not repeated.
void add_answer(std::vector<PrintedFigure>& figures, FigureMaker& maker, const AnswerLine& line, NodeId start,
                std::set<NodeId>& told) {
  constexpr std::array<Words, 3> kinds{Words{"Answer", "正解"}, {"Variation", "変化"}, {"Failure", "失敗"}};
  const Language language = maker.language();
  const Nodes tree{maker.record()};
  const bool is_go = maker.record().game == GameKind::go;
  std::vector<NodeId> nodes = path_to(tree, line.last);
  std::erase_if(nodes, [start](NodeId node) { return node <= start; });
  const auto fresh = std::ranges::find_if(nodes, [&told](NodeId node) { return !told.contains(node); });
  const auto old = static_cast<std::size_t>(fresh - nodes.begin());
  const std::size_t first_figure = figures.size();
  int number = 1;
  for (std::size_t done = 0; done < nodes.size() && !maker.has_made_too_much();) {
    // What an earlier line has shown needs no figure of its own.
    const std::size_t shared = done == 0 ? old : 0;
    const std::span<const NodeId> rest = std::span{nodes}.subspan(done);
    const bool starts_with_setup = shared < rest.size() && maker.sets_up(rest[shared]);
    std::size_t length = rest.size();
    if (is_go)
      length =
          shared > 0 && starts_with_setup ? shared : shared + maker.nodes_of_figure(rest.subspan(shared), false).size();
    figures.push_back(maker.figure_of(rest.first(length), number, shared));
    figures.back().heading = say_in(language, {"continued", "続き"});
    number +=
        static_cast<int>(std::ranges::count_if(rest.first(length), [&tree](NodeId id) { return tree[id].is_move(); }));
    done += length;
  }
  if (figures.size() == first_figure) figures.emplace_back();
  const std::string kind = say_in(language, kinds.at(static_cast<std::size_t>(line.kind)));
  const std::string names = maker.names_of({fresh, nodes.end()});
  figures[first_figure].heading = names == " · " + kind ? kind : kind + names;
  // Books give the other lines of a shogi problem as moves alone.
  if (!is_go && first_figure > 0) figures.back().svg.clear();
  if (line.illegal != no_node) maker.add_stop(figures.back(), line.illegal, number);
  told.insert(fresh, nodes.end());
}

std::vector<PrintedFigure> answers_of(FigureMaker& maker, const PosedProblem& problem, const go::AnswerMarks* marks) {
  constexpr std::size_t most_lines = 6;
  const Language language = maker.language();
  if (!maker.is_legal(problem.start)) return {};
  const std::vector<AnswerLine> lines = answer_lines(maker, problem, marks);
  if (lines.empty())
    return {{.paragraphs = {say_in(language, {"The record has no answer.", "棋譜に解答がありません。"})}}};
  std::vector<PrintedFigure> figures;
  std::set<NodeId> told;
  for (const AnswerLine& line : std::span{lines}.first(std::min(lines.size(), most_lines)))
    add_answer(figures, maker, line, problem.start, told);
  if (lines.size() > most_lines)
    figures.back().paragraphs.push_back(
        say_in(language, {"Lines of the record that are not printed: {}.", "ほかの{}件の変化は省略しました。"},
               lines.size() - most_lines));
  return figures;
}

/// The composer and the journal, which a column must name.
std::string credit_of(const Record& record) {
  std::string credit;
  for (const std::string_view key : {"作者", "発表誌"}) {
    if (const Property* field = record.field(key))
      credit.append(credit.empty() ? "" : " · ").append(first_characters(without_private_names(field->value), 200));
  }
  return credit;
}

}  // namespace

PrintSheet print_sheet(const LoadedGame& game, Language language) {
  const std::vector<PosedProblem> problems = problems_posed_by(game.replay);
  FigureMaker maker{game, problems, language};
  if (problems.empty()) return {.figures = figures_of_game(maker)};
  std::optional<go::AnswerMarks> marks;
  if (game.record.game == GameKind::go) marks.emplace(game.record);
  const Nodes tree{game.record};
  PrintSheet sheet{.credit = credit_of(game.record)};
  // The comments on the way to all problems of a book are its preface. Any other goes with the first problem below it.
  NodeId fork = problems.size() == 1 ? no_node : root_node;
  while (fork != no_node && tree[tree[fork].first_child].next_sibling == no_node) fork = tree[fork].first_child;
  std::vector<NodeId> told = path_to(tree, fork);
  sheet.preface = maker.comments_of(told);
  for (const PosedProblem& problem : problems) {
    if (maker.has_made_too_much()) break;
    const std::vector<NodeId> way = path_to(tree, problem.start);
    const std::span<const NodeId> own{std::ranges::mismatch(way, told).in1, way.end()};
    maker.crop_to(problem.start);
    PrintedFigure diagram = maker.position_after(problem.start);
    diagram.heading = maker.names_of(own);
    diagram.paragraphs = maker.comments_of(own);
    if (!maker.is_legal(problem.start))
      diagram.paragraphs.push_back(
          say_in(language, {"The position of this problem is illegal.", "この問題の局面は不正です。"}));
    sheet.problems.push_back({task_words(game.record, problem).in(language), std::move(diagram),
                              answers_of(maker, problem, marks ? &*marks : nullptr)});
    told = way;
  }
  return sheet;
}

}  // namespace kifu
