#include "run/jobs/convert_job.hpp"

#include <tbb/enumerable_thread_specific.h>

#include "base/failure.hpp"

namespace kifu {
namespace {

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
  if (target.holds == Target::Holds::training_data) {
    job.writing.skips_invalid = job.writing.compares_only_moves = true;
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
  complete(job, request.options.targets);
  job.write.language = request.language.value_or(locale_language());
  tbb::enumerable_thread_specific<GameWriter> writers{
      [&] { return GameWriter{*job.target, job.write, request.options.formats}; }};
  const auto convert = [&writers](const LoadedGame& game, bool replaces_its_file) {
    return writers.local().convert(game, replaces_its_file);
  };
  return write_games(request, job.writing, {{"converted", "変換"}, convert});
}

}  // namespace kifu
