#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "board/shogi/position.hpp"
#include "record/assessment.hpp"

/// What a USI engine writes. None of it is trusted.
namespace kifu::engine {

/// The score of a won position, as records have it.
inline constexpr int winning_score = 30'000;

/// An `option` line.
struct UsiOption {
  std::string name;
  std::string type;
  std::optional<std::int64_t> least;
  std::optional<std::int64_t> most;
};

std::optional<std::int64_t> usi_integer(std::string_view word);
std::optional<UsiOption> parse_usi_option(std::string_view line);
std::optional<shogi::Move> legal_usi_move(const shogi::Position& position, std::string_view word);

/// Gathers the lines of one search.
class UsiAnswer {
 public:
  /// True for `bestmove`, which is the last.
  bool read(std::string_view line);

  std::uint64_t nodes() const { return nodes_; }
  const std::string& best_move() const { return best_move_; }
  /// Nothing if the best move is not legal, and no continuation if the engine gave no score.
  std::optional<Assessment> assessment(const shogi::Position& position, int candidates) const;

 private:
  enum class Bound : std::uint8_t { exact, lower, upper };

  /// From the mover's side.
  struct Score {
    int centipawns = 0;
    /// In plies, without a sign.
    std::optional<int> mate;
    Bound bound = Bound::exact;
    std::string moves;
  };
  struct Candidate {
    std::optional<Score> exact;
    /// Only if it came after the exact one.
    std::optional<Score> bounded;

    Score settled() const;
  };

  void read_info(std::string_view rest);
  static std::optional<Score> score_of(std::string_view unit, std::string_view amount);
  static Continuation continuation_of(const Score& score, shogi::Position position);

  /// By their rank.
  std::map<int, Candidate> candidates_;
  std::string best_move_;
  std::uint64_t nodes_ = 0;
  int depth_ = 0;
};

}  // namespace kifu::engine
