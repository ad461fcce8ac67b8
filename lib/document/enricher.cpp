#include "document/enricher.hpp"

#include <map>

#include "analysis/rules/rules.hpp"
#include "base/lines.hpp"
#include "base/utf8.hpp"

namespace kifu {
namespace {

constexpr Wording<2> cannot_hold{"{} cannot hold {}", "{} には{}を収められない"};

std::map<std::string_view, std::vector<const Property*>> root_fields(const Record& record) {
  std::map<std::string_view, std::vector<const Property*>> fields;
  for (const Property& property : record.properties()) {
    if (property.node == root_node && property.kind == PropertyKind::field) fields[property.key].push_back(&property);
  }
  return fields;
}

/// Gives a game that has been written anew the line ends of the old one, and what parted that from its neighbours.
std::string laid_out_like(const RawGame& old, std::string_view bytes, std::string_view separator) {
  const std::string_view bom = old.bytes.starts_with(utf8_bom) ? utf8_bom : "";
  const std::string_view text = old.bytes.substr(bom.size());
  std::string_view body = trim(text);
  if (!separator.empty() && last_line(body) == separator)
    body = trim_end(body.substr(0, body.size() - separator.size()));
  const std::size_t start = offset_in(text, body);
  std::string laid_out{old.bytes.substr(0, bom.size() + start)};
  const std::string_view line_end = contains(text, "\r\n") ? "\r\n" : "\n";
  std::string_view line;
  for (Lines lines{bytes}; lines.next(line);) laid_out.append(line).append(line_end);
  laid_out.erase(laid_out.size() - line_end.size());
  const std::string_view rest = text.substr(start + body.size());
  return laid_out.append(rest.substr(std::min(rest.find_first_of("\r\n"), rest.size())));
}

auto count_findings(const LoadedGame& game, const Rule& rule) {
  return std::ranges::count(game.all_findings, &rule, &Finding::rule);
}

}  // namespace

std::string Enricher::with_headers_of(const LoadedGame& old, const Record& merged) {
  constexpr int most_edits = 64;
  const auto old_fields = root_fields(old.record);
  int edits = 0;
  draft_.start(old);
  for (const auto& [key, fields] : root_fields(merged)) {
    const auto known = old_fields.find(key);
    if ((known != old_fields.end() && known->second[0]->value == fields[0]->value) || ++edits > most_edits) continue;
    const std::string value = old.raw.format->plain_text(fields[0]->value);
    // In SGF, text outside ASCII may need a charset to be declared, which the writer does.
    if (merged.game == GameKind::go && !is_plain_ascii(value) && is_plain_ascii(old.raw.bytes) &&
        !declared_charset(old.raw))
      continue;
    if (!trim(value).empty()) draft_.rewrite({std::string{key}, {key}, root_fields(draft_.game().record)[key], value});
  }
  return std::string{draft_.game().raw.bytes};
}

std::string Enricher::written_anew(const LoadedGame& old, const LoadedGame& merged) {
  const Record& record = old.record;
  const Target* target = target_named(targets_, record.format);
  if (target == nullptr)
    throw EditRefusal{{"only the headers of {} can be changed", "{} ではヘッダしか変更できない"}, record.format};
  if (const Phrase doubt = doubt_about_encoding(record); !doubt.empty()) throw EditRefusal{doubt};
  Losses lost = record.unkept;
  if (count_findings(old, rules::damaged_text) > 0) lost.add(Loss::undecodable);
  if (count_findings(old, rules::move_number) + count_findings(old, rules::clock_mismatch) > 0)
    lost.add(Loss::odd_number);
  if (!lost.empty()) throw EditRefusal{{"writing it anew would lose {}", "書き直すと{}が失われる"}, lost.describe()};

  WriteOptions options{.encoding = old.raw.was_utf16 ? Encoding::utf8 : record.encoding, .insists_on_encoding = true};
  if (is_plain_ascii(old.raw.bytes)) options.encoding = declared_charset(old.raw).value_or(options.encoding);
  options.csa_v3 = old.text.starts_with("V3") || contains(old.text, "\nV3");
  Conversion conversion = GameWriter{*target, options, formats_}.convert(merged, true);
  if (!conversion.refusal.empty()) throw EditRefusal{conversion.refusal};
  if (const std::uint64_t count = conversion.losses.count_of(Loss::character); count > 0) {
    lost.add(Loss::character, count);
    throw EditRefusal{say(cannot_hold, options.encoding.name(), lost.describe())};
  }
  std::string_view bytes = conversion.bytes;
  // Only the top of a file declares a charset, and UTF-16 has its byte order mark.
  const bool is_declared_elsewhere = old.raw.was_utf16 || (old.raw.index > 1 && !declared_charset(old.raw));
  if (record.game == GameKind::shogi && is_declared_elsewhere && !old.raw.format->declaration(bytes).label.empty())
    take_field(bytes, '\n');
  return laid_out_like(old.raw, bytes, trim(target->separator.value_or("")));
}

void Enricher::check(const LoadedGame& old, const Contents& wanted, Enrichment& enrichment) {
  RawGame raw = old.raw;
  raw.bytes = enrichment.bytes;
  const LoadedGame game = new_reader_.read(raw);
  if (game.record.completeness != Completeness::whole ||
      count_findings(game, rules::encoding) > count_findings(old, rules::encoding))
    throw EditRefusal{Phrase{"it could not be read back", "読み直せない"}};
  const CopyMerger::Share share{.missing = wanted.missing_from(Contents::of_merged(game.replay))};
  if (!share.is_held()) throw EditRefusal{say(cannot_hold, old.record.format, share.missing.describe())};
  enrichment.dropped += share.missing;
  Losses& gains = enrichment.gains = Contents::of_copy(game.replay, {}).missing_from(Contents::of_merged(old.replay));
  // The comparison counts the parts of a shogi move one by one.
  if (const int moves = Nodes{game.record}.count_moves() - Nodes{old.record}.count_moves(); moves > 0)
    gains.set(Loss::move, static_cast<std::uint64_t>(moves));
}

Enrichment Enricher::enrich(std::span<StoredGame* const> records) {
  Enrichment enrichment;
  const LoadedGame merged = merger_.merge(records, {}, enrichment.shares);
  const LoadedGame old = old_reader_.read(records[0]->raw());
  if (old.record.unkept.empty()) enrichment.dropped = merged.record.unkept;
  if (std::ranges::all_of(std::span{enrichment.shares}.subspan(1), &CopyMerger::Share::adds_nothing)) return enrichment;
  if (!std::ranges::all_of(enrichment.shares, &CopyMerger::Share::is_held))
    return {.refusal = {"one record cannot hold all of both", "1つの棋譜に両方の内容を収められない"}};
  const Contents wanted = Contents::of_copy(merged.replay, {});
  const Losses lacking = wanted.missing_from(Contents::of_merged(old.replay));
  if (lacking.empty()) return enrichment;
  if (!old.raw.is_editable) return {.refusal = {"it is in an archive or compressed", "書庫か圧縮ファイルの中にある"}};
  Losses headers;
  headers.add(Loss::header, lacking.count_of(Loss::header));
  for (bool edits_headers = lacking == headers;; edits_headers = false) {
    try {
      enrichment.bytes = edits_headers ? with_headers_of(old, merged.record) : written_anew(old, merged);
      check(old, wanted, enrichment);
      return enrichment;
    } catch (const EditRefusal& refusal) {
      if (!edits_headers) return {.refusal = reason_of(refusal)};
    }
  }
}

}  // namespace kifu
