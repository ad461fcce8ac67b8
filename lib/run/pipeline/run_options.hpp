#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "document/read_settings.hpp"
#include "record/format.hpp"
#include "record/writing.hpp"
#include "run/pipeline/chosen_games.hpp"
#include "system/input_selection.hpp"

namespace kifu {

struct RunOptions {
  Formats formats;
  InputSelection inputs;
  const Format* format = nullptr;
  ReadSettings settings;
  /// If set, it replaces `settings` file by file. Called on any thread.
  std::function<ReadSettings(const std::string& path)> settings_for;
  /// 0 for all cores.
  int threads = 0;
  bool shows_progress = false;
  Targets targets;
  /// For messages to people.
  Language language = Language::english;
  /// Null if every game is taken.
  std::shared_ptr<const ChosenGames> chosen;
  /// If set, it is asked about every game too, on any thread.
  std::function<bool(const RawGame&)> is_left_out;
  /// Set where each game may take long. Games are then dealt out one by one, and the progress bar shows this count.
  std::shared_ptr<std::atomic<std::uint64_t>> nodes_searched;

  std::atomic<std::uint64_t>* expect_searches() {
    return (nodes_searched = std::make_shared<std::atomic<std::uint64_t>>()).get();
  }
};

/// Selects the files that have the extension of one of the formats, and no paths yet.
InputSelection records_of(Formats formats, std::optional<Encoding> encoding = {});

}  // namespace kifu
