#pragma once

#include <tbb/enumerable_thread_specific.h>

#include <functional>
#include <string>

#include "batch/destination.hpp"
#include "convert/converter.hpp"
#include "summary/game_filter.hpp"
#include "tool.hpp"

/// The run of a tool that makes something of each game and stores it: kifu-convert and kifu-tag.
namespace kifu::tools {

struct WritingOptions {
  DestinationOptions destination;
  GameFilter filter;
  /// Records of the other game are skipped and counted.
  std::optional<GameKind> only_game;
  bool skips_invalid = false;
  bool is_unique = false;
};

/// `-o`, `-d` and `--force`.
void add_destination_options(std::vector<Option>& options, DestinationOptions& destination);

struct Work {
  /// `Converted`
  std::string verb;
  /// Called on any thread, for a game that has been read whole.
  std::function<Conversion(const JudgedGame&, bool replaces_its_file)> render;
  /// If set, what to write after the last game.
  std::function<std::string()> closing_text;
};

/// Renders games in parallel, weeds and stores them in input order, and returns the exit status.
int write_games(Tool& tool, WritingOptions options, const Work& work);

}  // namespace kifu::tools
