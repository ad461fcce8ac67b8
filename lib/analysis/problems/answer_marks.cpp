#include "analysis/problems/answer_marks.hpp"

#include <algorithm>
#include <map>

#include "base/scanner.hpp"

namespace kifu::go {
namespace {

/// For one short statement in lower case, such as `this is also correct` or `【正解】`.
AnswerMark mark_of_statement(std::string_view statement) {
  Scanner scanner{trim(statement)};
  while (scanner.eat_any({"this ", "that ", "is ", "also ", "you ", "これも", "これが", "您", "你", "【", "（", "(",
                          "✓", "✗", "○", "×", " "})) {
  }
  AnswerMark mark = AnswerMark::none;
  if (scanner.eat("failed to ")) return AnswerMark::wrong;
  if (scanner.eat_any({"wrong", "incorrect", "not correct", "failure", "failed", "fail", "mistake", "不正解", "失敗",
                       "失败", "错误", "錯誤", "실패", "오답"})) {
    mark = AnswerMark::wrong;
  } else if (scanner.eat_any({"correct", "solution", "success", "正解", "正确", "정해", "정답"})) {
    mark = AnswerMark::right;
  }
  while (scanner.eat_any(
             {"answer", "move", "solution", "too", "です", "図", "图", "圖", "了", "도", "입니다", "）", ")", " "}) ||
         (is_digit(scanner.peek()) && !scanner.take(1).empty())) {
  }
  return scanner.done() ? mark : AnswerMark::none;
}

/// goproblems.com puts its word anywhere in a comment.
bool has_shouted_word(std::string_view text, std::string_view word) {
  const std::size_t at = text.rfind(word);
  if (at == npos) return false;
  const std::string_view before = text.substr(0, at);
  const bool follows_capitals =
      before.ends_with(' ') && before.size() > 2 && is_upper(before[at - 2]) && is_upper(before[at - 3]);
  return !follows_capitals && !before.ends_with("COPY") && !before.ends_with("AL");
}

}  // namespace

/// A verdict is the first or the last statement of a text. Elsewhere the same words are mostly about other moves.
AnswerMark mark_in(std::string_view value) {
  const std::string lower = lowered(trim(value));
  if (is_one_of(lower, {"+", "right", "right.", "right!"}) || has_shouted_word(value, "RIGHT"))
    return AnswerMark::right;
  if (lower == "-" || has_shouted_word(value, "WRONG")) return AnswerMark::wrong;
  std::vector<std::string_view> statements;
  Scanner scanner{lower};
  for (std::string_view start = scanner.rest();;) {
    const std::string_view statement = scanner.since(start);
    const bool is_last = scanner.done();
    if (!is_last && !scanner.eat_any({".", "!", ",", " - ", "\n", "\r", "。", "！", "，", "、", "】", "　"})) {
      scanner.take(1);
      continue;
    }
    if (!trim(statement).empty()) statements.push_back(statement);
    if (is_last) break;
    start = scanner.rest();
  }
  if (statements.empty()) return AnswerMark::none;
  return std::max(mark_of_statement(statements.front()), mark_of_statement(statements.back()));
}

std::vector<NodeId> problem_starts(const Game& game) {
  std::vector<NodeId> starts;
  // Each node with the last setup on the way to it.
  for (std::vector<std::pair<NodeId, NodeId>> pending{{root_node, no_node}}; !pending.empty();) {
    auto [node, start] = pending.back();
    pending.pop_back();
    const auto& [step, span, parent, first_child, last_child, next_sibling] = game.tree[node];
    if (next_sibling != no_node) pending.emplace_back(next_sibling, start);
    if (step.setup_count > 0) start = node;
    if (!step.is_move() && first_child != no_node) {
      pending.emplace_back(first_child, start);
    } else if (start != no_node) {
      starts.push_back(start);
    }
  }
  std::vector<bool> is_listed(game.tree.size());
  std::erase_if(starts, [&](NodeId start) {
    const bool was_listed = is_listed[start];
    is_listed[start] = true;
    return was_listed;
  });
  return starts;
}

Color solver_at(const Game& game, NodeId start) {
  std::optional<Color> stated;
  for (NodeId id = start; id != no_node && !stated && (id == start || !game.tree[id].step.is_move());
       id = game.tree[id].parent)
    stated = game.tree[id].step.stated_turn;
  for (const NodeId id : NodeRange{game.tree, start}) {
    const Step& step = game.tree[id].step;
    if (step.is_move()) return stated.value_or(step.move.color);
    if (step.stated_turn) stated = step.stated_turn;
  }
  return stated.value_or(Color::black);
}

AnswerMarks::AnswerMarks(const Record& record)
    : tree_{record.go.tree}, of_lines_(tree_.size()), of_moves_(tree_.size()) {
  bool has_right_mark = false;
  for (const Property& property : record.properties()) {
    if (is_one_of(property.key, {"C", "N"})) {
      const AnswerMark mark = mark_in(property.value);
      of_lines_[property.node] = std::max(of_lines_[property.node], mark);
      has_right_mark = has_right_mark || mark == AnswerMark::right;
    }
    if (property.key == "TE") of_moves_[property.node] = AnswerMark::right;
    if (is_one_of(property.key, {"BM", "WV"})) of_moves_[property.node] = AnswerMark::wrong;
    if (property.key == "WV") of_lines_[property.node] = AnswerMark::wrong;
    marks_only_wrong_lines_ = marks_only_wrong_lines_ || property.key == "WV";
  }
  marks_only_wrong_lines_ = marks_only_wrong_lines_ && !has_right_mark;
  // A line may begin with a node that holds only its name.
  for (NodeId id = root_node + 1; id < tree_.size(); ++id) {
    const auto& node = tree_[id];
    if (!node.step.is_move() && node.step.setup_count == 0 && node.first_child != no_node &&
        node.first_child == node.last_child && of_lines_[node.first_child] == AnswerMark::none)
      of_lines_[node.first_child] = of_lines_[id];
  }
}

AnswerMark AnswerMarks::mark_at(NodeId node, Color solver) const {
  const Step& step = tree_[node].step;
  const AnswerMark mark =
      std::max(of_lines_[node], step.is_move() && step.move.color == solver ? of_moves_[node] : AnswerMark::none);
  const bool is_end = tree_[node].first_child == no_node && step.is_move() && step.move.color == solver;
  return mark == AnswerMark::none && is_end && marks_only_wrong_lines_ ? AnswerMark::right : mark;
}

std::vector<NodeId> AnswerMarks::nodes_from(NodeId first) const {
  std::vector<NodeId> nodes{first};
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    for (NodeId id = tree_[nodes[index]].first_child; id != no_node; id = tree_[id].next_sibling) {
      if (tree_[id].step.setup_count == 0) nodes.push_back(id);
    }
  }
  return nodes;
}

std::vector<NodeId> AnswerMarks::first_moves(NodeId start, Color solver) const {
  std::vector<NodeId> moves;
  std::vector<NodeId> nodes{start};
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const Step& step = tree_[nodes[index]].step;
    if (step.is_move() && step.move.color == solver) moves.push_back(nodes[index]);
    const bool leads_on =
        !step.is_move() || (index == 0 && step.move.action == Action::pass && step.move.color != solver);
    for (NodeId id = tree_[nodes[index]].first_child; id != no_node && leads_on; id = tree_[id].next_sibling) {
      if (tree_[id].step.setup_count == 0) nodes.push_back(id);
    }
  }
  return moves;
}

std::vector<NodeId> AnswerMarks::right_moves_from(NodeId first, Color solver) const {
  const std::vector<NodeId> nodes = nodes_from(first);
  std::map<NodeId, AnswerMark> lines;
  for (const NodeId id : nodes) {
    const bool follows_wrong = id != first && lines[tree_[id].parent] == AnswerMark::wrong;
    lines[id] = follows_wrong ? AnswerMark::wrong : mark_at(id, solver);
  }
  // A name at the head of a line is meant for all of it.
  if (of_lines_[first] == AnswerMark::right) {
    for (NodeId id = tree_[first].first_child; lines.contains(id) && lines[id] != AnswerMark::wrong;
         id = tree_[id].first_child)
      lines[id] = AnswerMark::right;
  }
  for (std::size_t index = nodes.size(); index-- > 1;) {
    if (lines[nodes[index]] == AnswerMark::right) lines[tree_[nodes[index]].parent] = AnswerMark::right;
  }
  std::vector<NodeId> moves;
  std::ranges::copy_if(nodes, std::back_inserter(moves), [&](NodeId id) {
    return lines[id] == AnswerMark::right && tree_[id].step.is_move() && tree_[id].step.move.color == solver;
  });
  return moves;
}

std::vector<NodeId> AnswerMarks::right_moves(NodeId start, Color solver) const {
  std::vector<NodeId> firsts;
  std::vector<NodeId> later;
  for (const NodeId first : first_moves(start, solver)) {
    for (const NodeId id : right_moves_from(first, solver)) (id == first ? firsts : later).push_back(id);
  }
  firsts.insert(firsts.end(), later.begin(), later.end());
  return firsts;
}

std::vector<NodeId> AnswerMarks::wrong_first_moves(NodeId start, Color solver) const {
  std::vector<NodeId> wrong;
  std::vector<Move> right;
  for (const NodeId first : first_moves(start, solver)) {
    const auto is_wrong = [&](NodeId id) { return mark_at(id, solver) == AnswerMark::wrong; };
    if (!right_moves_from(first, solver).empty()) {
      right.push_back(tree_[first].step.move);
    } else if (std::ranges::any_of(nodes_from(first), is_wrong)) {
      wrong.push_back(first);
    }
  }
  // Without a right line elsewhere, the mistake may be a later move.
  std::erase_if(wrong, [&](NodeId id) {
    return std::ranges::count(right, tree_[id].step.move) > 0 ||
           (right.empty() && mark_at(id, solver) != AnswerMark::wrong);
  });
  return wrong;
}

std::vector<Point> AnswerMarks::first_moves_of_solution(NodeId start, Color solver) const {
  const std::vector<NodeId> all = first_moves(start, solver);
  std::vector<Point> points;
  const auto add = [&](NodeId node) {
    const Move move = tree_[node].step.move;
    if (move.action == Action::play && std::ranges::count(points, move.point) == 0) points.push_back(move.point);
  };
  for (const NodeId first : all) {
    if (!right_moves_from(first, solver).empty()) add(first);
  }
  if (points.empty() && !all.empty() && mark_at(all.front(), solver) != AnswerMark::wrong) add(all.front());
  return points;
}

}  // namespace kifu::go
