#include "report/replay_data.hpp"

#include <algorithm>

#include "go/shapes/tagger.hpp"
#include "lint/messages.hpp"
#include "output/labels.hpp"
#include "output/rows.hpp"
#include "report/svg_boards.hpp"
#include "report/words.hpp"
#include "shogi/notation.hpp"
#include "shogi/resolve.hpp"
#include "text/mail_addresses.hpp"

namespace kifu {
namespace {

/// A larger tree keeps only its main line and the ways to its findings, and no replay has more steps than the second.
constexpr std::size_t largest_whole_tree = 3000;
constexpr std::size_t most_steps = 50'000;
/// A few bytes of setup can change every point of the board.
constexpr std::size_t most_changed_cells = 100'000;
constexpr std::size_t most_comment_bytes = 24'000;

/// What one node does. Cells count row by row from the top left.
struct Change {
  std::string text;
  std::map<int, std::string> cells;
  std::vector<int> last_move;
  std::string hands;
  std::string_view shape;
  bool is_legal = true;
};

class ShogiChanges {
 public:
  using Saved = shogi::Position;

  ShogiChanges(const JudgedGame& game, Language language)
      : game_{game.record.shogi}, referee_{game.referee}, language_{language}, position_{game_.start} {}

  /// Nothing for a node that the board does not show.
  std::optional<Change> enter(NodeId node) {
    if (node == root_node) return since(shogi::Position{}, {{}, {}, {}, {}, {}, referee_.has_played()}, true);
    const shogi::Step& step = game_.tree[node].step;
    if (!step.is_move()) return std::nullopt;
    const shogi::Position before = position_;
    const bool is_legal = static_cast<bool>(referee_.shogi().move_at(node).to);
    const shogi::Move move = is_legal ? referee_.shogi().move_at(node) : resolve(position_, step.move).move;
    Change change{(step.move.side.value_or(position_.to_move()) == Color::black ? "▲" : "△") + to_japanese(move)};
    // An illegal move of KI2 may have no origin, and be no drop either.
    if (!is_legal && !move.from && !step.move.is_drop)
      change.text.resize(change.text.size() - std::string_view{"打"}.size());
    change.is_legal = is_legal;
    if (!is_legal) return change;
    position_.play(move);
    for (const shogi::Square square : {move.from, move.to}) {
      if (square) change.last_move.push_back(cell_of(square));
    }
    return since(before, std::move(change), move.is_drop() || !before.at(move.to).empty());
  }

  Saved mark() const { return position_; }
  void rewind(const Saved& saved) { position_ = saved; }

 private:
  static int cell_of(shogi::Square square) { return (square.rank() - 1) * 9 + 9 - square.file(); }

  Change since(const shogi::Position& before, Change change, bool changes_hands) const {
    for (const shogi::Square square : shogi::all_squares) {
      const shogi::Piece piece = position_.at(square);
      if (piece != before.at(square))
        change.cells[cell_of(square)] =
            piece.empty() ? "" : fmt::format("{}{}", names_of(piece.kind()).diagram, piece_classes(piece));
    }
    if (changes_hands)
      change.hands = fmt::format(R"(["{}","{}"])", hand_text(position_, Color::white, language_),
                                 hand_text(position_, Color::black, language_));
    return change;
  }

  const shogi::Game& game_;
  const Referee& referee_;
  Language language_;
  shogi::Position position_;
};

class GoChanges {
 public:
  using Saved = go::Board::Checkpoint;

  GoChanges(const go::Game& game, const std::vector<std::string_view>& shapes, Language language)
      : game_{game}, shapes_{shapes}, language_{language}, board_{game.size} {}

  std::optional<Change> enter(NodeId node) {
    const go::Step& step = game_.tree[node].step;
    if (node != root_node && !step.is_move() && step.setup_count == 0) return std::nullopt;
    const Saved before = board_.checkpoint();
    const go::Move move = step.move;
    Change change{step.is_move() ? fmt::format("{} {}", msg::go_side(move.color).in(language_), point_text(move))
                                 : say_in(language_, word::setup)};
    change.shape = move.action == go::Action::play ? shapes_[node] : "";
    change.is_legal =
        std::ranges::all_of(game_.setups_of(step), [this](const go::Setup& setup) { return apply(setup, board_); }) &&
        play(board_, game_, node) == go::Fault::none;
    if (change.is_legal && move.action == go::Action::play) change.last_move.push_back(cell_of(move.point));
    board_.for_each_change(before,
                           [&](go::Point point) { change.cells[cell_of(point)] = stone_class(board_.at(point)); });
    return change;
  }

  Saved mark() const { return board_.checkpoint(); }
  void rewind(const Saved& saved) { board_.rewind(saved); }

 private:
  int cell_of(go::Point point) const { return point.y * game_.size.width + point.x; }

  std::string point_text(go::Move move) const {
    if (move.action == go::Action::pass) return say_in(language_, word::pass);
    return game_.size.contains(move.point) ? to_label(move.point, game_.size) : to_sgf(move.point);
  }

  const go::Game& game_;
  const std::vector<std::string_view>& shapes_;
  Language language_;
  go::Board board_;
};

/// Walks the tree, and makes a step of each node that changes the board.
template <typename Step, typename Changes>
class StepWriter {
 public:
  StepWriter(const Tree<Step>& tree, Changes changes, const GameSheet& sheet, Language language)
      : tree_{tree},
        changes_{std::move(changes)},
        language_{language},
        step_of_(tree.size(), -1),
        is_wanted_(tree.size(), tree.size() <= largest_whole_tree) {
    for (NodeId id = root_node; id != no_node; id = tree[id].first_child) is_wanted_[id] = true;
    for (const Diagnostic& diagnostic : sheet.checked.diagnostics) {
      for (NodeId id = diagnostic.finding.node; !is_wanted_[id]; id = tree[id].parent) is_wanted_[id] = true;
    }
    walk_lines(tree, *this);
  }

  bool enter(NodeId node, int variation) {
    if (!is_wanted_[node] || steps_.size() == most_steps || changed_cells_ > most_changed_cells) {
      is_partial_ = true;
      return false;
    }
    const int parent = node == root_node ? -1 : step_of_[tree_[node].parent];
    step_of_[node] = parent;
    std::optional<Change> change = changes_.enter(node);
    if (!change) return true;
    changed_cells_ += change->cells.size();
    const bool is_move = tree_[node].step.is_move();
    const bool is_legal = change->is_legal;
    const int moves = (parent < 0 ? 0 : at(parent).moves) + (is_move ? 1 : 0);
    std::string id = (variation > 0 ? fmt::format("v{}", variation) : "") + fmt::format("m{}", moves);
    if (!is_move && parent >= 0) id += fmt::format("s{}", steps_.size());
    if (parent < 0 && !is_move) change->text = say_in(language_, label::start_position);
    step_of_[node] = static_cast<int>(steps_.size());
    steps_.push_back({std::move(id), parent, moves, is_move, std::move(*change)});
    return is_legal;
  }
  typename Changes::Saved mark() const { return changes_.mark(); }
  void rewind(const typename Changes::Saved& saved) { changes_.rewind(saved); }

  std::vector<std::string> finish(GameSheet& sheet, const Record& record) {
    add_comments(record);
    JsonList list;
    for (const Shown& step : steps_) list.add(json_of(step));
    const bool is_go = record.game == GameKind::go;
    sheet.replay_json =
        fmt::format(R"({{"isGo":{},"width":{},"steps":{}}})", is_go, is_go ? record.go.size.width : 9, list.text());
    sheet.is_replay_partial = is_partial_;
    std::vector<std::string> ids(tree_.size());
    for (NodeId id = root_node; id < tree_.size(); ++id) {
      if (step_of_[id] >= 0) ids[id] = at(step_of_[id]).id;
    }
    return ids;
  }

 private:
  struct Shown {
    std::string id;
    int parent;
    int moves;
    bool is_move;
    Change change;
    std::string comment;
  };

  Shown& at(int index) { return steps_[static_cast<std::size_t>(index)]; }

  void add_comments(const Record& record) {
    std::size_t room = most_comment_bytes;
    for (const Property& property : record.properties()) {
      const bool is_sgf = record.game == GameKind::go;
      if ((is_sgf ? property.key != "C" : property.kind != PropertyKind::comment) || property.node >= tree_.size() ||
          step_of_[property.node] < 0)
        continue;
      std::string& comment = at(step_of_[property.node]).comment;
      if (property.value.size() > room) {
        if (!comment.ends_with("…")) comment += "…";
        continue;
      }
      room -= property.value.size();
      if (!comment.empty()) comment += '\n';
      for (std::size_t index = 0; index < property.value.size(); ++index) {
        if (is_sgf && property.value[index] == '\\' && index + 1 < property.value.size()) ++index;
        if (property.value[index] != '\r') comment += property.value[index];
      }
    }
  }

  static std::string json_of(const Shown& step) {
    const Change& change = step.change;
    std::string json = fmt::format(R"({{"id":"{}","parent":{},"text":"{}")", step.id, step.parent, change.text);
    if (step.is_move) json += fmt::format(R"(,"number":{})", step.moves);
    std::string cells;
    for (const auto& [cell, piece] : change.cells)
      cells += fmt::format(R"({}"{}":"{}")", cells.empty() ? "" : ",", cell, piece);
    if (!cells.empty()) json += fmt::format(R"(,"set":{{{}}})", cells);
    JsonList last_move;
    for (const int cell : change.last_move) last_move.add(std::to_string(cell));
    if (!change.last_move.empty()) json += R"(,"at":)" + last_move.text();
    if (!change.hands.empty()) json += R"(,"hands":)" + change.hands;
    if (!change.shape.empty()) json += R"(,"shape":)" + json_string(change.shape);
    if (!step.comment.empty()) json += R"(,"comment":)" + json_string(without_mail_addresses(step.comment));
    return json + '}';
  }

  const Tree<Step>& tree_;
  Changes changes_;
  Language language_;
  std::vector<int> step_of_;
  std::vector<bool> is_wanted_;
  std::vector<Shown> steps_;
  std::size_t changed_cells_ = 0;
  bool is_partial_ = false;
};

std::vector<std::string_view> name_shapes(GameSheet& sheet, const go::Game& game, Language language) {
  std::vector<std::string_view> shapes(game.tree.size());
  static thread_local go::Tagger tagger;
  tagger.tag(game, [&](const go::TaggedMove& tagged) {
    const std::string_view shape = shapes[tagged.node] = info_of(tagged.naming.name()).label(language);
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

std::vector<std::string> add_replay(GameSheet& sheet, const JudgedGame& game, Language language) {
  const Record& record = game.record;
  if (record.game == GameKind::shogi)
    return StepWriter{record.shogi.tree, ShogiChanges{game, language}, sheet, language}.finish(sheet, record);
  const std::vector<std::string_view> shapes = name_shapes(sheet, record.go, language);
  return StepWriter{record.go.tree, GoChanges{record.go, shapes, language}, sheet, language}.finish(sheet, record);
}

}  // namespace kifu
