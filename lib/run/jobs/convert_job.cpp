#include "run/jobs/convert_job.hpp"

#include <tbb/enumerable_thread_specific.h>

#include <map>

#include "base/failure.hpp"

namespace kifu {
namespace {

void complete_import(ConvertJob& job) {
  WritingOptions& writing = job.writing;
  DestinationOptions& destination = writing.destination;
  if (job.archive.empty()) {
    if (destination.is_dry_run) throw UsageError{{"--dry-run needs --into", "--dry-run には --into が必要です"}};
    return;
  }
  if (!writing.merges || !destination.file.empty() || !destination.folder.empty())
    throw UsageError{{"--into needs --merge, and takes the place of -o and -d",
                      "--into は --merge と併用し、-o や -d の代わりに指定します"}};
  const Strip& strip = job.write.strip;
  if (strip.variations || strip.comments || strip.bookmarks || strip.times || writing.splits_variations)
    throw UsageError{{"--into takes games whole; strip or split them in a run of their own first",
                      "--into は対局をそのまま取り込みます。削除や分割は、先に別の実行で行ってください"}};
  if (job.target != nullptr && job.target->holds > Target::Holds::main_line)
    throw UsageError{{"{} holds no whole game, so it cannot make an archive",
                      "{} は対局全体を保存できないため、--into には使えません"},
                     job.target->name};
  if (const FileStatus status = status_of(job.archive); status.exists() && !status.is_folder())
    throw UsageError{
        {"--into takes a folder, and {} is none", "--into にはフォルダを指定します。{} はフォルダではありません"},
        job.archive};
  destination.folder = job.archive;
  destination.is_archive = true;
  writing.is_strict = job.write.is_strict;
}

/// For `--into` without `--to`: each game in its own format, or else in the one that holds the most.
class OwnFormats {
 public:
  OwnFormats(const ConvertJob& job, const RunOptions& options) : job_{job}, options_{options} {}

  Conversion convert(const LoadedGame& game) {
    const Target* fullest = target_named(options_.targets, game.record.game == GameKind::go ? "sgf" : "kifu");
    const Format* format = format_of_extension(options_.formats, game.raw.relative_name);
    const std::string extension = lowered(game.raw.relative_name.substr(game.raw.relative_name.rfind('.') + 1));
    const Target* own = target_named(
        options_.targets, format != nullptr && format->name == game.record.format ? extension : game.record.format);
    if (own != nullptr && own != fullest && own->holds <= Target::Holds::main_line) {
      Conversion conversion = convert(game, *own);
      if (conversion.refusal.empty() && conversion.losses == game.record.unkept) return conversion;
    }
    return convert(game, *fullest);
  }

 private:
  Conversion convert(const LoadedGame& game, const Target& target) {
    WriteOptions write = job_.write;
    fit_to_target(write, target, std::nullopt);
    Conversion conversion = writers_.try_emplace(&target, target, write, options_.formats).first->second.convert(game);
    conversion.extension = target.name;
    return conversion;
  }

  const ConvertJob& job_;
  const RunOptions& options_;
  std::map<const Target*, GameWriter> writers_;
};

/// Checks that the options fit together, and fills in what follows from the target.
void complete(ConvertJob& job, Targets targets) {
  DestinationOptions& destination = job.writing.destination;
  if (job.target == nullptr) job.target = target_named(targets, destination.extension_of_file());
  if (job.target == nullptr)
    throw UsageError{{"give the format to write with --to, or as the extension of -o",
                      "書き出す形式を --to か、-o の拡張子で指定してください"}};
  const Target& target = *job.target;
  if (destination.splits && destination.folder.empty())
    throw UsageError{{"--split needs -d", "--split には -d が必要です"}};
  fit_to_target(job.write, target, job.encoding);
  if (job.writing.has_unique_positions && target.holds != Target::Holds::training_data)
    throw UsageError{{"--unique-positions is for --to hcpe and psv", "--unique-positions は --to hcpe と psv 用です"}};
  if (target.holds == Target::Holds::training_data) {
    job.writing.skips_invalid = job.writing.is_training_data = true;
    if (destination.file.empty() && destination.folder.empty() && is_terminal(Stream::output))
      throw UsageError{{"{} is no text; write it with -o or -d, or to a pipe",
                        "{} はテキストではありません。-o か -d、またはパイプに書き出してください"},
                       target.name};
  }
  destination.stripped = job.write.strip;
  destination.extension = target.name;
  destination.separator = target.separator;
  // A later game in any other charset could be misread without a declaration of its own.
  if (target.declaration != nullptr && (job.write.encoding == Encoding::utf8 || job.write.encoding == Encoding::cp932))
    destination.declaration = target.declaration(job.write.encoding);
}

}  // namespace

int run_convert(const RunRequest& request, ConvertJob job) {
  constexpr Words converted{"converted", "変換"};
  job.write.language = request.language.value_or(locale_language());
  complete_import(job);
  if (job.target == nullptr && !job.archive.empty()) {
    if (job.encoding) throw UsageError{{"--output-encoding needs --to", "--output-encoding には --to が必要です"}};
    job.writing.destination.extension = "kifu";
    tbb::enumerable_thread_specific<OwnFormats> writers{[&] { return OwnFormats{job, request.options}; }};
    const auto convert = [&writers](const LoadedGame& game, bool /*replaces_its_file*/) {
      return writers.local().convert(game);
    };
    return write_games(request, job.writing, {converted, convert});
  }
  complete(job, request.options.targets);
  tbb::enumerable_thread_specific<GameWriter> writers{
      [&] { return GameWriter{*job.target, job.write, request.options.formats}; }};
  const auto convert = [&writers](const LoadedGame& game, bool replaces_its_file) {
    return writers.local().convert(game, replaces_its_file);
  };
  return write_games(request, job.writing, {converted, convert});
}

}  // namespace kifu
