#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/columns/named_column.hpp"
#include "analysis/filters/aliases.hpp"
#include "document/checked_game.hpp"
#include "document/header_draft.hpp"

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
    /// As written.
    Cell before;
    Cell after;
    /// Otherwise it is a column that is read from a changed header, as the margin is from the result.
    bool is_header = true;
  };

  std::vector<Change> changes;
  std::optional<FileEdit> edit;
  /// Why nothing can be changed.
  Phrase refusal;
  /// The game was plain ASCII and declared no charset, so the new text is in UTF-8.
  bool has_chosen_utf8 = false;
};

/// One thread's means to change headers in the bytes of games. Every other column keeps its meaning, or the edit is
/// refused.
class HeaderEditor {
 public:
  /// Both must outlive it.
  HeaderEditor(std::span<const Setting> settings, const Aliases& aliases) : settings_{settings}, aliases_{aliases} {}

  /// For a game that has been read whole. Unless the edit is refused, `look` is shown the game as it then is.
  EditedGame edit(const LoadedGame& game, const std::function<void(const LoadedGame&)>& look);

 private:
  using Settings = std::span<const Setting>;
  /// The value of each of `all_columns()` that an edit must watch.
  using Meaning = std::vector<Cell>;

  const LoadedGame& game() const { return draft_.game(); }
  void apply(const Setting& setting, Settings later);
  void respell(Color side);
  void respell_in_branches(Color side);
  void declare_charset();
  void put(const Setting& setting);
  void rewrite(const HeaderRewrite& rewrite, Cell unwritten = {});
  void move_other_dates(const Date& old_day);
  void move_end(const std::optional<Date>& old_day);
  void rewrite_remark(std::string name, const std::optional<Edit>& edit);
  void restore(const Column& column, const Cell& value);
  void keep_meaning(const Meaning& before, const Setting& setting, Settings later);

  Settings settings_;
  const Aliases& aliases_;
  HeaderDraft draft_;
  std::vector<EditedGame::Change> changes_;
};

}  // namespace kifu
