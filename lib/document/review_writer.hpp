#pragma once

#include <string>

#include "analysis/review/annotating.hpp"
#include "analysis/review/standing.hpp"
#include "document/game_writer.hpp"

namespace kifu {

/// SGF for Go. For shogi it is KIF, which stays in UTF-8 if the name of the input says so.
const Target& target_for_review(const RawGame& raw, Targets targets);

/// One thread's means to write reviewed copies and problems.
class ReviewWriter {
 public:
  /// The settings are those of the input.
  ReviewWriter(const Target& target, Formats formats, const ReadSettings& settings);

  /// The input with that review in the place of any earlier one. `earlier` is our last copy of the game, or empty. What
  /// a user has added to it is kept, or else there is a refusal.
  Conversion copy(const RawGame& input, std::string_view earlier, const GameReview& review, const Reviewer& reviewer);

  /// It is refused unless it reads back with no finding.
  Conversion problem(const RawGame& input, const JudgedMove& mistake, const Standing& standing, Language language);

  /// The game lasts until the next call of this or of `copy`.
  LoadedGame read_input(const RawGame& input) { return input_reader_.read(input); }
  /// Reads what has been written. The game lasts until the next call of any function.
  LoadedGame read(std::string_view bytes, const GameReader::Revision& revise = {});

 private:
  /// A record as we write it, without our review.
  struct Bare {
    Conversion conversion;
    Contents contents;
    std::string digest;
  };

  Bare bare(const LoadedGame& stripped);
  Conversion annotated(const std::string& bare_bytes, ReviewToStore annotation);

  GameWriter writer_;
  RawGame written_;
  GameReader input_reader_;
  GameReader reader_;
  GameReader second_reader_;
};

}  // namespace kifu
