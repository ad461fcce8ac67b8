#pragma once

#include <tbb/enumerable_thread_specific.h>

#include <optional>
#include <string>
#include <vector>

#include "run/writing/writing_run.hpp"

namespace kifu {

/// What has become of one game on its way to being written.
struct Outcome {
  enum class Kind : std::uint8_t { rendered, failed, skipped, unselected, other_game, accepted };

  Kind kind = Kind::failed;
  Source source;
  /// `path:line:column` of the game's start.
  std::string place;
  std::string messages;
  Conversion conversion;
  /// Equal for duplicates; empty if the game can have none.
  std::string duplicate_key;
  std::optional<Contents> contents;
  /// How the note on a later duplicate names it.
  std::string name;
  /// It is a later branch of the game before it.
  bool is_later_branch = false;
  /// `--orient` has left it as it lay, since its text names points.
  bool is_unturned = false;
};

/// The part of a writing run that any thread can do.
class OutcomeMaker {
 public:
  OutcomeMaker(const WritingOptions& options, const Rendering& rendering, const Destination& destination, Style style)
      : options_{options}, rendering_{rendering}, destination_{destination}, style_{style} {}

  /// Applies the filters, and says what is wrong with the game. One that is `accepted` is still to be rendered.
  Outcome screen(const LoadedGame& game) const;
  /// Screens and renders a game, or each of its branches. A merged one has been screened copy by copy.
  std::vector<Outcome> outcomes_of(const LoadedGame& game, bool is_merged = false);

  const Strip& stripped() const { return options_.destination.stripped; }
  const Style& style() const { return style_; }

 private:
  void render(const LoadedGame& game, Outcome& outcome) const;

  const WritingOptions& options_;
  const Rendering& rendering_;
  const Destination& destination_;
  Style style_;
  tbb::enumerable_thread_specific<GameReader> readers_;
};

/// `path:line:column`
std::string place_of(const RawGame& raw);
Source source_of(const RawGame& raw);

}  // namespace kifu
