#include "render/report/figure_maker.hpp"

#include "analysis/mate/played_line.hpp"
#include "document/public_parts.hpp"
#include "record/rules/words.hpp"
#include "render/game_words.hpp"
#include "render/line_words.hpp"
#include "render/svg/go_figure.hpp"
#include "render/svg/go_markup.hpp"

namespace kifu {

FigureMaker::FigureMaker(const LoadedGame& game, std::span<const PosedProblem> problems, Language language)
    : record_{game.record},
      language_{language},
      sides_{side_names(record_, problems, language)},
      markup_{game.replay},
      part_{whole_board(record_.go.size)},
      plays_{plays_of(record_)} {
  if (is_go()) go_positions_.emplace(record_.go);
  if (!is_go()) shogi_positions_ = positions_after_nodes(record_.shogi);
  for (const Property& property : record_.properties()) {
    const bool is_name = is_go() && property.key == "N";
    if (!is_name && property.kind != PropertyKind::comment && (!is_go() || property.key != "C")) continue;
    std::string text{trim(public_comment(property, *game.raw.format))};
    std::erase(text, '\r');
    if (text.empty()) continue;
    std::string& whole = (is_name ? names_ : comments_)[property.node];
    whole.append(whole.empty() ? "" : "\n").append(text);
  }
}

bool FigureMaker::is_legal(NodeId node) const {
  return is_go() ? plays_[node].is_legal : shogi_positions_[node].has_value();
}

bool FigureMaker::has_marks(NodeId node) const {
  return markup_.changes_view(node) || std::ranges::any_of(markup_.marks_at(node), [&](const go::BoardMark& mark) {
           const go::Move move = record_.go.tree[node].step.move;
           return move.action != go::Action::play || mark.first != move.point || mark.last != move.point;
         });
}

bool FigureMaker::takes(Filling& figure, NodeId node, bool ends_at_comments) const {
  const Nodes::Node step = Nodes{record_}[node];
  const bool changes_board = step.is_move() || sets_up(node) || has_marks(node);
  if (!is_legal(node) || (changes_board && figure.is_complete) || (sets_up(node) && figure.has_content) ||
      (step.is_move() && figure.moves == (is_go() ? 50 : 30)))
    return false;
  figure.moves += step.is_move() ? 1 : 0;
  figure.has_content = figure.has_content || step.is_move() || has_marks(node) || (sets_up(node) && has_comment(node));
  // A run of moves that all have comments shares a figure, as it does in a book.
  constexpr int longest_run = 10;
  const bool ends_run = figure.moves >= longest_run || !has_comment(step.first_child);
  figure.is_complete =
      figure.is_complete || has_marks(node) || (ends_at_comments && has_comment(node) && figure.moves > 0 && ends_run);
  return true;
}

std::vector<std::string> FigureMaker::comments_of(std::span<const NodeId> nodes) const {
  std::vector<std::string> texts;
  for (const NodeId node : nodes) {
    if (has_comment(node)) texts.push_back(comments_.at(node));
  }
  return texts;
}

go::AnswerMark FigureMaker::verdict_at(NodeId node) const {
  const auto mark_among = [node](const std::map<NodeId, std::string>& texts) {
    return texts.contains(node) ? go::mark_in(texts.at(node)) : go::AnswerMark::none;
  };
  return std::max(mark_among(comments_), mark_among(names_));
}

void FigureMaker::add_stop(PrintedFigure& figure, NodeId node, int number) const {
  const Nodes tree{record_};
  std::string what = say_in(language_, {"the position", "局面"});
  if (tree[node].is_move()) what = move_label(node, number);
  if (const go::Move move = is_go() ? record_.go.tree[node].step.move : go::Move{};
      move.action == go::Action::play && record_.go.size.contains(move.point))
    what += fmt::format(" ({})", to_label(move.point, record_.go.size));
  figure.paragraphs.push_back(say_in(
      language_, {"The line stops here, since {} is illegal.", "{}が不正なため、手順はここで終わります。"}, what));
  for (const NodeId id : NodeRange{tree, node}) {
    if (has_comment(id)) figure.paragraphs.push_back(comments_.at(id));
  }
}

std::string FigureMaker::names_of(std::span<const NodeId> nodes) const {
  std::string text;
  for (const NodeId node : nodes) {
    if (const auto name = names_.find(node); name != names_.end()) text.append(" · ").append(name->second);
  }
  return text;
}

std::string FigureMaker::shogi_move(NodeId node) const {
  const NodeId parent = record_.shogi.tree[node].parent;
  const std::optional<shogi::KeptPosition>& before = shogi_positions_[parent];
  if (!before || !is_legal(node))
    return shogi_move_words(plays_[node].move, plays_[node].color.value_or(Color::black),
                            record_.shogi.tree[node].step.move.is_drop);
  return in_ki2(before->position, std::span{&plays_[node].move, 1}, before->last.to).front();
}

std::string FigureMaker::move_label(NodeId node, int number) const {
  if (!is_go()) return fmt::format("{} {}", number, shogi_move(node));
  std::string label = say_in(language_, {"{} {}", "{}{}"}, msg::go_side(record_.go.tree[node].step.move.color), number);
  label[0] = to_upper(label[0]);
  return label;
}

void FigureMaker::crop_to(NodeId problem_start) {
  if (is_go()) part_ = part_for_problem(record_.go, markup_, problem_start);
}

Drawing FigureMaker::go_diagram(std::span<const NodeId> nodes, int first_number) const {
  const NodeId parent = record_.go.tree[nodes.front()].parent;
  const std::optional<go::KeptPosition> before =
      parent == no_node || !go_positions_ ? std::nullopt : go_positions_->after(parent);
  return go_figure(record_.go, markup_, before ? before->stones : go::Snapshot{record_.go.size},
                   {nodes, first_number, nodes.back(), part_, {}, language_});
}

Drawing FigureMaker::shogi_diagram(NodeId last) const {
  const NodeId move = Nodes{record_}.shown_for(last);
  const shogi::KeptPosition shown = shogi_positions_[move].value_or(shogi::KeptPosition{});
  return shogi_drawing(shown.position, sides_, shown.last, record_.shogi.moves_before + plays_[move].number);
}

PrintedFigure FigureMaker::counted(const Drawing& drawing) {
  PrintedFigure figure{.svg = drawing.in_page(language_), .width = drawing.width};
  limit_.count(figure);
  return figure;
}

PrintedFigure FigureMaker::position_after(NodeId node) {
  if (!is_go()) return counted(shogi_diagram(node));
  const std::optional<go::KeptPosition> position = go_positions_ ? go_positions_->after(node) : std::nullopt;
  if (!position) return {};
  return counted(go_figure(record_.go, markup_, position->stones, {{}, 1, node, part_, {}, language_}));
}

PrintedFigure FigureMaker::figure_of(std::span<const NodeId> nodes, int first_number, std::size_t untold) {
  PrintedFigure figure = counted(is_go() ? go_diagram(nodes, first_number) : shogi_diagram(nodes.back()));
  const Nodes tree{record_};
  int number = first_number;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const NodeId node = nodes[index];
    if (!is_go() && tree[node].is_move()) figure.moves += shogi_move(node) + ' ';
    if (tree[node].kind == StepKind::ending)
      figure.moves += ending_words({.ending = record_.shogi.tree[node].step.stop.ending}).in(language_);
    if (const auto comment = comments_.find(node); comment != comments_.end() && index >= untold)
      figure.paragraphs.push_back(
          tree[node].is_move() ? say_in(language_, {"{}: {}", "{}　{}"}, move_label(node, number), comment->second)
                               : comment->second);
    number += tree[node].is_move() ? 1 : 0;
  }
  return figure;
}

}  // namespace kifu
