#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "document/checked_game.hpp"
#include "document/game_reader.hpp"
#include "record/writing.hpp"
#include "render/report/print_sheet.hpp"
#include "render/report/review_sheet.hpp"

namespace kifu {

enum class ReportFormat : std::uint8_t { html, markdown, print };

struct ReportOptions {
  ReportFormat format = ReportFormat::html;
  Language language = Language::english;
  /// Empty for the usual one.
  std::string title;
  bool shows_openings = false;
  bool shows_count = false;
  /// Those of `--player`, as written. The index sums up their games.
  std::vector<std::string> players;
  /// Advice for a reader with other means than the command line.
  std::map<const Rule*, Words> advice;
  Words how_to_fix{"kifu-lint --fix repairs this", "kifu-lint --fix で修正できます"};
};

/// What a page shows beside a finding.
struct Illustration {
  std::string svg;
  /// The source lines before and after its own, safe to print.
  std::string line_before;
  std::string line_after;
  /// The step of the replay that it belongs to; empty for none.
  std::string step;
  /// The first step of the line that it suggests.
  std::string line_step;
};

/// How often a player made each shape, the commonest first.
using ShapeProfile = std::vector<std::pair<std::string_view, int>>;

/// All that a report needs of one game, made while its record is at hand. Texts are not escaped yet.
struct GameSheet {
  CheckedGame checked;
  bool is_readable = true;
  std::string black;
  std::string white;
  std::string date;
  std::string event;
  std::string result;
  Winner winner = Winner::unknown;
  /// The side of the player of `--player`, if exactly one is.
  std::optional<Color> own_side;

  // The rest is only for a game that may get a page.
  /// The record's own title, and what it says about itself.
  std::string caption;
  std::string introduction;
  std::vector<std::pair<std::string, std::string>> headers;
  /// For `piece-count`: the name, then board, hands, box, total and set.
  std::vector<std::pair<std::string, std::array<int, 5>>> piece_counts;
  /// By the rule and the start of each finding, since the baseline has yet to take some out.
  std::map<std::pair<const Rule*, std::uint32_t>, Illustration> illustrations;
  std::string empty_board;
  std::string replay_json = "null";
  bool is_replay_partial = false;
  /// Where the comments start that the replay shows whole.
  std::set<std::uint32_t> shown_comments;
  std::array<ShapeProfile, 2> profiles;
  ReviewSheet review;
  std::string count_board;
  /// The verdict, and then each side's sum.
  std::vector<std::string> count_lines;
  /// What a search that the reader asked for has found.
  std::vector<std::string> answers;
  PrintSheet print;
  /// The record to download, in UTF-8, and its extension.
  std::string download;
  std::string_view download_extension;

  /// `games/a.sgfs #2`
  std::string name() const;
  std::string title(Language language) const;
  /// The caption, unless it is the title.
  std::string_view subtitle() const { return black.empty() && white.empty() ? std::string_view{} : caption; }
};

/// Enough for a row of the index.
GameSheet start_sheet(const LoadedGame& game, CheckedGame checked, Language language);
/// For a game that could not be read far enough to meet the filters: its name and findings, with none of its text.
GameSheet sheet_without_text(CheckedGame checked);
void fill_sheet(GameSheet& sheet, const LoadedGame& game, const ReportOptions& options);
/// After a resignation or in a problem, the board is not meant to be counted.
bool can_be_counted(const LoadedGame& game);
/// For a sheet that has been filled. The download holds only what the page shows. A game that cannot be
/// written gets none.
void add_download(GameSheet& sheet, const LoadedGame& game, Targets targets, Formats formats);

}  // namespace kifu
