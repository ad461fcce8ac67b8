#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "analysis/openings/opening_names.hpp"
#include "analysis/summary.hpp"
#include "base/cell.hpp"
#include "record/findings.hpp"

namespace kifu {

/// The game that a row is about.
struct GameRow {
  std::string_view path;
  std::uint64_t index;
  const Record& record;
  const Format* format;
  const Replay& replay;
  std::span<const Finding> findings;
  /// Those of `--player`, folded.
  std::span<const std::string> players;
  /// For the names of openings. Without it, those of shogi are Japanese and those of Go English.
  std::optional<Language> language;
  mutable std::optional<Summary> known_summary;
  mutable std::optional<OpeningNames> known_opening_names;

  /// It is worked out when a column first asks for it.
  const Summary& summary() const {
    return known_summary ? *known_summary : known_summary.emplace(summarise(record, replay));
  }
  const OpeningNames& opening_names() const;
  Summary counts() const { return known_summary ? *known_summary : summarise_counts(record); }
  std::ptrdiff_t errors() const;
  /// Without its escapes; empty for null.
  Cell text_of(const Property* header) const;
  /// Nothing unless exactly one side's name fits.
  std::optional<Color> side_of_player() const;
  std::optional<Color> side_of_opponent() const {
    const std::optional<Color> own = side_of_player();
    return own ? std::optional{opponent(*own)} : std::nullopt;
  }
};

/// How `--where` compares values. A name is text that may be given in either language. A header is text or a
/// number, by its looks.
enum class ColumnType : std::uint8_t { text, name, number, date, rank, size, duration, handicap, header };

/// Everything that the tools and the manual know of one of kifu-info's columns.
struct Column {
  /// The key in JSON and the heading in CSV. It never changes.
  std::string_view name;
  /// In Markdown, for docs/columns.md.
  std::string_view meaning;
  Cell (*value)(const GameRow& game);
  ColumnType type = ColumnType::text;
  enum class Use : std::uint8_t { by_default, on_request, with_player } use = Use::by_default;
  /// All its values, with blanks between, where they are few.
  std::string_view choices;
  /// Of the headers that kifu-edit changes for it.
  Role role = Role::none;
  /// For a column that names a player: which one. Groups count one person once.
  std::optional<Color> (*named_side)(const GameRow& game) = nullptr;
};

namespace columns {
constexpr std::optional<Color> black_side(const GameRow& /*game*/) { return Color::black; }
constexpr std::optional<Color> white_side(const GameRow& /*game*/) { return Color::white; }

#define KIFU_COLUMN(name) extern const Column name;
#include "analysis/columns/column_list.inc"
#undef KIFU_COLUMN
}  // namespace columns

/// In the order of column_list.inc.
std::span<const Column* const> all_columns();

}  // namespace kifu
