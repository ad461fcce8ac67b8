#include "run/writing/archive_import.hpp"

#include <algorithm>

#include "base/display.hpp"
#include "render/headline.hpp"
#include "run/writing/file_rewrite.hpp"
#include "run/writing/merging.hpp"
#include "system/output_file.hpp"

namespace kifu {
namespace {

struct ArchivedGame {
  std::optional<TracedGame> traced;
  std::uint64_t digest;
  std::string packed;
};

/// `--from` and `--encoding` describe the downloads.
RunOptions options_for_archive(const Run& run, const std::string& folder) {
  RunOptions options = run.options_for_all_of({folder});
  options.format = nullptr;
  options.settings = {};
  return options;
}

}  // namespace

ArchiveImport::ArchiveImport(const WritingOptions& options, const Run& run, CopyFinder& copies, OutcomeMaker& maker)
    : options_{options},
      run_{run},
      archive_{options_for_archive(run, options.destination.folder)},
      style_{run.style_of(Stream::error)},
      copies_{copies},
      maker_{maker},
      enrichers_{run.options().settings, run.options().formats, run.options().targets} {}

void ArchiveImport::expect(const TracedGame& game, std::uint32_t number) {
  if (!game.trace.is_blank()) expected_.add(game, number);
  first_known_ = number + 1;
}

void ArchiveImport::read_archive() {
  if (first_known_ == 0 || !status_of(options_.destination.folder).exists()) return;
  const auto map = [this](const LoadedGame& game, Output& output) -> std::optional<ArchivedGame> {
    if (game.record.completeness != Completeness::whole) {
      append_why_unread(output.standard_error, game, style_);
      return std::nullopt;
    }
    TracedGame traced{game.replay};
    if (traced.trace.is_blank()) return ArchivedGame{std::nullopt, hash_of(trim(game.raw.bytes))};
    if (expected_.candidates(traced).empty()) return std::nullopt;
    return ArchivedGame{std::move(traced), hash_of(game.raw.bytes), pack_game(game.raw)};
  };
  const auto take = [this](const ArchivedGame& game, Output& /*output*/) {
    if (game.traced) {
      copies_.add(*game.traced, game.digest, game.packed);
    } else {
      blank_records_.insert(game.digest);
    }
  };
  const Totals totals = map_games(archive_, run_.tool(), {map, take});
  counts_.unread = totals.unreadable;
  counts_.troubles = totals.failures;
  expected_ = {};
}

bool ArchiveImport::take(const CopyFinder::Group& group) {
  Known known;
  for (const CopyFinder::Member& member : group)
    (member.game >= first_known_ ? known.records : known.copies).push_back(member.game);
  if (known.records.empty()) return false;
  known_.emplace(copies_.leader_of(group[0].game), std::move(known));
  return true;
}

/// The archive may have several records of one game, and a copy with few headers may have gone into another game.
std::vector<StoredGame> ArchiveImport::copies_with_news(const Known& known, std::span<StoredGame> records) {
  constexpr std::size_t most_asked = 16;
  std::unordered_set<std::string_view> seen;
  for (StoredGame& record : records) seen.insert(record.raw().bytes);
  std::vector<StoredGame> copies;
  for (const std::uint32_t number : known.copies) {
    StoredGame copy = stored(number);
    const auto holds_it = [&](StoredGame record) { return holds(record, copy); };
    const auto is_holder = [&](std::uint32_t leader) {
      const auto other = known_.find(leader);
      return other != known_.end() && holds_it(stored(other->second.records[0]));
    };
    if (!seen.contains(copy.raw().bytes) &&
        std::ranges::none_of(records.first(std::min(most_asked, records.size())).subspan(1), holds_it) &&
        std::ranges::none_of(copies_.other_leaders_for(number), is_holder))
      copies.push_back(std::move(copy));
  }
  return copies;
}

Phrase ArchiveImport::enrich(StoredGame& record, std::span<StoredGame> copies, Change& change) {
  std::vector<StoredGame*> all{&record};
  for (StoredGame& copy : copies) all.push_back(&copy);
  const Enrichment enrichment = enrichers_.local().enrich(all);
  if (!enrichment.refusal.empty()) return enrichment.refusal;
  if (options_.is_strict && !enrichment.dropped.empty())
    return say({"--strict, and it would drop {}", "--strict の指定があり、{}が失われる"},
               enrichment.dropped.describe());
  change.counts.dropped += enrichment.dropped;
  if (enrichment.gains.empty()) return {};
  std::vector<std::string> sources;
  for (std::size_t index = 1; index < all.size(); ++index) {
    if (!enrichment.shares[index].adds_nothing) sources.push_back(all[index]->raw().name());
    change.warnings += conflict_warnings(all[index]->raw(), enrichment.shares[index], true, style_);
  }
  RawGame raw = record.raw();
  change.report += printable(say_in(style_.language, {"{} gains {} from {}{}", "{0} に {2}{3} から{1}が加わります"},
                                    raw.name(), enrichment.gains.describe(), sources.at(0),
                                    sources.size() > 1 ? Words{" and others", " など"} : Words{"", ""})) +
                   '\n';
  if (!change.edit) change.edit = {raw.offset, std::string{raw.bytes}};
  raw.bytes = change.edit->text = enrichment.bytes;
  record = StoredGame{raw};
  return {};
}

StoredGame ArchiveImport::as_record(const Conversion& conversion) const {
  const std::string_view extension =
      conversion.extension.empty() ? options_.destination.extension : conversion.extension;
  return StoredGame{{.is_editable = true,
                     .bytes = conversion.bytes,
                     .format = format_of_extension(archive_.formats, fmt::format("new.{}", extension))}};
}

bool ArchiveImport::holds(StoredGame& record, StoredGame& copy) {
  const Enrichment enrichment = enrichers_.local().enrich(std::array{&record, &copy});
  return enrichment.gains.empty() && enrichment.refusal.empty();
}

bool ArchiveImport::holds_what_can_be_written(StoredGame& record, StoredGame& copy) {
  const auto reader = std::make_unique<GameReader>(run_.options().settings);
  const Outcome outcome = maker_.outcomes_of(reader->read(copy.raw()), true).at(0);
  if (options_.is_strict || outcome.kind != Outcome::Kind::rendered || outcome.conversion.losses.empty()) return false;
  StoredGame written = as_record(outcome.conversion);
  return holds(record, written);
}

void ArchiveImport::complete(Conversion& conversion, std::span<StoredGame* const> sources) {
  StoredGame written = as_record(conversion);
  std::vector<StoredGame*> all{&written};
  all.insert(all.end(), sources.begin(), sources.end());
  if (Enrichment enrichment = enrichers_.local().enrich(all); !enrichment.gains.empty()) {
    conversion.bytes = std::move(enrichment.bytes);
    conversion.losses = enrichment.dropped;
  }
}

ArchiveImport::Change ArchiveImport::plan(const Known& known) {
  std::vector<StoredGame> records;
  records.reserve(known.records.size());
  for (const std::uint32_t number : known.records) records.push_back(stored(number));
  // The best record that can be changed takes the news.
  std::ranges::stable_partition(records, [](StoredGame& record) { return record.raw().is_editable; });
  std::vector<StoredGame> copies = copies_with_news(known, records);
  StoredGame& record = records[0];
  Change change{record.raw().file, record.raw().file_version};
  const bool is_done = copies.empty() || (copies.size() > 1 && enrich(record, copies, change).empty());
  for (StoredGame& copy : std::span{copies}.first(is_done ? 0 : copies.size())) {
    const Phrase refusal = enrich(record, {&copy, 1}, change);
    if (refusal.empty()) continue;
    // What the first import has dropped must not fail every later one.
    const bool has_failed = !holds_what_can_be_written(record, copy);
    change.counts.refused += has_failed ? 1 : 0;
    change.warnings += style_.notice(place_of(copy.raw()), has_failed ? Severity::error : Severity::warning,
                                     say({"not taken in: it is a copy of {} and holds more, but {}",
                                          "取り込めません: {} の写しで、より多くの内容があります。理由: {}"},
                                         record.raw().name(), refusal));
  }
  change.counts.known = known.copies.size() - change.counts.refused;
  return change;
}

/// For the games of one file.
void ArchiveImport::apply(std::span<Change> changes) {
  std::vector<FileEdit> edits;
  Output output;
  for (Change& change : changes) {
    edits.push_back(std::move(change.edit).value_or(FileEdit{}));
    output.standard_output += change.report;
  }
  std::ranges::sort(edits, {}, &FileEdit::offset);
  try {
    if (!options_.destination.is_dry_run)
      rewrite_file(changes[0].file, changes[0].version, edits, archive_, why_import_loses);
    counts_.enriched += edits.size();
  } catch (const NotReplaced& reason) {
    output = {"", trouble_line(run_.tool(), reason, style_.language)};
    ++counts_.troubles;
  }
  if (run_.is_quiet() && !options_.destination.is_dry_run) output.standard_output.clear();
  output.write();
}

void ArchiveImport::enrich_known_games() {
  std::vector<const Known*> games;
  for (const auto& [leader, known] : known_) {
    if (!known.copies.empty()) games.push_back(&known);
  }
  std::vector<Change> changes(games.size());
  for_each_in_parallel(run_.options(), games.size(), [&](std::size_t index) { changes[index] = plan(*games[index]); });
  std::ranges::stable_sort(changes, {}, &Change::file);
  for (const Change& change : changes) {
    write_standard_error(change.warnings);
    counts_.known += change.counts.known;
    counts_.refused += change.counts.refused;
    counts_.dropped += change.counts.dropped;
  }
  std::erase_if(changes, [](const Change& change) { return !change.edit; });
  for (auto first = changes.begin(); first != changes.end();) {
    const auto end = std::ranges::upper_bound(first, changes.end(), first->file, {}, &Change::file);
    apply({std::exchange(first, end), end});
  }
}

}  // namespace kifu
