#include "run/writing/writing_run.hpp"

#include <map>

#include "analysis/contents/contents_index.hpp"
#include "base/display.hpp"
#include "base/failure.hpp"
#include "record/rules/words.hpp"
#include "render/headline.hpp"
#include "run/writing/merging.hpp"
#include "run/writing/sample_tally.hpp"

namespace kifu {

namespace {

constexpr Wording<1> dropped{"dropped: {}", "失われたもの: {}"};

struct Counts {
  std::uint64_t failed = 0;
  std::map<Skip, std::uint64_t> skipped;
  std::uint64_t duplicates = 0;
  Merging::Counts merged;
  ArchiveImport::Counts archive;
  std::uint64_t unselected = 0;
  std::uint64_t other_game = 0;
  std::uint64_t halted = 0;
  std::uint64_t unturned = 0;
  std::uint64_t in_utf8 = 0;
  std::uint64_t with_hidden_signs = 0;
  std::uint64_t files_with_losses = 0;
};

/// A game on its way to `--merge`.
struct Screened {
  Outcome outcome;
  /// If it is accepted: its trace, a hash of its bytes, and those bytes packed.
  std::optional<TracedGame> traced;
  std::uint64_t digest = 0;
  std::string packed;
};

class WritingRun {
 public:
  WritingRun(const WritingOptions& options, const Rendering& rendering, Destination& destination, const Run& run)
      : options_{options},
        rendering_{rendering},
        destination_{destination},
        maker_{options, rendering, destination, run.style_of(Stream::error)} {
    if (options.merges) merging_.emplace(maker_, options, run);
  }

  Mapping mapping();
  void store_merged();
  const Counts& totals() const { return totals_; }
  /// What concerns many games, once for the whole run.
  std::string warnings(const std::string& tool) const;
  Phrase summary(const Totals& read) const;

 private:
  void store(Outcome& outcome, Output& output);
  void end_source(const std::string& path, Output& output);

  const WritingOptions& options_;
  const Rendering& rendering_;
  Destination& destination_;
  OutcomeMaker maker_;
  std::optional<Merging> merging_;
  Counts totals_;
  SampleTally samples_{options_.has_unique_positions};
  /// The games so far and where they stood, for `--unique`.
  ContentsIndex seen_;
  /// How many more records than games the present file has given so far.
  std::uint64_t later_branches_ = 0;
  Losses file_losses_;
  Losses all_losses_;
  std::string first_with_losses_;
};

Mapping WritingRun::mapping() {
  const auto take_unread = [this](const RawGame& raw, Output& output) {
    Outcome outcome = raw.failure.empty() ? Outcome{Outcome::Kind::unselected, source_of(raw)} : Outcome{};
    store(outcome, output);
  };
  if (!merging_) {
    const auto render = [this](const LoadedGame& game, Output&) { return std::optional{maker_.outcomes_of(game)}; };
    const auto take = [this](std::vector<Outcome>& outcomes, Output& output) {
      for (Outcome& outcome : outcomes) store(outcome, output);
    };
    return {render, take, take_unread};
  }
  const auto screen = [this](const LoadedGame& game, Output&) {
    Screened screened{maker_.screen(game)};
    if (screened.outcome.kind == Outcome::Kind::accepted) {
      screened.traced.emplace(game.replay);
      screened.digest = hash_of(game.raw.bytes);
      screened.packed = pack_game(game.raw);
    }
    return std::optional{std::move(screened)};
  };
  const auto take = [this, &merging = *merging_](Screened& screened, Output& output) {
    store(screened.outcome, output);
    if (screened.traced) merging.add(*screened.traced, screened.digest, screened.packed);
  };
  return {screen, take, take_unread};
}

void WritingRun::store(Outcome& outcome, Output& output) {
  output.standard_error += outcome.messages;
  if (outcome.is_later_branch) ++later_branches_;
  outcome.source.index += later_branches_;
  switch (outcome.kind) {
    case Outcome::Kind::accepted: break;
    case Outcome::Kind::failed: ++totals_.failed; break;
    case Outcome::Kind::skipped: ++totals_.skipped[*outcome.conversion.skipped]; break;
    case Outcome::Kind::other_game: ++totals_.other_game; break;
    case Outcome::Kind::unselected: ++totals_.unselected; break;
    case Outcome::Kind::rendered:
      if (!outcome.duplicate_key.empty()) {
        if (const std::string* first = seen_.find_holder(outcome.duplicate_key, *outcome.contents)) {
          output.standard_error += maker_.style().notice(
              outcome.place, Severity::note,
              say({"left out as a duplicate-game of {}", "{} と重複するため除外しました"}, *first));
          ++totals_.duplicates;
          break;
        }
        seen_.add(outcome.duplicate_key, std::move(*outcome.contents), outcome.name);
      }
      totals_.halted += outcome.conversion.halt ? 1U : 0U;
      totals_.unturned += outcome.is_unturned ? 1 : 0;
      totals_.in_utf8 += outcome.conversion.needed_utf8 ? 1 : 0;
      totals_.with_hidden_signs += outcome.conversion.hides_signs ? 1 : 0;
      file_losses_ += outcome.conversion.losses;
      samples_.take(outcome.conversion);
      destination_.write(outcome.source, std::move(outcome.conversion.bytes), output);
  }
  if (outcome.source.is_last) end_source(outcome.source.path, output);
}

void WritingRun::end_source(const std::string& path, Output& output) {
  if (!file_losses_.empty() && options_.lists_dropped) {
    output.standard_error += maker_.style().notice(path, Severity::warning, say(dropped, file_losses_.describe()));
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
  if (ArchiveImport* archive = merging_->archive()) {
    totals_.archive = archive->counts();
    file_losses_ = totals_.archive.dropped;
    end_source(options_.destination.folder, output);
  }
  output.write();
}

std::string WritingRun::warnings(const std::string& tool) const {
  std::string text;
  if (totals_.files_with_losses == 1)
    text = maker_.style().notice(first_with_losses_, Severity::warning, say(dropped, all_losses_.describe()));
  if (totals_.files_with_losses > 1)
    text = maker_.style().notice(tool, Severity::warning,
                                 say({"dropped: {}, from {} files; --list-dropped names them",
                                      "失われたもの: {}（{}ファイル）。内訳は --list-dropped で見られます"},
                                     all_losses_.describe(), totals_.files_with_losses));
  if (totals_.with_hidden_signs > 0)
    text += maker_.style().notice(
        tool, Severity::warning,
        say({"in {}, a character ends in the byte of \\ or ], which GNU Go and other programs "
             "misread; UTF-8 avoids that",
             "{}に、2バイト目が \\ か ] の文字があります。GNU Go などは誤読します。UTF-8 なら問題ありません"},
            label::games(totals_.with_hidden_signs)));
  return text;
}

Phrase WritingRun::summary(const Totals& read) const {
  Phrase text = say({"{} {} from {}", "{2}から{1}を{0}しました"}, rendering_.done,
                    label::games(destination_.games_written()), label::files(read.files));
  const DestinationOptions& output = options_.destination;
  if (output.is_archive) {
    text =
        say({"{} {} to {} from {}", "{3}から{1}を {2} に{0}"},
            output.is_dry_run ? Words{"would add", "追加します（実行はしていません）"} : Words{"added", "追加しました"},
            label::games(destination_.games_written()), printable(output.folder), label::files(read.files));
  }
  text.english[0] = to_upper(text.english[0]);
  if (options_.is_training_data) text.append(msg::next_clause, samples_.summary());
  const auto add = [&text](std::uint64_t count, const Phrase& what) {
    if (count > 0) text.append(msg::next_clause, say({"{} {}", "{}局は{}"}, count, what));
  };
  add(totals_.unselected, {"not selected", "条件に合わず除外"});
  add(totals_.other_game, {"skipped as shogi", "将棋のため除外"});
  for (const auto& [skip, count] : totals_.skipped) add(count, say(words_for(skip)));
  add(totals_.duplicates, {"left out as repeated", "重複のため除外"});
  add(totals_.merged.absorbed - totals_.merged.identical, {"merged into other copies", "ほかの写しに統合"});
  add(totals_.merged.identical, {"left out as identical to other copies", "ほかの写しと同一のため除外"});
  add(totals_.archive.known, {"known already", "収録済み"});
  add(totals_.archive.enriched, {"in the archive gained something", "棋譜集の側に内容を追加"});
  add(totals_.archive.refused, {"could not be taken in", "取り込めませんでした"});
  add(totals_.archive.unread,
      {"in the archive could not be read or compared", "棋譜集の側が読めず、比較できませんでした"});
  add(totals_.failed - read.failures, say({"could not be {}", "{}できませんでした"}, rendering_.done));
  add(destination_.refused(), {"could not be written", "書き込めませんでした"});
  add(totals_.unturned, {"not turned, since the text names points", "コメントなどに位置の記述があるため回転せず"});
  add(totals_.in_utf8,
      {"written in UTF-8, since CP932 lacks some of the characters", "CP932 にない文字があるため UTF-8 で出力"});
  return text;
}

}  // namespace

int write_games(const RunRequest& request, WritingOptions options, const Rendering& rendering) {
  DestinationOptions& output = options.destination;
  if (output.file == "-") output.file.clear();
  if (!output.file.empty() && !output.folder.empty())
    throw UsageError{{"give -o or -d, not both", "-o と -d は併用できません"}};
  if (output.name && output.folder.empty()) throw UsageError{{"--name needs -d", "--name には -d が必要です"}};
  if (output.name && options.filter.players.empty()) output.name->expect_no_need_of_player();
  Run run{request, options.filter};
  if (!output.is_archive) run.options().inputs.output_folder = output.folder;
  run.options().inputs.output_extension = "." + output.extension;
  const std::unique_ptr<Destination> destination = Destination::create(output, run.options());
  WritingRun writing{options, rendering, *destination, run};
  Totals totals;
  try {
    totals = run.map_games(writing.mapping());
    if (options.merges) writing.store_merged();
  } catch (const TooManyGames&) {
    throw UsageError{{"a {} file holds one game, and there are more; -d DIR writes a file for each",
                      "{} のファイルには1局しか入りません。-d フォルダ を指定すると1局ずつ書き出します"},
                     output.extension};
  }
  write_standard_error(writing.warnings(request.tool));
  destination->finish(rendering.closing_text ? rendering.closing_text() : "",
                      totals.failures == 0 && !run.lacks_games());
  run.count_halts(writing.totals().halted);
  const ArchiveImport::Counts& archive = writing.totals().archive;
  const int status = run.finish(totals, writing.summary(totals), writing.totals().failed + archive.refused > 0);
  return destination->refused() + archive.troubles > 0 ? exit_trouble : status;
}

}  // namespace kifu
