#pragma once

#include <functional>
#include <string>

#include "analysis/filters/game_filter.hpp"
#include "document/game_writer.hpp"
#include "run/pipeline/run.hpp"
#include "run/writing/destination.hpp"

/// The run of a tool that makes something of each game and stores it: kifu-convert and kifu-tag.
namespace kifu {

struct WritingOptions {
  DestinationOptions destination;
  GameFilter filter;
  /// Records of the other game are skipped and counted.
  std::optional<GameKind> only_game;
  bool skips_invalid = false;
  bool is_unique = false;
  /// Then a repeated game is left out even if it has comments or headers of its own, which the output would not hold.
  bool is_training_data = false;
  bool has_unique_positions = false;
  /// One record for each group of copies.
  bool merges = false;
  /// A known game of an archive stays as it is if anything of its copies would be dropped.
  bool is_strict = false;
  /// One record for each branch at the root.
  bool splits_variations = false;
  bool orients = false;
  /// A warning for each file that loses something, and not one for all.
  bool lists_dropped = false;
};

struct Rendering {
  /// `converted`
  Words done;
  /// Called on any thread, for a game that has been read whole.
  std::function<Conversion(const LoadedGame&, bool replaces_its_file)> render;
  /// If set, what to write after the last game.
  std::function<std::string()> closing_text;
};

/// Renders games in parallel, drops the repeats, stores the rest in input order, and returns the exit status.
int write_games(const RunRequest& request, WritingOptions options, const Rendering& rendering);

}  // namespace kifu
