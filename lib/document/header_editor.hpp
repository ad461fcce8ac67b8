#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/columns/named_column.hpp"
#include "analysis/match/aliases.hpp"
#include "document/checked_game.hpp"
#include "document/game_reader.hpp"

namespace kifu {

/// A value to give a column. An empty one removes the header.
struct Setting {
  /// Throws `std::invalid_argument` for a column that is no header, or a value that does not fit it.
  Setting(std::string_view name, std::string_view text);

  NamedColumn column;
  std::string value;
};

struct EditedGame {
  struct Change {
    std::string column;
    Cell before;
    Cell after;
  };

  std::vector<Change> changes;
  std::optional<FileEdit> edit;
  /// Why nothing can be changed.
  Phrase refusal;
  /// The game was plain ASCII and declared no charset, so the new text is in UTF-8.
  bool has_chosen_utf8 = false;
};

/// One thread's means to change headers in the bytes of games. It reads each change back.
class HeaderEditor {
 public:
  /// Both must outlive it.
  HeaderEditor(std::span<const Setting> settings, const Aliases& aliases) : settings_{settings}, aliases_{aliases} {}

  /// For a game that has been read whole. Unless the edit is refused, `look` is shown the game as it then is.
  EditedGame edit(const LoadedGame& game, const std::function<void(const LoadedGame&)>& look);

 private:
  /// A game after one more change.
  struct Draft {
    std::string bytes;
    RawGame raw;
    GameReader reader;
  };

  void apply(const Setting& setting, EditedGame& edited);
  bool change_one_header(const Setting& setting, std::span<const std::string_view> keys, EditedGame& edited);

  std::span<const Setting> settings_;
  const Aliases& aliases_;
  /// Each change reads from one and writes to the other.
  std::array<Draft, 2> drafts_;
  std::size_t next_draft_ = 0;
  std::optional<LoadedGame> game_;
};

}  // namespace kifu
