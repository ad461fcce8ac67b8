#include "render/report/replay_steps.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/json.hpp"
#include "document/public_parts.hpp"
#include "render/game_words.hpp"
#include "render/report/words.hpp"

namespace kifu {
namespace {

constexpr std::size_t most_steps = 50'000;
/// A few bytes of setup can change every point of the board.
constexpr std::size_t most_changed_cells = 100'000;
constexpr std::size_t most_comment_bytes = 100'000;

void write_change(JsonWriter& json, const BoardChange& change) {
  const auto write_list = [&json](std::string_view key, const auto& items) {
    if (items.empty()) return;
    json.open_array(key);
    for (const auto& item : items) json.value(item);
    json.close_array();
  };
  if (!change.cells.empty()) {
    json.open_object("set");
    for (const auto& [cell, piece] : change.cells) json.member(std::to_string(cell), piece);
    json.close_object();
  }
  write_list("at", change.last_move);
  write_list("hands", change.hands);
  if (!change.shape.empty()) json.member("shape", change.shape);
  if (!change.marks.empty()) json.member("marks", change.marks);
  if (change.dimming) json.member("dimming", *change.dimming);
  if (change.view) {
    const auto [first, last] = std::pair{change.view->part.top_left, change.view->part.bottom_right};
    json.open_object("view").member("svg", change.view->svg);
    write_list("part", std::array<int, 4>{first.x, first.y, last.x, last.y});
    json.close_object();
  }
  write_list("notes", change.notes);
  if (change.is_illegal) json.member("isIllegal", true);
}

}  // namespace

bool ReplaySteps::enter(NodeId node, NodeId parent) {
  if (!is_wanted_[node] || steps_.size() == most_steps || changed_cells_ > most_changed_cells) {
    is_partial_ = true;
    return false;
  }
  step_of_[node] = node == root_node ? -1 : step_of_[parent];
  return true;
}

void ReplaySteps::add(NodeId node, int variation, std::optional<int> move, BoardChange&& change) {
  const int parent = std::exchange(step_of_[node], static_cast<int>(steps_.size()));
  const int moves = move.value_or(parent < 0 ? 0 : at(parent).moves);
  std::string id = (variation > 0 ? fmt::format("v{}m", variation) : "m") + std::to_string(moves);
  if (!move && parent >= 0) id += fmt::format("s{}", steps_.size());
  changed_cells_ += change.cells.size() + (change.view ? change.view->svg.size() / 20 : 0);
  if (std::exchange(latest_variation_, variation) != variation)
    line_names_.push_back(variation == 0 ? say_in(language_, word::main_line)
                                         : say_in(language_, word::variation, variation));
  steps_.push_back({std::move(id), parent, moves, move.has_value(), line_names_.size() - 1, std::move(change)});
}

std::string ReplaySteps::add_mate(NodeId node, std::vector<BoardChange> changes) {
  int parent = step_of_[node];
  if (parent < 0 || changes.empty()) return "";
  const std::size_t first = steps_.size();
  const int turn = at(parent).moves + 1;
  line_names_.push_back(say_in(language_, word::missed_mate));
  for (BoardChange& change : changes) {
    const int moves = at(parent).moves + 1;
    steps_.push_back(
        {fmt::format("mate{}m{}", turn, moves), parent, moves, true, line_names_.size() - 1, std::move(change)});
    parent = static_cast<int>(steps_.size()) - 1;
  }
  return steps_[first].id;
}

void ReplaySteps::add_comments(GameSheet& sheet, const LoadedGame& game) {
  std::size_t room = most_comment_bytes;
  for (const Property& property : game.record.properties()) {
    if (property.node >= step_of_.size() || step_of_[property.node] < 0) continue;
    if (property.kind != PropertyKind::comment &&
        (game.record.game != GameKind::go || !is_one_of(property.key, {"C", "N"})))
      continue;
    Step& step = at(step_of_[property.node]);
    if (step.is_comment_cut) continue;
    // Private names go first, so that the cut cannot leave half of one.
    const std::string whole = public_comment(property, *game.raw.format);
    std::size_t length = std::min(whole.size(), room);
    while (length > 0 && length < whole.size() && is_continuation(whole[length])) --length;
    room -= length;
    step.is_comment_cut = length < whole.size();
    if (!step.is_comment_cut) sheet.shown_comments.insert(property.span.begin);
    std::string& text = game.record.game == GameKind::go && property.key == "N" ? step.name : step.comment;
    if (!text.empty()) text += '\n';
    std::ranges::remove_copy(whole.substr(0, length), std::back_inserter(text), '\r');
  }
}

std::vector<std::string> ReplaySteps::finish(GameSheet& sheet, const LoadedGame& game,
                                             std::span<const PosedProblem> problems) {
  add_comments(sheet, game);
  sheet.replay_json.clear();
  JsonWriter json{sheet.replay_json, JsonWriter::Context::html};
  const bool is_go = game.record.game == GameKind::go;
  json.open_object().member("isGo", is_go).member("width", is_go ? game.record.go.size.width : 9).open_array("lines");
  for (const std::string& name : line_names_) json.value(name);
  json.close_array().member("hasComment", word::has_comment.in(language_));
  json.member("commentIsCut", word::comment_is_cut.in(language_));
  json.member("lineStops", word::line_stops.in(language_)).open_array("problems");
  for (int number = 0; const PosedProblem& problem : problems) {
    ++number;
    if (step_of_[problem.start] < 0) continue;
    json.open_object().member("step", step_of_[problem.start]).member("name", say_in(language_, word::problem, number));
    json.member("task", task_words(game.record, problem).in(language_)).close_object();
  }
  json.close_array().open_array("steps");
  for (const Step& step : steps_) {
    json.open_object().member("id", step.id).member("parent", step.parent).member("text", step.change.text);
    if (step.is_move) json.member("number", step.moves);
    write_change(json, step.change);
    if (!step.comment.empty()) json.member("comment", step.comment);
    if (!step.name.empty()) json.member("name", step.name);
    if (step.is_comment_cut) json.member("isCut", true);
    if (step.line > 0) json.member("line", step.line);
    json.close_object();
  }
  json.close_array().close_object();
  sheet.is_replay_partial = is_partial_;
  std::vector<std::string> ids;
  ids.reserve(step_of_.size());
  for (const int step : step_of_) ids.push_back(step >= 0 ? at(step).id : "");
  return ids;
}

}  // namespace kifu
