#include "render/report/replay_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string_view>

#include "analysis/names/tagger.hpp"
#include "board/shogi/notation.hpp"
#include "record/main_line.hpp"
#include "record/rules/words.hpp"
#include "render/game_words.hpp"
#include "render/labels.hpp"
#include "render/line_words.hpp"
#include "render/report/replay_steps.hpp"
#include "render/report/words.hpp"
#include "render/svg/go_drawing.hpp"
#include "render/svg/go_markup.hpp"
#include "render/svg/shogi_drawing.hpp"

namespace kifu {
namespace {

struct ShogiSteps : shogi::Visitor {
  const shogi::Game& game;
  ReplaySteps& steps;
  Language language;
  SideNames names;
  shogi::Position before;

  bool at_node(const shogi::Ply& ply) {
    if (!steps.enter(ply.node, game.tree[ply.node].parent)) return false;
    if (ply.node == root_node) steps.add(root_node, 0, {}, start_of(ply.position));
    // A closing line that repeats the ending is no step of its own.
    if (ply.step.is_stop() && !game.tree[game.tree[ply.node].parent].step.is_stop())
      steps.add(ply.node, ply.variation, {}, {ending_words({.ending = ply.step.stop.ending}).in(language)});
    before = ply.position;
    return true;
  }

  void at_foul(const shogi::Ply& ply, const shogi::Foul& foul) const {
    if (foul.is_allowed) return;
    const std::string text =
        shogi_move_words(ply.move, ply.step.move.side.value_or(before.to_move()), ply.step.move.is_drop);
    steps.add(ply.node, ply.variation, ply.number, {.text = text, .is_illegal = true});
  }

  void after_move(const shogi::Ply& ply) const {
    steps.add(ply.node, ply.variation, ply.number, change_by(ply.move, ply.position));
  }

  BoardChange change_by(shogi::Move move, const shogi::Position& after) const {
    BoardChange change{shogi_move_words(move, before.to_move(), true)};
    if (move.is_pass()) return change;
    change.last_move.reserve(2);
    for (const shogi::Square square : {move.from, move.to}) {
      if (!square) continue;
      change.last_move.push_back(cell_of(square));
      add_square(after, square, change);
    }
    if (move.is_drop() || !before.at(move.to).empty()) add_hands(after, change);
    return change;
  }

  /// For a finding that suggests a line in the place of a move of the main line, or after the last.
  std::string add_line_of(const Finding& finding) {
    const NodeId fork = position_after(game, std::max(0, finding.move.value_or(0) - 1)).node;
    shogi::Position position = finding.position->as_shogi();
    std::vector<BoardChange> changes;
    for (const shogi::Move move : finding.line) {
      before = position;
      position.play(move);
      changes.push_back(change_by(move, position));
    }
    return steps.add_mate(fork, std::move(changes));
  }

  static int cell_of(shogi::Square square) { return (square.rank() - 1) * 9 + 9 - square.file(); }

  void add_square(const shogi::Position& position, shogi::Square square, BoardChange& change) const {
    const shogi::Piece piece = position.at(square);
    if (piece != before.at(square))
      change.cells[cell_of(square)] =
          piece.empty() ? "" : piece_classes(piece).insert(0, names_of(piece.kind()).diagram);
  }

  void add_hands(const shogi::Position& position, BoardChange& change) const {
    change.hands.reserve(2);
    for (const Color side : {Color::white, Color::black}) change.hands.push_back(hand_text(position, side, names));
  }

  BoardChange start_of(const shogi::Position& position) const {
    BoardChange change{say_in(language, label::start_position)};
    for (const shogi::Square square : shogi::all_squares) add_square(position, square, change);
    add_hands(position, change);
    return change;
  }
};

struct GoSteps : go::Visitor {
  const go::Game& game;
  ReplaySteps& steps;
  Language language;
  std::vector<std::string_view> shapes;
  go::Markup markup;
  std::set<NodeId> problem_starts;
  /// The part of the board that each node shows.
  std::vector<go::Setup> parts;
  go::Board::Checkpoint before_setup;
  std::size_t bytes_of_marks = 0;

  bool at_node(const go::Ply& ply) {
    if (!steps.enter(ply.node, game.tree[ply.node].parent)) return false;
    before_setup = ply.before;
    parts[ply.node] = parts[ply.node == root_node ? root_node : game.tree[ply.node].parent];
    // Without a step of its own, a comment that opens a variation would go to the move before the fork.
    const bool has_step =
        ply.node == root_node || ply.step.setup_count > 0 || markup.draws_at(ply.node) ||
        problem_starts.contains(ply.node) ||
        game.tree[game.tree[ply.node].parent].first_child != game.tree[game.tree[ply.node].parent].last_child;
    if (!ply.step.is_move() && has_step) add(ply);
    return true;
  }

  void at_foul(const go::Ply& ply, const go::Foul& foul) {
    if (foul.setup != nullptr) {
      if (!steps.enter(ply.node, game.tree[ply.node].parent)) return;
      before_setup = ply.before;
    }
    if (!foul.is_allowed) add(ply, &foul);
  }

  void after_move(const go::Ply& ply) { add(ply); }

  int cell_of(go::Point point) const { return point.y * game.size.width + point.x; }

  std::string text_of(const go::Ply& ply) const {
    const go::Move move = ply.step.move;
    if (ply.node == root_node && !ply.step.is_move()) return say_in(language, label::start_position);
    if (!ply.step.is_move()) return say_in(language, ply.step.setup_count > 0 ? word::setup : word::comment);
    const std::string point = game.size.contains(move.point) ? to_label(move.point, game.size) : to_sgf(move.point);
    return fmt::format("{} {}", msg::go_side(move.color).in(language),
                       move.action == go::Action::pass ? say_in(language, word::pass) : point);
  }

  void add_view(NodeId node, BoardChange& change) {
    const bool is_problem = problem_starts.contains(node);
    if (!is_problem && !markup.changes_view(node)) return;
    parts[node] =
        markup.view_at(node).value_or(is_problem ? part_for_problem(game, markup, node) : whole_board(game.size));
    change.view = {parts[node], go_drawing(game.size, parts[node]).in_page(language)};
  }

  void add_marks(const go::Ply& ply, BoardChange& change) {
    constexpr std::size_t most_bytes = 1'500'000;
    const auto draw = [&](std::span<const go::BoardMark> marks) {
      if (marks.empty()) return std::string{};
      DrawnMarks drawn{"", {say_in(language, word::marks_left_out)}};
      if (bytes_of_marks < most_bytes)
        drawn = draw_marks(
            marks, parts[ply.node], [&](go::Point point) { return ShownStone{ply.board.at(point)}; }, language);
      bytes_of_marks += drawn.svg.size();
      std::ranges::move(drawn.notes, std::back_inserter(change.notes));
      return std::move(drawn.svg);
    };
    change.marks = draw(markup.marks_at(ply.node));
    if (markup.changes_dimming(ply.node) || change.view) change.dimming = draw(markup.dimmed_at(ply.node));
  }

  /// `foul` is one that ends the line.
  void add(const go::Ply& ply, const go::Foul* foul = nullptr) {
    BoardChange change{.text = text_of(ply), .is_illegal = foul != nullptr};
    if (const go::Move move = ply.step.move; move.action == go::Action::play) {
      change.shape = shapes[ply.node];
      if (foul == nullptr && !is_marked(markup.marks_at(ply.node), move.point))
        change.last_move.push_back(cell_of(move.point));
    }
    ply.board.for_each_change(
        before_setup, [&](go::Point point) { change.cells[cell_of(point)] = stone_class(ply.board.at(point)); });
    add_view(ply.node, change);
    add_marks(ply, change);
    const int number = ply.number + (foul != nullptr && foul->setup != nullptr ? 1 : 0);
    steps.add(ply.node, ply.variation, ply.step.is_move() ? std::optional{number} : std::nullopt, std::move(change));
  }
};

std::vector<std::string_view> name_shapes(GameSheet& sheet, const go::Game& game, Language language) {
  std::vector<std::string_view> shapes(game.tree.size());
  static thread_local go::Tagger tagger;
  tagger.tag(game, [&](const go::TaggedMove& tagged) {
    const std::string_view shape = shapes[tagged.node] = info_of(tagged.naming.shown()).label(language);
    if (tagged.variation > 0) return;
    ShapeProfile& profile = sheet.profiles.at(index_of(tagged.move.color));
    const auto known = std::ranges::find(profile, shape, &ShapeProfile::value_type::first);
    ++(known == profile.end() ? profile.emplace_back(shape, 0) : *known).second;
  });
  for (ShapeProfile& profile : sheet.profiles)
    std::ranges::stable_sort(profile, std::greater{}, &ShapeProfile::value_type::second);
  return shapes;
}

}  // namespace

std::vector<std::string> add_replay(GameSheet& sheet, const LoadedGame& game, Language language) {
  const Record& record = game.record;
  const std::vector<PosedProblem> problems = problems_posed_by(game.replay);
  if (record.game == GameKind::shogi) {
    ReplaySteps steps{record.shogi.tree, sheet.checked, language};
    ShogiSteps visitor{{}, record.shogi, steps, language, side_names(record, problems, language)};
    shogi::for_each_position(record.shogi, visitor);
    for (const Finding& finding : game.findings) {
      if (!finding.line.empty())
        sheet.illustrations[{finding.rule, finding.span.begin}].line_step = visitor.add_line_of(finding);
    }
    return steps.finish(sheet, game, problems);
  }
  ReplaySteps steps{record.go.tree, sheet.checked, language};
  GoSteps visitor{{}, record.go, steps, language, name_shapes(sheet, record.go, language), go::Markup{game.replay}};
  for (const PosedProblem& problem : problems) visitor.problem_starts.insert(problem.start);
  visitor.parts.assign(record.go.tree.size(), whole_board(record.go.size));
  if (!problems.empty()) sheet.profiles = {};
  go::Board board;
  go::for_each_position(record.go, board, visitor);
  return steps.finish(sheet, game, problems);
}

}  // namespace kifu
