#pragma once

#include <fmt/format.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "record/losses.hpp"
#include "record/replay.hpp"
#include "record/resolved_game.hpp"

namespace kifu {

/// Why a game is left out of a run that is otherwise well, as a filter would leave it out.
enum class Skip : std::uint8_t { invalid, no_result, does_not_fit, too_short, has_no_figure };

constexpr Words words_for(Skip skip) {
  constexpr std::array<Words, 5> words{Words{"left out as invalid", "不正なため除外"},
                                       {"left out for lack of a result", "勝敗がないため除外"},
                                       {"left out as unfit for this format", "この形式にできないため除外"},
                                       {"left out as too short", "手数が足りないため除外"},
                                       {"left out as shogi, which takes --move in the place of --figure",
                                        "将棋のため除外（--figure ではなく --move を使います）"}};
  return words.at(static_cast<std::size_t>(skip));
}

/// One record of training data.
struct WrittenSample {
  /// A hash of its position.
  std::uint64_t position;
  bool has_evaluation;
};

/// What a writer works with. It appends UTF-8, or the bytes of a binary format, to `out`, and counts what it has to
/// leave out.
struct Writing {
  const Record& record;
  const Replay& replay;
  /// Only for shogi, and not for an export.
  const shogi::ResolvedGame& resolved;
  const WriteOptions& options;
  std::string& out;
  Losses& losses;
  /// Why the game cannot be written at all.
  Phrase& refusal;
  std::optional<Skip>& skipped;
  /// From the tagger: a name, or none, for each node of a Go game. They replace the names of an earlier run.
  std::span<const std::string> shape_names;
  /// Training data lists its records here. They all have one length.
  std::vector<WrittenSample>& samples;

  /// Always false, for `return writing.refuse(…)`.
  bool refuse(Phrase reason) const {
    refusal = std::move(reason);
    return false;
  }
  bool skip(Skip reason) const {
    skipped = reason;
    return false;
  }
  /// For a move that the notation has no way to write.
  bool refuse_move(const shogi::Entry& entry) const {
    return refuse(
        say({"move {} is faulty in a way that this format cannot write", "{}手目は、この形式では書けない不正な手です"},
            entry.number));
  }
};

/// A format to write. Its name is also its extension.
struct Target {
  std::string_view name;
  /// Nothing if it takes both.
  std::optional<GameKind> game;
  bool (*write)(const Writing& writing);
  /// What stands between two games; nothing if a file holds only one.
  std::optional<std::string_view> separator;
  Encoding encoding = Encoding::utf8;
  enum class Holds : std::uint8_t { tree, main_line, position, picture, training_data } holds = Holds::tree;
  /// What other programs read it in.
  enum class Charsets : std::uint8_t { any, japanese, only_utf8 } charsets = Charsets::any;
  /// The line with which a game may start, and which a file of several games may have only at its top.
  std::string (*declaration)(const Encoding& encoding) = nullptr;

  /// It is no record, so it is never read back, and what it leaves out is no loss.
  bool is_export() const { return holds >= Holds::picture; }
};

using Targets = std::span<const Target>;

/// Sets the encoding, which is the target's unless one is asked for. Throws `std::invalid_argument` for an option that
/// the target does not take.
void fit_to_target(WriteOptions& options, const Target& target, const std::optional<Encoding>& asked);

inline const Target* target_named(Targets targets, std::string_view name) {
  const auto found = std::ranges::find(targets, name, &Target::name);
  return found == targets.end() ? nullptr : &*found;
}

}  // namespace kifu
