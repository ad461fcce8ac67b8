#include "run/writing_run.hpp"

#include <map>

#include "analysis/match/contents_index.hpp"
#include "run/merging.hpp"

namespace kifu {

namespace {

struct Counts {
  std::uint64_t failed = 0;
  std::map<Skip, std::uint64_t> skipped;
  std::uint64_t duplicates = 0;
  std::uint64_t merged = 0;
  std::uint64_t unselected = 0;
  std::uint64_t other_game = 0;
  std::uint64_t in_utf8 = 0;
  std::uint64_t with_hidden_signs = 0;
  std::uint64_t files_with_losses = 0;
};

class WritingRun {
 public:
  WritingRun(const WritingOptions& options, const Rendering& rendering, Destination& destination, const Run& run)
      : options_{options},
        rendering_{rendering},
        destination_{destination},
        maker_{options, rendering, destination, run.style_of(Stream::error)} {
    if (options.merges) merging_.emplace(maker_, run.options());
  }

  OutcomeMaker& maker() { return maker_; }
  /// Null without `--merge`.
  Merging* merging() { return merging_ ? &*merging_ : nullptr; }
  void store(Outcome& outcome, Output& output);
  void store_merged();
  bool writes_standard_output() const {
    return options_.destination.file.empty() && options_.destination.folder.empty();
  }
  const Counts& totals() const { return totals_; }
  /// What concerns many games, once for the whole run.
  std::string warnings(const std::string& tool) const;
  std::string summary(const Totals& read) const;

 private:
  void end_source(const std::string& path, Output& output);

  const WritingOptions& options_;
  const Rendering& rendering_;
  Destination& destination_;
  OutcomeMaker maker_;
  std::optional<Merging> merging_;
  Counts totals_;
  /// The games so far and where they stood, for `--unique`.
  ContentsIndex seen_;
  /// How many more records than games the present file has given so far.
  std::uint64_t later_branches_ = 0;
  Losses file_losses_;
  Losses all_losses_;
  std::string first_with_losses_;
};

class Outcomes final : public Part {
 public:
  explicit Outcomes(WritingRun& run) : run_{run} {}

  void add(const LoadedGame& game) override {
    if (run_.merging() == nullptr) {
      std::ranges::move(run_.maker().outcomes_of(game), std::back_inserter(outcomes_));
    } else if (outcomes_.emplace_back(run_.maker().screen(game)).kind == Outcome::Kind::accepted) {
      to_merge_.emplace_back(game.replay, pack_game(game.raw));
    }
  }
  void add_failure(const RawGame& /*raw*/) override { outcomes_.push_back({}); }
  void skip(const RawGame& raw) override { outcomes_.push_back({Outcome::Kind::unselected, source_of(raw)}); }

  void finish() override {
    std::size_t bytes = 0;
    for (const Outcome& outcome : outcomes_) bytes += outcome.conversion.bytes.size();
    if (run_.writes_standard_output()) standard_output.reserve(bytes + outcomes_.size());
    for (Outcome& outcome : outcomes_) run_.store(outcome, *this);
    for (const auto& [game, packed] : to_merge_) run_.merging()->add(game, packed);
  }

 private:
  WritingRun& run_;
  std::vector<Outcome> outcomes_;
  std::vector<std::pair<TracedGame, std::string>> to_merge_;
};

void WritingRun::store(Outcome& outcome, Output& output) {
  output.standard_error += outcome.messages;
  outcome.source.index += later_branches_ += outcome.is_later_branch ? 1 : 0;
  switch (outcome.kind) {
    case Outcome::Kind::accepted: break;
    case Outcome::Kind::failed: ++totals_.failed; break;
    case Outcome::Kind::skipped: ++totals_.skipped[*outcome.conversion.skipped]; break;
    case Outcome::Kind::other_game: ++totals_.other_game; break;
    case Outcome::Kind::unselected: ++totals_.unselected; break;
    case Outcome::Kind::rendered:
      if (!outcome.duplicate_key.empty()) {
        if (const std::string* first = seen_.find_holder(outcome.duplicate_key, *outcome.contents)) {
          output.standard_error +=
              maker_.notice(outcome.place, Severity::note, "left out as a duplicate-game of " + *first);
          ++totals_.duplicates;
          break;
        }
        seen_.add(outcome.duplicate_key, std::move(*outcome.contents), outcome.place);
      }
      totals_.in_utf8 += outcome.conversion.needed_utf8 ? 1 : 0;
      totals_.with_hidden_signs += outcome.conversion.hides_signs ? 1 : 0;
      file_losses_ += outcome.conversion.losses;
      destination_.write(outcome.source, std::move(outcome.conversion.bytes), output);
  }
  if (outcome.source.is_last) end_source(outcome.source.path, output);
}

void WritingRun::end_source(const std::string& path, Output& output) {
  if (!file_losses_.empty() && options_.lists_dropped) {
    output.standard_error += maker_.notice(path, Severity::warning, "dropped: " + file_losses_.describe());
  } else if (!file_losses_.empty()) {
    if (totals_.files_with_losses++ == 0) first_with_losses_ = path;
    all_losses_ += file_losses_;
  }
  destination_.end_source(output);
  file_losses_ = {};
  later_branches_ = 0;
}

void WritingRun::store_merged() {
  std::string path;
  Output output;
  totals_.merged = merging_->finish([&](std::vector<Outcome>& outcomes) {
    for (Outcome& outcome : outcomes) {
      // The last game of a file may have gone into another file's.
      if (outcome.source.path != path) end_source(std::exchange(path, outcome.source.path), output);
      store(outcome, output);
    }
    output.write();
  });
  end_source(path, output);
  output.write();
}

std::string WritingRun::warnings(const std::string& tool) const {
  std::string text;
  if (totals_.files_with_losses == 1)
    text = maker_.notice(first_with_losses_, Severity::warning, "dropped: " + all_losses_.describe());
  if (totals_.files_with_losses > 1)
    text = maker_.notice(tool, Severity::warning,
                         fmt::format("dropped: {}, from {} files; --list-dropped names them", all_losses_.describe(),
                                     totals_.files_with_losses));
  if (totals_.with_hidden_signs > 0)
    text += maker_.notice(tool, Severity::warning,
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
  for (const auto& [skip, count] : totals_.skipped) add(count, std::string{words_for(skip).english});
  add(totals_.duplicates, "left out as repeats");
  add(totals_.merged, "merged into other copies");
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
  if (output.name && output.folder.empty()) throw UsageError{"--name needs -d"};
  if (output.name && options.filter.players.empty()) output.name->expect_no_need_of_player();
  Run run{request};
  run.options().inputs.output_folder = output.folder;
  run.options().inputs.output_extension = "." + output.extension;
  const std::unique_ptr<Destination> destination = Destination::create(output, run.options());
  WritingRun writing{options, rendering, *destination, run};
  Totals totals;
  try {
    totals = run.read_games([&writing] { return std::make_unique<Outcomes>(writing); });
    if (options.merges) writing.store_merged();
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
