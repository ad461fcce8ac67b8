#include "document/header_editor.hpp"

#include <algorithm>
#include <array>

#include "base/display.hpp"
#include "base/failure.hpp"
#include "base/scanner.hpp"
#include "document/header_copies.hpp"
#include "record/games_in_tree.hpp"
#include "record/headers/ratings.hpp"

namespace kifu {
namespace {

using Keys = std::span<const std::string_view>;

bool is_among(const Column& column, std::initializer_list<const Column*> group) {
  return std::ranges::find(group, &column) != group.end();
}

bool is_of_result(const Column& column) {
  return is_among(column, {&columns::winner, &columns::ending, &columns::margin});
}

bool is_rating(const Column& column) { return is_among(column, {&columns::black_rating, &columns::white_rating}); }

bool is_read_from_headers(const Column& column) {
  return column.role != Role::none || is_of_result(column) || is_rating(column);
}

/// The others only repeat these, or are checked with the moves.
bool is_watched(const Column& column) {
  return is_read_from_headers(column) || is_among(column, {&columns::size, &columns::start, &columns::errors});
}

/// Whether the setting asks for that column to become `now`, by another name or as a part of its value.
bool asks_for(const Setting& setting, const Column& column, const Cell& now) {
  const Column& named = setting.column.column();
  if (const std::string_view key = setting.column.header_key(); !key.empty()) {
    const Role role = role_of(standard_key(key));
    // Only the units of these two depend on other headers.
    if (column.role == Role::komi) return role == Role::komi;
    return is_of_result(column) ? role == Role::result || role == Role::ending : is_read_from_headers(column);
  }
  if (&named == &columns::winner) return is_of_result(column);
  if (named.type == ColumnType::rank && is_rating(column)) return true;
  const bool may_be_in_name = column.type == ColumnType::rank || is_rating(column);
  return &named == &column || (may_be_in_name && now != Cell{} && contains(setting.value, to_string(now)));
}

Setting header_setting(std::string_view key, std::string_view value) { return {fmt::format("header:{}", key), value}; }

/// The header that counts or, to remove them, all.
std::vector<const Property*> headers_to_change(const Record& record, Keys keys, const Setting& setting) {
  const bool is_any_key = !setting.column.header_key().empty();
  std::vector<const Property*> headers;
  for (const std::string_view key : keys) {
    for (const Property& property : record.properties()) {
      if (property.kind == PropertyKind::field && property.key == key && (!is_any_key || property.node == root_node))
        headers.push_back(&property);
    }
  }
  if (setting.value.empty() || headers.empty()) {
    std::ranges::stable_sort(headers, {}, [](const Property* header) { return header->span.begin; });
    return headers;
  }
  const auto filled =
      std::ranges::find_if(headers, [](const Property* header) { return !trim(header->value).empty(); });
  return {filled == headers.end() ? headers.back() : *filled};
}

Winner winner_called(std::string_view name) {
  if (name == name_of(Winner::draw)) return Winner::draw;
  return name == name_of(Winner::black) ? Winner::black : Winner::white;
}

std::string winner_as_written(GameKind game, Winner winner) {
  if (game == GameKind::shogi) return std::string{shogi::winner_mark(winner)};
  if (winner == Winner::draw) return "0";
  return winner == Winner::black ? "B+" : "W+";
}

/// Only as Fox's does such a record have its handicap stones, and a komi in points would say that it is not Fox's.
bool needs_komi_in_hundredths(const Record& record) {
  return record.field("TC") != nullptr && record.field("TT") != nullptr && record.field("AB") == nullptr &&
         record.go.handicap > 0 && !record.go.setups.empty();
}

Cell as_written(const LoadedGame& game, const Property& header) {
  // The servers' readers cut a date down to its day.
  const std::string_view source = game.text.substr(header.span.begin, header.span.end - header.span.begin);
  if (game.record.game == GameKind::go && role_of(header.key) == Role::date && is_digit(Scanner{source}.peek()))
    return text_cell(source);
  return text_cell(trim(game.raw.format->plain_text(header.value)));
}

/// All names of one side in a Go record that the aliases change.
HeaderRewrite respellings(const LoadedGame& game, const Aliases& aliases, Color side) {
  HeaderRewrite change{std::string{name_of(side)}, {keys_of(name_role(side), GameKind::go).front()}};
  for (const Property& header : game.record.properties()) {
    if (header.key != change.keys.front()) continue;
    const std::string text = to_string(as_written(game, header));
    std::string name = aliases.respell({text});
    if (name.empty() || name == text) continue;
    change.old.push_back(&header);
    change.own_values.push_back(std::move(name));
  }
  return change;
}

/// Other programs could no longer read the text of a game that fails this after an edit.
bool declares_its_charset(const LoadedGame& game) { return declared_charset(game.raw) == game.record.encoding; }

/// Only the bytes between the first and the last that differ.
FileEdit difference_in(const RawGame& raw, std::string_view now) {
  std::string_view old = raw.bytes;
  auto same = static_cast<std::size_t>(std::ranges::mismatch(old, now).in1 - old.begin());
  while (raw.was_utf16 && same > 0 && same < old.size() && is_continuation(old[same])) --same;
  old.remove_prefix(same);
  now.remove_prefix(same);
  std::size_t tail = 0;
  while (tail < std::min(old.size(), now.size()) && old[old.size() - 1 - tail] == now[now.size() - 1 - tail]) ++tail;
  while (raw.was_utf16 && tail > 0 && is_continuation(old[old.size() - tail])) --tail;
  return {raw.offset + same, std::string{old.substr(0, old.size() - tail)},
          std::string{now.substr(0, now.size() - tail)}};
}

}  // namespace

Setting::Setting(std::string_view name, std::string_view text) : column{trim(name)}, value{trim(text)} {
  const auto refuse = [this](const Phrase& wanted) {
    throw UsageError{{"{} takes {}, not '{}'", "{0} に指定できるのは {1} です。「{2}」は使えません"},
                     column.name(),
                     wanted,
                     escape_invalid_utf8(value)};
  };
  const Column& known = column.column();
  if (column.header_key().empty() && known.role == Role::none)
    throw UsageError{{"the column '{}' is not a header of its own; header:KEY names any header",
                      "列「{}」は単独のヘッダではありません。任意のヘッダは header:キー で指定できます"},
                     column.name()};
  if (value.empty()) return;
  if (!is_valid_utf8(value) || std::ranges::any_of(value, [](char c) { return byte_of(c) < ' '; }))
    refuse({"one line of UTF-8 text", "UTF-8 の1行の文字列"});
  if (known.type == ColumnType::date) {
    const ParsedDate parsed = parse_date(value);
    if (!parsed.date || parsed.fault != DateFault::none)
      refuse({"a date such as 2024-02-03", "2024-02-03 のような日付"});
    value = to_string(*parsed.date);
  } else if (known.type == ColumnType::number) {
    const std::optional<double> number = whole_decimal(value);
    if (!number) refuse({"a number", "数"});
    value = to_string(Cell{*number});
  } else if (!known.choices.empty() && !contains(fmt::format(" {} ", known.choices), ' ' + value + ' ')) {
    refuse(say({"one of: {}", "{} のどれか"}, known.choices));
  }
}

void HeaderEditor::rewrite(const HeaderRewrite& rewrite, Cell unwritten) {
  std::vector<Cell> old_texts;
  old_texts.reserve(rewrite.old.size());
  for (const Property* old : rewrite.old) old_texts.push_back(as_written(game(), *old));
  if (old_texts.empty()) old_texts.push_back(std::move(unwritten));
  // A header that stays also keeps its place, and its format may have added to the value.
  const bool stays = !rewrite.old.empty() && !rewrite.value.empty();
  const std::string key{stays ? rewrite.old.front()->key : ""};
  const std::size_t begin = stays ? rewrite.old.front()->span.begin : 0;
  old_texts.resize(draft_.rewrite(rewrite));
  const std::vector<Property>& properties = game().record.properties();
  const auto kept = std::ranges::find_if(
      properties, [&](const Property& header) { return stays && header.key == key && header.span.begin == begin; });
  const Cell text = kept == properties.end() ? text_cell(rewrite.value) : as_written(game(), *kept);
  for (Cell& old_text : old_texts) {
    const bool goes_on = stays && !changes_.empty() && changes_.back().column == rewrite.name;
    if (!goes_on) changes_.push_back({rewrite.name, std::move(old_text)});
    changes_.back().after = text;
  }
}

/// Changes the headers of one column, and looks at no other.
void HeaderEditor::put(const Setting& setting) {
  const Column& column = setting.column.column();
  const GameKind kind = game().record.game;
  const bool sets_winner = &column == &columns::winner && !setting.value.empty();
  HeaderRewrite change{setting.column.name(),
                       setting.column.header_keys(kind),
                       {},
                       sets_winner ? winner_as_written(kind, winner_called(setting.value)) : setting.value,
                       column.type == ColumnType::date ? parse_date(setting.value).date : std::nullopt};
  if (&column == &columns::komi && !setting.value.empty() && needs_komi_in_hundredths(game().record))
    change.value = to_string(Cell{whole_decimal(setting.value).value_or(0) * 100});
  change.old = headers_to_change(game().record, change.keys, setting);
  if (setting.value.empty()) {
    for (; !change.old.empty(); change.old = headers_to_change(game().record, change.keys, setting)) rewrite(change);
  } else if (change.old.empty() || to_string(as_written(game(), *change.old.front())) != change.value) {
    rewrite(change, setting.column.value(game().row()));
  }
}

/// SGF is in Latin-1 unless it says otherwise.
void HeaderEditor::declare_charset() {
  const LoadedGame& now = game();
  const auto edit_header = now.raw.format->edit_header;
  if (now.record.game != GameKind::go || now.raw.was_utf16 || edit_header == nullptr ||
      !edit_header({now.record, now.text, nullptr, "CA", "UTF-8"}))
    return;
  const Encoding charset = draft_.charset_for_new_text();
  // We read a record that declares ASCII as UTF-8, but other programs take it at its word.
  const bool declares_ascii = contains(lowered(now.raw.format->declaration(now.raw.bytes).label), "ascii");
  if (declares_ascii ||
      (charset != Encoding::latin1 && declared_charset(now.raw).value_or(Encoding::latin1) == Encoding::latin1))
    put(header_setting("CA", charset.label()));
}

void HeaderEditor::move_other_dates(const Date& old_day) {
  const std::optional<Date> day = game().record.info.date;
  const Property* other = day && day != old_day ? header_with_day(game().record, old_day) : nullptr;
  if (other == nullptr) return;
  const std::string key{other->key};
  // SGF keeps a line of another format only as a text.
  const bool is_only_text = game().text.substr(other->span.begin).starts_with(key);
  if (!is_only_text) rewrite({"header:" + key, {key}, {other}, to_string(*day), day});
}

void HeaderEditor::move_end(const std::optional<Date>& old_day) {
  const std::optional<Date> day = game().record.info.date;
  if (!day || day == old_day || game().record.game != GameKind::shogi) return;
  for (const std::string_view key : {"終了日時", "終了日"}) {
    const Property* header = game().record.field(key);
    if (const std::optional<Date> end = header == nullptr ? std::nullopt : moved_end(header->value, old_day, *day))
      rewrite({fmt::format("header:{}", key), {key}, {header}, to_string(*end), end});
  }
  rewrite_remark("$END_TIME", end_remark_edit(game(), old_day, *day));
}

void HeaderEditor::rewrite_remark(std::string name, const std::optional<Edit>& edit) {
  if (!edit) return;
  const std::string_view old = game().text.substr(edit->span.begin, edit->span.end - edit->span.begin);
  changes_.push_back({std::move(name), text_cell(old), text_cell(edit->text), false});
  draft_.rewrite_remark(*edit);
}

/// Writes a header so that the column has that value again, if there is a way.
void HeaderEditor::restore(const Column& column, const Cell& value) {
  const std::string text = to_string(value);
  const bool is_go = game().record.game == GameKind::go;
  if (&column == &columns::komi || column.type == ColumnType::rank) {
    put({column.name, text});
  } else if (is_rating(column) && !is_go) {
    put(header_setting(rating_header(&column == &columns::black_rating ? Color::black : Color::white), text));
  } else if (const double* points = std::get_if<double>(&value); points != nullptr && &column == &columns::margin) {
    const std::string winner = winner_as_written(GameKind::go, game().record.info.result.winner);
    // Under Chinese rules, Fox counts in stones.
    for (const double margin : {*points, *points / 2}) {
      if (column.value(game().row()) != value)
        put(header_setting(keys_of(Role::result, GameKind::go).front(), fmt::format("{}{}", winner, margin)));
    }
  }
}

void HeaderEditor::keep_meaning(const Meaning& before, const Setting& setting, Settings later) {
  const std::span<const Column* const> all = all_columns();
  const auto is_set_later = [later](const Column& column) {
    return std::ranges::any_of(later, [&column](const Setting& next) { return &next.column.column() == &column; });
  };
  for (std::size_t at = 0; at < all.size(); ++at) {
    const Column& column = *all[at];
    if (!is_read_from_headers(column) || is_set_later(column)) continue;
    const Cell now = column.value(game().row());
    if (now != before[at] && !asks_for(setting, column, now)) restore(column, before[at]);
  }
  const GameRow row = game().row();
  for (std::size_t at = 0; at < all.size(); ++at) {
    const Column& column = *all[at];
    if (!is_watched(column) || &column == &setting.column.column()) continue;
    const Cell now = column.value(row);
    if (now == before[at]) continue;
    const bool is_mended = &column == &columns::errors && now < before[at];
    if (!is_mended && !asks_for(setting, column, now) && !is_set_later(column))
      throw EditRefusal{{"the change to {} would also change {} from '{}' to '{}'",
                         "{} を変更すると、{} も「{}」から「{}」に変わってしまいます"},
                        setting.column.name(),
                        column.name,
                        excerpt(to_string(before[at])),
                        excerpt(to_string(now))};
    changes_.push_back({std::string{column.name}, before[at], now, false});
  }
}

void HeaderEditor::apply(const Setting& setting, Settings later) {
  draft_.heed_declaration();
  const NamedColumn& column = setting.column;
  const std::vector<std::string_view> keys = column.header_keys(game().record.game);
  const GameRow row = game().row();
  const bool is_stated =
      std::ranges::any_of(keys, [&row](std::string_view key) { return row.record.field(key) != nullptr; });
  if (to_string(column.value(row)) == setting.value && (!setting.value.empty() || !is_stated)) return;
  if (keys.empty())
    throw EditRefusal{{"{} is no header of a {} record", "{1} の棋譜に {0} のヘッダはありません"},
                      column.name(),
                      words_for(row.record.game)};
  Meaning before;
  for (const Column* each : all_columns()) before.push_back(is_watched(*each) ? each->value(row) : Cell{});
  const std::optional<Date> old_day = row.record.info.date;
  const Winner old_winner = row.record.info.result.winner;
  const std::array old_names{std::string{row.record.info.black.text}, std::string{row.record.info.white.text}};
  const bool was_declared = declares_its_charset(game());
  const std::vector<std::string> outdated = keys_outdated_by(game(), keys.front(), setting.value);

  if (setting.value.empty() && !is_stated) changes_.push_back({column.name(), column.value(row), {}, false});
  if (!is_plain_ascii(setting.value)) declare_charset();
  put(setting);
  for (const std::string& key : outdated) put(header_setting(key, ""));
  if (old_day && &column.column() == &columns::date) move_other_dates(*old_day);
  move_end(old_day);
  for (const Color side : both_colors)
    rewrite_remark("summary", summary_edit(game(), side, old_names.at(index_of(side)), old_winner));
  keep_meaning(before, setting, later);

  if (const std::string after = to_string(column.value(game().row())); after != setting.value)
    throw EditRefusal{
        {"{} would be read back as '{}'", "{} は読み直すと「{}」になってしまいます"}, column.name(), excerpt(after)};
  if (was_declared && !is_plain_ascii(game().raw.bytes) && !declares_its_charset(game()))
    throw EditRefusal{{"it would no longer declare its charset, {}", "文字コード {} の宣言が失われてしまいます"},
                      game().record.encoding.name()};
}

void HeaderEditor::respell(Color side) {
  const std::string name = aliases_.respell(game().record.info.player(side));
  if (!name.empty()) apply({name_of(side), name}, {});
}

/// For the other games of a tree, all in one change.
void HeaderEditor::respell_in_branches(Color side) {
  if (aliases_.empty() || games_in_tree(game().record).empty()) return;
  HeaderRewrite change = respellings(game(), aliases_, side);
  if (!std::ranges::all_of(change.own_values, is_plain_ascii)) {
    declare_charset();
    // That has moved the headers.
    change = respellings(game(), aliases_, side);
  }
  if (change.old.empty()) return;
  for (std::size_t at = 0; at < change.old.size(); ++at)
    changes_.push_back({change.name, as_written(game(), *change.old[at]), text_cell(change.own_values[at])});
  draft_.rewrite(change);
}

EditedGame HeaderEditor::edit(const LoadedGame& game, const std::function<void(const LoadedGame&)>& look) {
  draft_.start(game);
  changes_.clear();
  try {
    draft_.heed_declaration();
    for (std::size_t at = 0; at < settings_.size(); ++at) apply(settings_[at], settings_.subspan(at + 1));
    for (const Color side : both_colors) {
      respell(side);
      respell_in_branches(side);
    }
  } catch (const std::invalid_argument& fault) {
    return {.refusal = reason_of(fault)};
  } catch (const EditRefusal& refusal) {
    return {.refusal = refusal.reason};
  }
  const LoadedGame& now = draft_.game();
  EditedGame edited{.changes = changes_, .has_chosen_utf8 = draft_.has_chosen_utf8()};
  if (now.raw.bytes != game.raw.bytes) edited.edit = difference_in(game.raw, now.raw.bytes);
  if (edited.edit && game.raw.was_utf16 && !is_valid_utf8(edited.edit->text))
    return {.refusal = {"its UTF-16 is damaged between the headers", "ヘッダの間の UTF-16 が壊れています"}};
  look(now);
  return edited;
}

}  // namespace kifu
