#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "analysis/columns/column.hpp"
#include "analysis/contents/contents.hpp"
#include "base/encoding.hpp"
#include "base/encoding_guess.hpp"
#include "base/location.hpp"
#include "document/raw_game.hpp"
#include "document/read_settings.hpp"
#include "record/replay.hpp"
#include "record/reshaping.hpp"

namespace kifu {

/// An offset of a game's text whose place in the file is known.
struct Landmark {
  std::size_t offset = 0;
  Location location;
};

/// A game that has been decoded, read and checked. It lasts until its reader takes the next.
struct LoadedGame {
  const RawGame& raw;
  /// What the spans of the record and the findings refer to.
  std::string_view text;
  const Record& record;
  /// Those to show: their rules are on, and no comment allows them. In the order of the text.
  std::span<const Finding> findings;
  /// Those, and then the hidden ones.
  std::span<const Finding> all_findings;
  const Replay& replay;
  const ReadSettings& settings;
  /// False if the game is not whole, or the settings found it not worth replaying.
  bool is_replayed;
  /// In rising order. The branches of one text have them, so that each need not count its lines from the start.
  std::span<const Landmark> landmarks;

  GameRow row(std::span<const std::string> players = {}, std::optional<Language> language = {}) const {
    return {raw.path, raw.index, record, raw.format, replay, findings, players, language};
  }
  /// For a game that has been read whole.
  Contents contents(const TranscriptOptions& options) const { return {replay, all_findings, options}; }
  /// False for text that only may be a record, and of which no move could be read. It may be anything, and private.
  bool is_record() const;
};

/// What the copies of a whole game's branches share, so that each costs only as much as it holds.
struct BranchSource {
  explicit BranchSource(const LoadedGame& whole);

  const LoadedGame& game;
  BranchCopier copier;
  /// Those about the text, which hold for every branch.
  std::vector<Finding> findings;
  std::vector<Landmark> landmarks;
};

/// One thread's means to take a game from bytes to findings. It reuses its memory from game to game.
class GameReader {
 public:
  explicit GameReader(ReadSettings settings = {}) : settings_{std::move(settings)} {}

  void use(const ReadSettings& settings) { settings_ = settings; }
  /// Changes a record that has been read whole, before it is replayed and checked. It also gets the decoded text.
  using Revision = std::function<void(Record&, std::string_view)>;
  LoadedGame read(const RawGame& raw, const Revision& revise = {});
  /// The same for one branch of a whole game, or with the root all of it. It lasts no longer than that game.
  LoadedGame copy(const LoadedGame& game, NodeId branch, const Revision& revise = {});
  /// For one of many branches. It lasts no longer than the source.
  LoadedGame copy(BranchSource& source, NodeId branch, const Revision& revise = {});

 private:
  EncodingGuess choose_encoding(std::string_view bytes, const Declaration& declaration, bool has_bom);
  void decode(const RawGame& raw);
  void offer_true_label(const Format& format);
  void check_declaration(std::string_view label, const EncodingGuess& guess, bool has_bom);
  void read_record(const RawGame& raw, const Revision& revise);
  std::size_t hide_unwanted_findings();

  template <std::size_t Count, typename... Args>
  void abandon(const Message<Count>& message, const Args&... args);

  ReadSettings settings_;
  Findings findings_;
  std::string decoded_;
  std::string_view text_;
  Record record_;
  Replay replay_;
  bool is_replayed_ = false;
};

}  // namespace kifu
