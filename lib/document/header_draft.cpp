#include "document/header_draft.hpp"

#include <algorithm>
#include <tuple>

#include "analysis/identity/game_hash.hpp"
#include "analysis/rules/rules.hpp"
#include "base/display.hpp"
#include "base/shifted_text.hpp"
#include "base/utf8.hpp"
#include "document/game_writer.hpp"
#include "document/raw_offsets.hpp"
#include "record/nodes.hpp"

namespace kifu {
namespace {

/// All that a game says, but for those headers, and the private copies of their lines that the servers' readers keep.
auto other_properties(const Record& record, std::span<const std::string_view> keys, Span edit) {
  std::vector<std::tuple<NodeId, PropertyKind, std::string_view, std::string_view>> others;
  for (const Property& property : record.properties()) {
    const bool is_private_copy = record.game == GameKind::go && property.key.size() > 2 &&
                                 property.span.begin <= edit.end && property.span.end >= edit.begin;
    // A reader may take the date from another line once the first is gone.
    const bool is_date_in_words = property.key == "DTX" && keys.front() == "DT";
    if (!is_private_copy && !is_date_in_words && std::ranges::find(keys, property.key) == keys.end())
      others.emplace_back(property.node, property.kind, property.key, property.value);
  }
  return others;
}

bool changes_nothing_else(const LoadedGame& before, const LoadedGame& after, std::span<const std::string_view> keys,
                          Span edited) {
  const auto nodes = [](const Record& record) { return Nodes{record}.size(); };
  const Span written = span_between(edited.begin, edited.end + after.text.size() - before.text.size());
  return after.record.completeness == Completeness::whole && after.raw.format->cut(after.raw.bytes) == npos &&
         nodes(before.record) == nodes(after.record) && game_hash(before.replay) == game_hash(after.replay) &&
         other_properties(before.record, keys, edited) == other_properties(after.record, keys, written);
}

/// One for each old header, up to the first that would overlap the one before.
std::vector<Edit> edits_for(const LoadedGame& game, const HeaderRewrite& rewrite) {
  const Format& format = *game.raw.format;
  std::vector<Edit> edits;
  for (const Property* old : rewrite.old.empty() ? std::vector<const Property*>{nullptr} : rewrite.old) {
    const std::string& value = rewrite.own_values.empty() ? rewrite.value : rewrite.own_values[edits.size()];
    const HeaderChange change{game.record, game.text, old, rewrite.keys.front(), value, rewrite.date};
    std::optional<Edit> edit = format.edit_header != nullptr ? format.edit_header(change) : std::nullopt;
    if (!edit)
      throw EditRefusal{
          {"{} cannot be edited in {}", "{1} では {0} を編集できません"}, rewrite.name, game.record.format};
    if (!edits.empty() && edit->span.begin < edits.back().span.end) break;
    edits.push_back(std::move(*edit));
  }
  return edits;
}

/// Throws if `--encoding` names another charset than one that the game both declares and fits, or than clear UTF-8.
void expect_no_rival_charset(const LoadedGame& game) {
  const std::optional<Encoding> declared = declared_charset(game.raw);
  const EncodingGuess guess = guess_encoding(game.raw.bytes, {declared, {}, game.record.game == GameKind::shogi});
  if (guess.encoding != game.record.encoding && (guess.is_clean_utf8 || guess.encoding == declared))
    throw EditRefusal{{"its text seems to be {}, but --encoding says {}",
                       "文字コードは {} のようですが、--encoding では {} が指定されています"},
                      guess.encoding.name(),
                      game.record.encoding.name()};
}

}  // namespace

bool is_plain_ascii(std::string_view text) { return ascii_prefix(text) == text.size(); }

std::optional<Encoding> declared_charset(const RawGame& raw) {
  const std::optional<Encoding> named = Encoding::labelled(raw.format->declaration(raw.bytes).label);
  return named && named->name().starts_with(Encoding::utf16.name()) ? std::nullopt : named;
}

void HeaderDraft::start(const LoadedGame& game) {
  game_.emplace(game);
  has_chosen_utf8_ = false;
}

LoadedGame HeaderDraft::read(std::string bytes, const ReadSettings& settings) {
  Version& version = versions_[next_ ^= 1U];
  version.bytes = std::move(bytes);
  version.raw = game().raw;
  version.raw.bytes = version.bytes;
  version.reader.use(settings);
  return version.reader.read(version.raw);
}

void HeaderDraft::heed_declaration() {
  const RawGame& raw = game().raw;
  if (!game().settings.encoding || raw.was_utf16) return;
  const std::optional<Encoding> declared = raw.bytes.starts_with(utf8_bom) ? Encoding::utf8 : declared_charset(raw);
  if (!declared || declared == game().settings.encoding) return;
  if (declared == Encoding::utf8 ? !is_valid_utf8(raw.bytes) : !is_plain_ascii(raw.bytes)) return;
  ReadSettings settings = game().settings;
  settings.encoding = declared;
  game_.emplace(read(std::string{raw.bytes}, settings));
  if (game().record.completeness != Completeness::whole)
    throw EditRefusal{{"it cannot be read in full as {}", "{} では最後まで読めません"}, declared->name()};
}

Encoding HeaderDraft::charset_for_new_text() {
  const LoadedGame& now = game();
  // Shogi's formats are in Shift_JIS unless they say otherwise, so there a few characters are enough to go by.
  const bool is_as_expected = now.record.game == GameKind::shogi && now.record.encoding == Encoding::cp932 &&
                              std::ranges::count(now.all_findings, &rules::encoding, &Finding::rule) == 0;
  if (const Phrase doubt = doubt_about_encoding(now.record); !doubt.empty() && !is_as_expected)
    throw EditRefusal{doubt};
  if (now.raw.was_utf16) return Encoding::utf8;
  if (!is_plain_ascii(now.raw.bytes) || has_shifted_text(now.raw.bytes)) {
    if (now.settings.encoding) expect_no_rival_charset(now);
    return now.record.encoding;
  }
  if (now.raw.format->is_always_utf8) return Encoding::utf8;
  for (const std::optional<Encoding>& charset :
       {declared_charset(now.raw), now.settings.encoding, now.raw.format->declaration(now.raw.bytes).implied}) {
    if (charset) return *charset;
  }
  has_chosen_utf8_ = true;
  return Encoding::utf8;
}

std::string HeaderDraft::encoded(const std::string& text, std::optional<Encoding>& known_charset) {
  if (is_plain_ascii(text)) return text;
  if (!known_charset) known_charset = charset_for_new_text();
  const Encoding charset = *known_charset;
  std::string bytes;
  if (encode(charset, text, bytes) > 0)
    throw EditRefusal{{"its charset, {}, cannot hold '{}'; kifu-convert can write it in UTF-8",
                       "文字コード {} では「{}」を表せません。kifu-convert で UTF-8 にできます"},
                      charset.name(),
                      excerpt(trim(text))};
  return bytes;
}

std::size_t HeaderDraft::rewrite(const HeaderRewrite& rewrite) {
  const LoadedGame& before = game();
  const std::vector<Edit> edits = edits_for(before, rewrite);
  RawOffsets offsets{before};
  std::string bytes;
  std::size_t copied = 0;
  std::optional<Encoding> charset;
  for (const Edit& edit : edits) {
    bytes.append(before.raw.bytes.substr(copied, offsets.of(edit.span.begin) - copied))
        .append(encoded(edit.text, charset));
    copied = offsets.of(edit.span.end);
  }
  bytes.append(before.raw.bytes.substr(copied));
  const LoadedGame after = read(std::move(bytes), before.settings);
  if (after.raw.bytes == before.raw.bytes ||
      !changes_nothing_else(before, after, rewrite.keys, {edits.front().span.begin, edits.back().span.end}))
    throw EditRefusal{{"the change to {} would change how the rest of the record is read",
                       "{} を変更すると、棋譜のほかの部分の読み方が変わってしまいます"},
                      rewrite.name};
  game_.emplace(after);
  return edits.size();
}

void HeaderDraft::rewrite_remark(const Edit& edit) {
  RawOffsets offsets{game()};
  std::string bytes{game().raw.bytes.substr(0, offsets.of(edit.span.begin))};
  std::optional<Encoding> charset;
  bytes.append(encoded(edit.text, charset)).append(game().raw.bytes.substr(offsets.of(edit.span.end)));
  game_.emplace(read(std::move(bytes), game().settings));
}

}  // namespace kifu
