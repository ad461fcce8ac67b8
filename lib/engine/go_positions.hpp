#pragma once

#include <vector>

#include "base/json.hpp"
#include "record/replay.hpp"

namespace kifu::engine {

/// The positions of a main line, as KataGo is told of them.
class GoPositions {
 public:
  /// Throws `EngineFailure` for a board, a komi or a start that KataGo cannot take.
  explicit GoPositions(const Replay& replay);

  /// False if the line has no such position, or a setup has left stones without a liberty.
  bool has(int moves_played) const;
  /// Adds the members of a query that describe the position and the rules.
  void describe(int moves_played, JsonWriter& query) const;

  go::Board board(int moves_played) const;
  Color to_move(int moves_played) const { return stages_.at(static_cast<std::size_t>(moves_played)).to_move; }
  go::Suicide suicide() const { return suicide_; }

 private:
  /// Stones from which legal moves go on. A setup and a foul each make a new one.
  struct Origin {
    std::size_t stage = 0;
    std::vector<go::Move> stones;
    /// With the points for a handicap, and for the prisoners so far.
    double komi = 0;
    bool is_fit = true;
  };
  struct Stage {
    std::size_t origin = 0;
    Color to_move = Color::black;
    /// The move that follows.
    go::Move move{};
  };

  void walk(const Replay& replay, double komi);
  void add_origin(go::Board& board, double komi);
  void describe_rules(JsonWriter& query) const;

  const go::Game& game_;
  go::Suicide suicide_;
  std::vector<Origin> origins_;
  std::vector<Stage> stages_;
};

}  // namespace kifu::engine
