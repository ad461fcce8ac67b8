#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/summary.hpp"
#include "base/location.hpp"

namespace kifu::testing {

using Strings = std::vector<std::string>;

/// A copy of what one game came to, in forms that are easy to compare.
struct ReadGame {
  std::string format;
  std::string encoding;
  std::string black;
  std::string white;
  std::string black_rank;
  std::string event;
  std::string date;
  std::optional<double> komi;
  /// `black resignation`, `white score 2.5`, ` suspended`.
  std::string result;
  Summary summary;
  /// The main line: USI for legal shogi moves, `Bpd` for Go.
  Strings line;
  /// Each node but the root, as `parent:move`.
  Strings tree;
  /// `node:kind-or-key=value`
  Strings properties;
  /// Milliseconds for each shogi node but the root.
  std::vector<int> times;
  std::vector<Finding> findings;
  std::vector<Location> places;
  Strings hints;
  /// The findings as the text format shows them, without hints.
  std::string report;

  /// `rule`, or `rule@move` where there is one.
  Strings found() const;
  bool has(std::string_view rule) const;
};

struct ReadOptions {
  std::string name = "input";
  bool is_strict = false;
  std::optional<Encoding> encoding;
  /// Random games make no sense, however legal they are.
  bool ignores_suspects = false;
};

std::vector<ReadGame> read_all(std::string_view bytes, const ReadOptions& options = {});
/// Throws unless there is exactly one game.
ReadGame read_one(std::string_view bytes, const ReadOptions& options = {});
/// The findings of one game, joined by spaces.
std::string found_in(std::string_view bytes);
/// The message of the only finding.
std::string message_for(std::string_view bytes);

/// Expects the dialect to give the same game as the clean text, with no finding but `nonstandard`, which the clean text
/// does not draw.
void expect_tolerated(std::string_view dialect, std::string_view clean);

/// A KIF diagram of an SFEN board, without hands.
std::string diagram_of(std::string_view board);

}  // namespace kifu::testing
