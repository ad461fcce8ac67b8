#include "document/header_editor.hpp"

#include <algorithm>
#include <tuple>

#include "analysis/match/game_hash.hpp"
#include "analysis/rules/rules.hpp"
#include "base/display.hpp"
#include "base/failure.hpp"
#include "base/scanner.hpp"
#include "document/game_writer.hpp"
#include "document/raw_offsets.hpp"

namespace kifu {
namespace {

struct EditRefusal : Failure {
  using Failure::Failure;
};

using Keys = std::span<const std::string_view>;

bool is_among(Keys keys, std::string_view key) { return std::ranges::find(keys, key) != keys.end(); }

/// The header to change: the one that counts or, to remove them all, the last.
const Property* header_to_change(const Record& record, Keys keys, const Setting& setting) {
  const bool is_any_key = !setting.column.header_key().empty();
  const Property* chosen = nullptr;
  for (const std::string_view key : keys) {
    for (const Property& property : record.properties()) {
      if (property.kind != PropertyKind::field || property.key != key || (is_any_key && property.node != root_node))
        continue;
      if (chosen == nullptr || setting.value.empty() || trim(chosen->value).empty()) chosen = &property;
    }
  }
  return chosen;
}

/// A result keeps its margin or reason when the winner changes.
std::string winner_as_written(const LoadedGame& game, std::string_view winner) {
  if (game.record.game == GameKind::shogi) return winner == "black" ? "▲" : "△";
  if (winner == "draw") return "0";
  const std::string old = to_string(game.row().header("RE"));
  return (winner == "black" ? "B" : "W") + (old.size() > 1 && old[1] == '+' ? old.substr(1) : "+");
}

/// The charset for new text. Plain ASCII is in whichever the game declares.
std::optional<Encoding> charset_of(const LoadedGame& game) {
  if (game.raw.was_utf16 || game.raw.bytes.starts_with(utf8_bom)) return Encoding::utf8;
  if (ascii_prefix(game.raw.bytes) != game.raw.bytes.size()) return game.record.encoding;
  if (game.settings.encoding) return game.settings.encoding;
  const Declaration declaration = game.raw.format->declaration(game.raw.bytes);
  const std::optional<Encoding> declared = Encoding::labelled(declaration.label);
  return declared ? declared : declaration.implied;
}

std::string encoded_for(const LoadedGame& game, const std::string& text, EditedGame& edited) {
  if (ascii_prefix(text) == text.size()) return text;
  // Shogi's formats are in Shift_JIS unless they say otherwise, so there a few characters are enough to go by.
  const bool is_as_expected = game.record.game == GameKind::shogi && game.record.encoding == Encoding::cp932 &&
                              std::ranges::count(game.all_findings, &rules::encoding, &Finding::rule) == 0;
  if (const Phrase doubt = doubt_about_encoding(game.record); !doubt.empty() && !is_as_expected)
    throw EditRefusal{doubt};
  const std::optional<Encoding> charset = charset_of(game);
  edited.has_chosen_utf8 = edited.has_chosen_utf8 || !charset;
  std::string bytes;
  if (charset && encode(*charset, text, bytes) > 0)
    throw EditRefusal{{"its charset, {}, cannot hold '{}'; kifu-convert can write it in UTF-8",
                       "文字コード {} では「{}」を表せません。kifu-convert で UTF-8 にできます"},
                      charset->name(),
                      excerpt(trim(text))};
  return charset ? bytes : text;
}

/// All that a game says, but for those headers, and the private copies of their lines that the servers' readers keep.
std::vector<std::tuple<NodeId, std::string, std::string>> other_statements(const LoadedGame& game, Keys keys,
                                                                           Span edit) {
  std::vector<std::tuple<NodeId, std::string, std::string>> statements;
  game.raw.format->for_each_statement(game.record, [&](const Statement& said) {
    const Property* property = said.property;
    const bool is_private_copy = property != nullptr && game.record.game == GameKind::go && property->key.size() > 2 &&
                                 property->span.begin <= edit.end && property->span.end >= edit.begin;
    if (!is_private_copy && (property == nullptr || !is_among(keys, property->key)))
      statements.emplace_back(said.node, said.key, said.text);
  });
  return statements;
}

bool changes_nothing_else(const LoadedGame& before, const LoadedGame& after, Keys keys, const Edit& edit) {
  const auto nodes = [](const Record& record) { return record.go.tree.size() + record.shogi.tree.size(); };
  const Span written = span_between(edit.span.begin, edit.span.begin + edit.text.size());
  return after.record.completeness == Completeness::whole && after.raw.format->cut(after.raw.bytes) == npos &&
         nodes(before.record) == nodes(after.record) && game_hash(before.replay) == game_hash(after.replay) &&
         other_statements(before, keys, edit.span) == other_statements(after, keys, written);
}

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
  if (column.header_key().empty() && known.headers[0].empty())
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

/// False if there is no such header left to remove.
bool HeaderEditor::change_one_header(const Setting& setting, Keys keys, EditedGame& edited) {
  const LoadedGame& game = *game_;
  const Format& format = *game.raw.format;
  const Column& column = setting.column.column();
  const Property* old = header_to_change(game.record, keys, setting);
  if (setting.value.empty() && old == nullptr) return false;
  const bool sets_winner = &column == &columns::winner && !setting.value.empty();
  const std::string value = sets_winner ? winner_as_written(game, setting.value) : setting.value;
  const HeaderChange change{game.record, game.text,
                            old,         keys.front(),
                            value,       column.type == ColumnType::date ? parse_date(value).date : std::nullopt};
  const std::optional<Edit> edit = format.edit_header != nullptr ? format.edit_header(change) : std::nullopt;
  if (!edit)
    throw EditRefusal{
        {"{} cannot be edited in {}", "{1} では {0} を編集できません"}, setting.column.name(), game.record.format};

  RawOffsets offsets{game};
  const std::size_t begin = offsets.of(edit->span.begin);
  const std::size_t end = offsets.of(edit->span.end);
  Draft& draft = drafts_[next_draft_ ^= 1U];
  draft.bytes = fmt::format("{}{}{}", game.raw.bytes.substr(0, begin), encoded_for(game, edit->text, edited),
                            game.raw.bytes.substr(end));
  draft.raw = game.raw;
  draft.raw.bytes = draft.bytes;
  draft.reader.use(game.settings);
  const LoadedGame after = draft.reader.read(draft.raw);
  if (draft.bytes == game.raw.bytes || !changes_nothing_else(game, after, keys, *edit))
    throw EditRefusal{{"the change to {} would change how the rest of the record is read",
                       "{} を変更すると、棋譜のほかの部分の読み方が変わってしまいます"},
                      setting.column.name()};
  game_.emplace(after);
  return true;
}

void HeaderEditor::apply(const Setting& setting, EditedGame& edited) {
  const NamedColumn& column = setting.column;
  const std::vector<std::string_view> keys = column.header_keys(game_->record.game);
  const Cell before = column.value(game_->row());
  const bool is_stated =
      std::ranges::any_of(keys, [this](std::string_view key) { return game_->record.field(key) != nullptr; });
  if (to_string(before) == setting.value && (!setting.value.empty() || !is_stated)) return;
  if (keys.empty())
    throw EditRefusal{{"{} is no header of a {} record", "{1} の棋譜に {0} のヘッダはありません"},
                      column.name(),
                      words_for(game_->record.game)};
  while (change_one_header(setting, keys, edited) && setting.value.empty()) {
  }
  const Cell after = column.value(game_->row());
  if (to_string(after) != setting.value)
    throw EditRefusal{{"{} would be read back as '{}'", "{} は読み直すと「{}」になってしまいます"},
                      column.name(),
                      excerpt(to_string(after))};
  edited.changes.push_back({column.name(), before, after});
}

EditedGame HeaderEditor::edit(const LoadedGame& game, const std::function<void(const LoadedGame&)>& look) {
  EditedGame edited;
  game_.emplace(game);
  try {
    for (const Setting& setting : settings_) apply(setting, edited);
    for (const Color side : both_colors) {
      const GameInfo& info = game_->record.info;
      const std::string name = side == Color::black ? aliases_.respell(info.black, info.black_rank)
                                                    : aliases_.respell(info.white, info.white_rank);
      if (!name.empty()) apply({name_of(side), name}, edited);
    }
  } catch (const std::invalid_argument& fault) {
    return {.refusal = reason_of(fault)};
  } catch (const EditRefusal& refusal) {
    return {.refusal = refusal.reason};
  }
  if (game_->raw.bytes != game.raw.bytes) edited.edit = difference_in(game.raw, game_->raw.bytes);
  if (edited.edit && game.raw.was_utf16 && !is_valid_utf8(edited.edit->text))
    return {.refusal = {"its UTF-16 is damaged between the headers", "ヘッダの間の UTF-16 が壊れています"}};
  look(*game_);
  return edited;
}

}  // namespace kifu
