#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/columns/condition.hpp"
#include "analysis/filters/chosen_players.hpp"
#include "analysis/filters/folded_name.hpp"
#include "record/record.hpp"

namespace kifu {

/// Chooses games by their headers and length. A game must meet every condition, and any one value of a list.
/// One that does not state a fact does not meet a condition on it.
struct GameFilter {
  std::optional<GameKind> game;
  /// As `folded_name` gives them.
  std::vector<std::string> players;
  std::optional<Date> since;
  std::optional<Date> until;
  std::vector<Winner> winners;
  std::vector<Ending> endings;
  std::optional<int> min_moves;
  std::optional<int> max_moves;
  std::vector<Condition> conditions;
  /// The same players as the user wrote them.
  std::vector<std::string> player_names;

  void add_player(const std::string& name);
  bool accepts_all() const {
    return !game && players.empty() && !since && !until && winners.empty() && endings.empty() && !min_moves &&
           !max_moves && conditions.empty();
  }
  /// A tree of several games is accepted if one of them is.
  bool accepts(const GameRow& row) const;
  /// By the headers and moves of its main line alone.
  bool accepts_main_game(GameRow row) const;
  /// Whether an illegal move can change the answer.
  bool needs_replay() const;
  /// Without the conditions that make it so.
  GameFilter apart_from_replay() const;
  /// Throws `std::invalid_argument` if a condition needs a player and there is none.
  void check() const;
};

}  // namespace kifu
