#include "analysis/review/peer_notes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>

#include "analysis/mate/played_line.hpp"
#include "base/gzip.hpp"
#include "base/json.hpp"

namespace kifu {
namespace {

std::vector<PeerNote> shogihome_notes(const Assessment& assessment, const Standing& standing, std::string_view engine) {
  const Continuation& best = assessment.continuations.front();
  std::vector<PeerNote> notes;
  const auto add = [&notes](std::string_view key, const auto& value) {
    notes.push_back({.values = {fmt::format("#{}={}", key, value)}});
  };
  if (const std::int64_t mate = best.mate.value_or(0); mate != 0) {
    add("詰み", fmt::format("{}勝ち:{}手", mate > 0 ? "先手" : "後手", std::abs(mate)));
  } else if (best.value.centipawns) {
    add("評価値", std::llround(*best.value.centipawns));
  }
  const auto line = shogi::in_ki2(standing.position, standing.legal_moves_of(best.line), standing.last_square);
  if (!line.empty()) add("読み筋", fmt::format("{}", fmt::join(line, "")));
  if (assessment.depth > 0) add("深さ", assessment.depth);
  if (assessment.nodes > 0) add("ノード数", assessment.nodes);
  if (standing.moves_played == 0) add("エンジン", trim(engine.substr(0, engine.find_first_of("\r\n"))));
  return notes;
}

std::string label_of_play(const std::string& play, go::Size size) {
  const std::optional<go::Point> point = go::point_from_sgf(play);
  return point ? to_label(*point, size) : play;
}

/// KaTrain needs each of these members, so those that we do not keep have neutral values.
std::string katrain_json(const Assessment& assessment, go::Size size) {
  return json_of([&](JsonWriter& json) {
    const auto add_value = [&](const Evaluation& value) {
      json.member("winrate", value.win_per_cent.value_or(50) / 100).member("scoreLead", value.lead.value_or(0));
      json.member("visits", std::max(assessment.nodes, std::uint64_t{1}));
    };
    json.open_object().open_object("root");
    add_value(assessment.continuations.front().value);
    json.close_object().open_object("moves");
    int order = 0;
    for (const Continuation& candidate : assessment.continuations) {
      if (candidate.line.empty()) continue;
      const std::string move = label_of_play(candidate.line.front(), size);
      json.open_object(move).member("move", move).member("order", order++).member("prior", 0);
      add_value(candidate.value);
      json.open_array("pv");
      for (const std::string& play : candidate.line) json.value(label_of_play(play, size));
      json.close_array().close_object();
    }
    json.close_object().member("completed", true).close_object();
  });
}

std::vector<PeerNote> sabaki_and_katrain_notes(const Assessment& assessment, go::Size size) {
  const Evaluation& value = assessment.continuations.front().value;
  std::vector<PeerNote> notes;
  if (value.win_per_cent) notes.push_back({"SBKV", {fmt::format("{:.2f}", *value.win_per_cent)}});
  if (value.lead) notes.push_back({"SBKS", {fmt::format("{:.2f}", *value.lead)}});
  // Ownership and policy come first, and may be empty.
  static const std::string nothing = gzipped_base64("");
  if (value.win_per_cent && value.lead)
    notes.push_back({"KT", {nothing, nothing, gzipped_base64(katrain_json(assessment, size))}});
  return notes;
}

}  // namespace

void add_to_node(Record& record, NodeId node, const PeerNote& note) {
  const PropertyKind kind = note.key.empty() ? PropertyKind::comment : PropertyKind::field;
  for (const std::string& value : note.values)
    record.add({node, kind, &value != note.values.data(), note.key, record.keep(value)});
}

std::vector<PeerNote> notes_on_position(const Assessment& assessment, const Standing& standing,
                                        std::string_view engine) {
  if (assessment.continuations.empty()) return {};
  return standing.board != nullptr ? sabaki_and_katrain_notes(assessment, standing.board->size())
                                   : shogihome_notes(assessment, standing, engine);
}

PeerNote mark_of(const JudgedMove& move, GameKind game) {
  if (game == GameKind::go) {
    if (move.grade == MoveClass::inaccuracy) return {"DO", {""}};
    return {"BM", {move.grade == MoveClass::blunder ? "2" : "1"}};
  }
  // ShogiHome gives these words from the same losses as our classes, and has one more.
  constexpr std::array<const char*, 4> words{"", "【緩手】", "【疑問手】", "【悪手】"};
  return {.values = {move.loss >= 50 ? "【大悪手】" : words.at(static_cast<std::size_t>(move.grade))}};
}

}  // namespace kifu
