#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "api/position_state.hpp"
#include "document/game_reader.hpp"
#include "kifu/game.hpp"
#include "record/headers/evaluations.hpp"
#include "record/headers/move_times.hpp"
#include "record/nodes.hpp"
#include "record/plays.hpp"

namespace kifu::detail {

/// A game's bytes and what was read from them. Each part is worked out once, when it is first asked for.
class ParsedGame {
 public:
  /// `lost` is what an earlier form of the game held, and these bytes do not.
  ParsedGame(const RawGame& raw, std::optional<Encoding> encoding, const Losses& lost = {},
             std::vector<std::string> players = {});

  const LoadedGame& loaded() const;
  const Record& record() const { return loaded().record; }
  const RawGame& raw() const { return raw_; }
  const std::optional<Encoding>& encoding() const { return encoding_; }
  const Losses& lost() const { return lost_; }
  /// Those whom the reader was asked for.
  const std::vector<std::string>& players() const { return players_; }
  const Play& play_at(NodeId node) const;
  /// With those of the nodes that users do not see.
  const std::vector<const Property*>& properties_at(NodeId node) const;
  const Evaluations& evaluations() const;
  const MoveTimes& times() const;
  const GamePositions& positions() const;

 private:
  void work_out_notes() const;

  std::string bytes_;
  RawGame raw_;
  std::optional<Encoding> encoding_;
  Losses lost_;
  std::vector<std::string> players_;
  mutable std::once_flag is_loaded_;
  mutable std::unique_ptr<GameReader> reader_;
  mutable std::optional<LoadedGame> loaded_;
  mutable std::once_flag has_plays_;
  mutable std::vector<Play> plays_;
  mutable std::once_flag has_notes_;
  mutable std::vector<std::vector<const Property*>> properties_;
  mutable std::optional<Evaluations> evaluations_;
  mutable std::optional<MoveTimes> times_;
  mutable std::once_flag has_positions_;
  mutable std::optional<GamePositions> positions_;
};

/// The way between the public types and what they hide.
struct Access {
  using Parsed = std::shared_ptr<const ParsedGame>;

  static Game game(Parsed parsed) { return Game{std::move(parsed)}; }
  static const Parsed& parsed(const Game& game) { return game.parsed_; }
  static Node node(Parsed parsed, NodeId id) { return {std::move(parsed), id}; }
  static const Parsed& parsed(const Node& node) { return node.game_; }
  static NodeId id(const Node& node) { return node.id_; }
  static Position position(std::shared_ptr<const PositionState> state) { return Position{std::move(state)}; }
  static const PositionState& state(const Position& position) { return *position.state_; }
};

constexpr Side side_of(Color color) { return static_cast<Side>(color); }
constexpr Color color_for(Side side) { return static_cast<Color>(side); }

}  // namespace kifu::detail
