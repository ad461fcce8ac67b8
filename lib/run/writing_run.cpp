#include "run/writing_run.hpp"

#include "analysis/match/contents_index.hpp"
#include "analysis/rules/duplicate_game.hpp"
#include "base/display.hpp"
#include "document/locator.hpp"
#include "render/headline.hpp"

namespace kifu {

namespace {

struct Outcome {
  enum class Kind : std::uint8_t { rendered, failed, invalid, unselected, other_game };

  Kind kind = Kind::failed;
  Source source;
  /// `path:line:column` of the game's start.
  std::string place;
  std::string messages;
  Conversion conversion;
  /// Equal for duplicates; empty if the game can have none.
  std::string duplicate_key;
  std::optional<Contents> contents;
};

struct Counts {
  std::uint64_t failed = 0;
  std::uint64_t invalid = 0;
  std::uint64_t duplicates = 0;
  std::uint64_t unselected = 0;
  std::uint64_t other_game = 0;
  std::uint64_t in_utf8 = 0;
  std::uint64_t with_hidden_signs = 0;
  std::uint64_t files_with_losses = 0;
};

/// What says why a game is not written, or may not be what it seems. The rest is for kifu-lint.
bool concerns_writing(const Finding& finding, bool is_whole) {
  if (!is_whole &&
      (stops_reading(finding) || finding.rule == &rules::unsupported_game || finding.rule == &rules::bad_header))
    return true;
  return !finding.is_hidden && (is_fault(finding) || finding.rule == &rules::encoding);
}

class WritingRun {
 public:
  WritingRun(const WritingOptions& options, const Rendering& rendering, Destination& destination, Style style)
      : options_{options}, rendering_{rendering}, destination_{destination}, style_{style} {}

  Outcome convert(const LoadedGame& game) const;
  void store(Outcome& outcome, Part& part);
  bool writes_standard_output() const {
    return options_.destination.file.empty() && options_.destination.folder.empty();
  }
  const Counts& totals() const { return totals_; }
  /// What concerns many games, once for the whole run.
  std::string warnings(const std::string& tool) const;
  std::string summary(const Totals& read) const;

 private:
  std::string notice(const std::string& place, Severity severity, const std::string& text) const;

  const WritingOptions& options_;
  const Rendering& rendering_;
  Destination& destination_;
  Style style_;
  Counts totals_;
  /// The games so far and where they stood, for `--unique`.
  ContentsIndex seen_;
  Losses file_losses_;
  Losses all_losses_;
  std::string first_with_losses_;
};

class Outcomes final : public Part {
 public:
  explicit Outcomes(WritingRun& run) : run_{run} {}

  void add(const LoadedGame& game) override { outcomes_.push_back(run_.convert(game)); }
  void add_failure(const RawGame& /*raw*/) override { outcomes_.push_back({}); }

  void skip(const RawGame& raw) override {
    outcomes_.push_back({Outcome::Kind::unselected, {raw.path, raw.file, raw.relative_name, raw.index, raw.is_last}});
  }

  void finish() override {
    std::size_t bytes = 0;
    for (const Outcome& outcome : outcomes_) bytes += outcome.conversion.bytes.size();
    if (run_.writes_standard_output()) standard_output.reserve(bytes + outcomes_.size());
    for (Outcome& outcome : outcomes_) run_.store(outcome, *this);
  }

 private:
  WritingRun& run_;
  std::vector<Outcome> outcomes_;
};

std::string WritingRun::notice(const std::string& place, Severity severity, const std::string& text) const {
  return fmt::format("{} {} {}\n", style_.bold(printable(place) + ':'),
                     style_.severity(severity, std::string{name_of(severity)} + ':'), printable(text));
}

Outcome WritingRun::convert(const LoadedGame& game) const {
  const RawGame& raw = game.raw;
  Outcome outcome{Outcome::Kind::failed,
                  {raw.path, raw.file, raw.relative_name, raw.index, raw.is_last},
                  fmt::format("{}:{}:{}", raw.path, raw.start.line, raw.start.column)};
  const bool is_whole = game.record.completeness == Completeness::whole;
  if (options_.only_game && raw.format != nullptr && game.record.game != options_.only_game) {
    outcome.kind = Outcome::Kind::other_game;
    return outcome;
  }
  if (is_whole && !options_.filter.accepts(game.row())) {
    outcome.kind = Outcome::Kind::unselected;
    return outcome;
  }

  bool is_invalid = !is_whole;
  Locator locator{game};
  for (const Finding& finding : game.all_findings) {
    is_invalid = is_invalid || (finding.move && is_fault(finding));
    if (!concerns_writing(finding, is_whole)) continue;
    // An illegal move does not stop a conversion, so here it is a warning.
    const Severity severity =
        is_whole || options_.skips_invalid ? std::min(Severity::warning, finding.rule->severity) : Severity::error;
    append_headline(outcome.messages, raw.path, finding, locator.location_of(finding.span), style_, severity);
  }
  if (is_invalid && options_.skips_invalid) outcome.kind = Outcome::Kind::invalid;
  if (!is_whole || outcome.kind == Outcome::Kind::invalid) return outcome;

  outcome.conversion = rendering_.render(game, destination_.would_replace(outcome.source));
  const std::string& refusal = outcome.conversion.refusal;
  if (!refusal.empty()) {
    outcome.messages +=
        notice(outcome.place, Severity::error, fmt::format("not {}: {}", lowered(rendering_.verb), refusal));
    return outcome;
  }
  outcome.kind = Outcome::Kind::rendered;
  if (!options_.is_unique) return outcome;
  outcome.duplicate_key = identity_of(game.replay).key;
  outcome.contents = game.contents({options_.destination.stripped});
  return outcome;
}

void WritingRun::store(Outcome& outcome, Part& part) {
  part.standard_error += outcome.messages;
  switch (outcome.kind) {
    case Outcome::Kind::failed: ++totals_.failed; break;
    case Outcome::Kind::invalid: ++totals_.invalid; break;
    case Outcome::Kind::other_game: ++totals_.other_game; break;
    case Outcome::Kind::unselected: ++totals_.unselected; break;
    case Outcome::Kind::rendered:
      if (!outcome.duplicate_key.empty()) {
        if (const std::string* first = seen_.find_holder(outcome.duplicate_key, *outcome.contents)) {
          part.standard_error += notice(outcome.place, Severity::note, "left out as a duplicate-game of " + *first);
          ++totals_.duplicates;
          break;
        }
        seen_.add(outcome.duplicate_key, std::move(*outcome.contents), outcome.place);
      }
      totals_.in_utf8 += outcome.conversion.needed_utf8 ? 1 : 0;
      totals_.with_hidden_signs += outcome.conversion.hides_signs ? 1 : 0;
      file_losses_ += outcome.conversion.losses;
      destination_.write(outcome.source, std::move(outcome.conversion.bytes), part);
  }
  if (!outcome.source.is_last) return;
  if (!file_losses_.empty() && options_.lists_dropped) {
    part.standard_error += notice(outcome.source.path, Severity::warning, "dropped: " + file_losses_.describe());
  } else if (!file_losses_.empty()) {
    if (totals_.files_with_losses++ == 0) first_with_losses_ = outcome.source.path;
    all_losses_ += file_losses_;
  }
  destination_.end_source(part);
  file_losses_ = {};
}

std::string WritingRun::warnings(const std::string& tool) const {
  std::string text;
  if (totals_.files_with_losses == 1)
    text = notice(first_with_losses_, Severity::warning, "dropped: " + all_losses_.describe());
  if (totals_.files_with_losses > 1)
    text = notice(tool, Severity::warning,
                  fmt::format("dropped: {}, from {} files; --list-dropped names them", all_losses_.describe(),
                              totals_.files_with_losses));
  if (totals_.with_hidden_signs > 0)
    text += notice(tool, Severity::warning,
                   fmt::format("in {}, a character ends in the byte of \\ or ], which GNU Go and other programs "
                               "misread; UTF-8 avoids that",
                               counted(totals_.with_hidden_signs, "game")));
  return text;
}

std::string WritingRun::summary(const Totals& read) const {
  std::string text = fmt::format("{} {} from {}", rendering_.verb, counted(destination_.games_written(), "game"),
                                 counted(read.files, "file"));
  const auto add = [&text](std::uint64_t count, const std::string& what) {
    if (count > 0) text += fmt::format("; {} {}", count, what);
  };
  add(totals_.unselected, "not selected");
  add(totals_.other_game, "skipped as shogi");
  add(totals_.invalid, "left out as invalid");
  add(totals_.duplicates, "left out as repeats");
  add(totals_.failed - read.failures, "could not be " + lowered(rendering_.verb));
  add(destination_.refused(), "could not be written");
  add(totals_.in_utf8, "written in UTF-8, since CP932 lacks some of the characters");
  return text;
}

}  // namespace

int write_games(const RunRequest& request, WritingOptions options, const Rendering& rendering) {
  DestinationOptions& output = options.destination;
  if (output.file == "-") output.file.clear();
  if (!output.file.empty() && !output.folder.empty()) throw UsageError{"give -o or -d, not both"};
  options.filter.check();
  Run run{request};
  run.options().inputs.output_folder = output.folder;
  run.options().inputs.output_extension = "." + output.extension;
  const std::unique_ptr<Destination> destination = Destination::create(output, run.options());
  WritingRun writing{options, rendering, *destination, run.style_of(Stream::error)};
  Totals totals;
  try {
    totals = run.read_games([&writing] { return std::make_unique<Outcomes>(writing); });
  } catch (const TooManyGames&) {
    throw UsageError{
        fmt::format("a {} file holds one game, and there are more; -d DIR writes a file for each", output.extension)};
  }
  write_standard_error(writing.warnings(request.tool));
  destination->finish(rendering.closing_text ? rendering.closing_text() : "", totals.failures == 0);
  const int status = run.finish(totals, writing.summary(totals), writing.totals().failed > 0);
  return destination->refused() > 0 ? exit_trouble : status;
}

}  // namespace kifu
