#include "analysis/review/review_notes.hpp"

#include <fmt/format.h>

#include "analysis/review/foreign_lines.hpp"
#include "base/hash.hpp"
#include "base/scanner.hpp"
#include "board/shogi/sfen.hpp"
#include "record/headers/opinions.hpp"
#include "record/legal_line.hpp"

namespace kifu {
namespace {

using PropertyList = std::vector<const Property*>;

/// The properties of the main line, by the number of moves played. Those of a move count as after it.
std::vector<PropertyList> properties_by_position(const Replay& game) {
  const Nodes nodes{game.record()};
  std::vector<std::size_t> position_of(nodes.size(), npos);
  std::size_t moves = 0;
  for (const NodeId id : main_line(nodes)) {
    if (id == game.first_unplayed()) break;
    moves += nodes[id].is_move() ? 1U : 0U;
    position_of[id] = moves;
  }
  std::vector<PropertyList> lists(moves + 1);
  for (const Property& property : game.record().properties()) {
    if (property.node < nodes.size() && position_of[property.node] != npos)
      lists[position_of[property.node]].push_back(&property);
  }
  return lists;
}

std::optional<AssessedGame> own_assessments(const Replay& game, const std::vector<PropertyList>& properties) {
  const std::optional<ReviewNote> root = root_note_of(game.record());
  if (!root || root->engine.empty() || root->game != digest_of_conditions(game)) return std::nullopt;
  AssessedGame assessed{.reviewer = {root->engine, root->mean_nodes}};
  bool is_whole = true;
  for_each_standing(game, [&](const Standing& standing) {
    for (const Property* property : properties[standing.moves_played]) {
      std::optional<ReviewNote> note = review_note_in(*property);
      if (!note || !note->assessment) continue;
      for (Continuation& candidate : note->assessment->continuations)
        candidate.line = standing.legal_part_of(candidate.line);
      assessed.assessments.push_back(std::move(*note->assessment));
    }
    is_whole = is_whole && assessed.assessments.size() == standing.moves_played + 1;
  });
  return is_whole ? std::optional{std::move(assessed)} : std::nullopt;
}

std::string_view text_after(std::string_view text, std::string_view key) {
  const std::size_t at = text.find(key);
  return at == npos ? "" : text.substr(at + key.size());
}

/// What other programs say of one position.
class ForeignAssessment {
 public:
  explicit ForeignAssessment(const Standing& standing) : standing_{standing} {}

  /// For each property of the nodes that show the position.
  void add(const Property& property) {
    const std::optional<Opinion> opinion = opinion_at(standing_.record, property);
    if (opinion && opinion->is_analysis) fill_gaps(property.key == "C" ? rounded_ : exact_, opinion->value);
    if (standing_.board != nullptr) {
      if (candidates_.empty()) candidates_ = go_candidates_in(property, standing_);
    } else if (property.kind == PropertyKind::comment) {
      add_shogi_comment(property.value);
    }
  }

  /// For each property of the move that was played from it.
  void add_from_next_move(const Property& property) {
    const std::optional<Opinion> opinion = opinion_at(standing_.record, property);
    if (opinion && !opinion->is_analysis) players_own_ = opinion->value;
    if (standing_.board == nullptr && property.value.starts_with("#推奨手[") && candidates_.empty())
      candidates_.push_back({.line = shogi_line_in(text_after(property.value, "]"), standing_)});
  }

  /// One analyst's values can be compared from move to move, so they come before the players' own.
  Assessment finish() {
    for (const Evaluation& other : {rounded_, players_own_}) fill_gaps(exact_, other);
    if (!exact_.as_number() && !exact_.lead) return {};
    if (candidates_.empty()) candidates_.push_back({.line = shogi_line_in(expected_, standing_)});
    candidates_.front().value = exact_;
    return {.continuations = std::move(candidates_)};
  }

 private:
  void add_shogi_comment(std::string_view comment) {
    Scanner scanner{comment};
    if (scanner.eat("#読み筋=")) {
      if (candidates_.empty()) candidates_.push_back({.line = shogi_line_in(scanner.rest(), standing_)});
    } else if (scanner.eat_any({"*解析", "#解析", "* Engine ", " Engine "})) {
      // A line to each candidate. Those of a second analysis start at 1 again, and are left out.
      const int rank = Scanner{trim_start(text_after(comment, "候補"))}.number().value_or(1);
      if (rank != std::ssize(candidates_) + 1) return;
      candidates_.push_back({.value = {.centipawns = shogi::score_after(comment, "評価値 ")},
                             .line = shogi_line_in(text_after(comment, "読み筋"), standing_)});
    } else if (scanner.eat("*読み筋=") || (scanner.eat("* ") && whole_decimal(scanner.word()))) {
      expected_ = scanner.rest();
    }
  }

  const Standing& standing_;
  Evaluation exact_;
  /// In comments for people.
  Evaluation rounded_;
  Evaluation players_own_;
  std::vector<Continuation> candidates_;
  /// What the program that has just moved thought would follow.
  std::string_view expected_;
};

}  // namespace

AssessedGame assessments_in(const Replay& game) {
  if (!game.has_played()) return {};
  const std::vector<PropertyList> properties = properties_by_position(game);
  if (std::optional<AssessedGame> own = own_assessments(game, properties)) return std::move(*own);
  AssessedGame assessed;
  for_each_standing(game, [&](const Standing& standing) {
    ForeignAssessment assessment{standing};
    for (const Property* property : properties[standing.moves_played]) assessment.add(*property);
    if (standing.next != no_node) {
      for (const Property* property : properties[standing.moves_played + 1]) assessment.add_from_next_move(*property);
    }
    assessed.assessments.push_back(assessment.finish());
  });
  return assessed;
}

std::optional<ReviewNote> root_note_of(const Record& record) {
  for (const Property& property : record.properties()) {
    if (property.node != root_node) continue;
    if (std::optional<ReviewNote> note = review_note_in(property); note && !note->game.empty()) return note;
  }
  return std::nullopt;
}

std::string digest_of_moves(const Replay& game) {
  if (!game.has_played()) return "";
  std::uint64_t digest = 0;
  const auto add = [&digest](const std::string& text) { digest = hash_of(fmt::format("{:016x} {}", digest, text)); };
  for_each_standing(game, [&add](const Standing& standing) {
    add(standing.board != nullptr ? standing.board->rows() : to_sfen(standing.position));
    if (standing.board != nullptr && standing.next != no_node) add(standing.to_move == Color::black ? "B" : "W");
  });
  return fmt::format("{:016x}", digest);
}

std::string digest_of_conditions(const Replay& game) {
  const Record& record = game.record();
  if (record.game != GameKind::go) return digest_of_moves(game);
  const std::string komi = record.info.komi ? fmt::format("{}", *record.info.komi) : "";
  return fmt::format("{:016x}", hash_of(fmt::format("{} {} {}", digest_of_moves(game), komi, record.go.rules.name)));
}

}  // namespace kifu
