#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/filters/game_filter.hpp"
#include "base/failure.hpp"
#include "render/style.hpp"
#include "run/pipeline/pipeline.hpp"

/// What the jobs of all tools share.
namespace kifu {

inline constexpr int exit_success = 0;
inline constexpr int exit_findings = 1;
inline constexpr int exit_trouble = 2;

enum class ColorChoice : std::uint8_t { automatic, always, never };

/// The options that every tool has.
struct RunRequest {
  /// For messages.
  std::string tool;
  RunOptions options;
  std::vector<std::string> file_lists;
  std::vector<std::string> game_lists;
  bool lists_use_nul = false;
  bool is_quiet = false;
  ColorChoice color = ColorChoice::automatic;
  std::optional<Language> language;
};

/// One pass over the inputs, with its summary and exit status.
class Run {
 public:
  /// Throws `UsageError` if there is nothing to read, or the filter makes no sense. The tool applies the filter. The
  /// run names each game that it may have left out only because of an illegal move.
  explicit Run(RunRequest request, GameFilter filter = {});

  RunOptions& options() { return request_.options; }
  const RunOptions& options() const { return request_.options; }
  Style style_of(Stream stream) const;
  /// That of `--lang`.
  std::optional<Language> chosen_language() const { return request_.language; }
  /// Output for people follows the locale, and output for programs does not.
  Language language_of_output(bool is_for_people) const {
    return is_for_people ? options().language : request_.language.value_or(Language::english);
  }

  /// Throws `UsageError` if no game was chosen because `--player` gave only a part of a name.
  Totals map_games(Mapping mapping) const;
  /// The same, but each game of a tree of several comes by itself.
  Totals map_each_game_of_trees(Mapping mapping) const;
  /// On any thread, for games in which the tool has stopped at an illegal move.
  void count_halts(std::uint64_t games = 1) const { halted_ += games; }
  /// The same for the games under other paths, but for those that the run itself takes.
  Totals map_others(const std::vector<std::string>& paths, const Mapping& mapping) const;
  /// The options for another pass, over every game of these paths.
  RunOptions options_for_all_of(std::vector<std::string> paths) const;
  const std::string& tool() const { return request_.tool; }
  bool is_quiet() const { return request_.is_quiet; }
  /// Whether some file gives only some of its games.
  bool takes_parts_of_files() const { return options().chosen && options().chosen->takes_parts_of_files(); }
  /// After the pass: whether a game or a member that was named has not turned up.
  bool lacks_games() const { return options().chosen && !options().chosen->missing(options().inputs).empty(); }
  /// The same, and names them on standard error.
  bool name_missing_games() const;
  /// Throws if the folders held nothing to read.
  void expect_records(const Totals& totals) const;
  /// Writes the summary unless told to be quiet, and returns the exit status.
  int finish(const Totals& totals, Phrase summary, bool has_failed) const;
  /// The same for a tool that fails only for what it could not read.
  int finish_reading(const Totals& totals, Phrase summary) const;

 private:
  void read_lists();
  /// Then a player may well be in another part.
  bool reads_only_a_part() const;

  RunRequest request_;
  GameFilter filter_;
  mutable PlayerSearch players_;
  mutable std::atomic<std::uint64_t> halted_ = 0;
};

/// A line for standard error about an exception that ends one step, or the whole run.
std::string trouble_line(std::string_view tool, const std::exception& error, Language language);

}  // namespace kifu
