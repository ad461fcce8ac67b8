#include "run/writing/read_back.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <unordered_set>

#include "analysis/contents/contents_index.hpp"
#include "analysis/identity/game_hash.hpp"
#include "base/failure.hpp"
#include "document/game_reader.hpp"
#include "document/game_writer.hpp"
#include "run/pipeline/input_reader.hpp"

namespace kifu {
namespace {

/// Every game of one file, whatever the run leaves out.
class WholeFile {
 public:
  WholeFile(const std::string& path, Formats formats, const Format* format, const ReadSettings& settings)
      : options_{formats, records_of(formats), format, settings},
        games_{{.path = path, .status = status_of(path)}, options_},
        reader_{settings} {}

  std::optional<LoadedGame> next() { return games_.next(raw_) ? std::optional{reader_.read(raw_)} : std::nullopt; }
  bool is_packed() const { return games_.files().origin().layers > 0; }

 private:
  RunOptions options_;
  InputReader games_;
  GameReader reader_;
  RawGame raw_;
};

constexpr Wording<1> would_lose{"would lose {}", "の{}が失われる"};

Phrase why_game_is_not_held(const LoadedGame& game, const ContentsIndex& copies, const Strip& stripped) {
  if (game.record.completeness != Completeness::whole) return {"cannot be read in full", "は最後まで読めない"};
  if (const Phrase doubt = doubt_about_encoding(game.record); !doubt.empty())
    return say({"is in doubt: {}", "に疑問がある（{}）"}, doubt);
  if (std::ranges::count(game.all_findings, &rules::damaged_text, &Finding::rule) > 0)
    return {"would lose the bytes that cannot be decoded", "の復号できないバイトが失われる"};
  if (!game.record.unkept.empty()) return say(would_lose, game.record.unkept.describe());
  const Contents contents = game.contents({stripped, false});
  if (copies.find_holder(contents.game(), contents) != nullptr) return {};
  const std::optional<Losses> missing = copies.missing_from_first(contents.game(), contents);
  return missing ? say(would_lose, missing->describe())
                 : Phrase{"would not be in the new file", "が新しいファイルに入らない"};
}

/// Goes through both files in step. `is_kept` is asked about each game whose bytes have changed.
Phrase why_games_differ(const std::string& path, const std::string& copy, const RunOptions& options,
                        bool (*is_kept)(const LoadedGame& before, const LoadedGame& after)) {
  const ReadSettings settings = options.settings_for ? options.settings_for(path) : options.settings;
  WholeFile original{path, options.formats, options.format, settings};
  std::optional<WholeFile> repaired;
  while (const std::optional<LoadedGame> before = original.next()) {
    if (!before->raw.failure.empty())
      return say({"it cannot be read: {}", "読めない: {}"}, system_reason(before->raw.failure));
    if (!repaired) repaired.emplace(copy, options.formats, before->raw.format, settings);
    const std::optional<LoadedGame> after = repaired->next();
    const bool is_same = after && before->raw.is_last == after->raw.is_last &&
                         (before->raw.bytes == after->raw.bytes ||
                          (after->record.completeness == Completeness::whole && is_kept(*before, *after)));
    if (!is_same)
      return say({"the edit would change its game at line {}", "{}行目の対局が変わってしまう"}, before->raw.start.line);
  }
  return {};
}

}  // namespace

Phrase why_copy_holds_less(const std::string& path, const std::string& copy, const RunOptions& options,
                           const Strip& stripped) {
  ContentsIndex copies;
  std::unordered_set<std::uint64_t> unchanged;
  // Whoever reads the copy later gives no --from and no --encoding.
  WholeFile written{copy, options.formats, nullptr, {}};
  while (const std::optional<LoadedGame> game = written.next()) {
    unchanged.insert(hash_of(game->raw.bytes));
    if (game->record.completeness != Completeness::whole) continue;
    Contents contents = game->contents({{}, false});
    const std::string key = contents.game();
    copies.add(key, std::move(contents), "");
  }
  WholeFile original{path, options.formats, options.format, options.settings};
  while (const std::optional<LoadedGame> game = original.next()) {
    const RawGame& raw = game->raw;
    if (original.is_packed()) break;
    if (!raw.failure.empty()) return say({"it cannot be read: {}", "読めない: {}"}, system_reason(raw.failure));
    if (!raw.problem && (trim(raw.bytes).empty() || unchanged.contains(hash_of(raw.bytes)))) continue;
    if (const Phrase reason = why_game_is_not_held(*game, copies, stripped); !reason.empty())
      return say({"its game at line {} {}", "{}行目の対局{}"}, raw.start.line, reason);
  }
  return original.is_packed() ? Phrase{"it is an archive or compressed", "書庫か圧縮ファイルである"} : Phrase{};
}

bool holds_a_record(const std::string& path, const RunOptions& options) {
  WholeFile file{path, options.formats, nullptr, {}};
  const std::optional<LoadedGame> game = file.next();
  return file.is_packed() ||
         (game && (!game->raw.failure.empty() || game->record.completeness != Completeness::foreign));
}

Phrase why_repair_changes_games(const std::string& path, const std::string& copy, const RunOptions& options) {
  return why_games_differ(path, copy, options, [](const LoadedGame& before, const LoadedGame& after) {
    return game_hash(before.replay) == game_hash(after.replay);
  });
}

Phrase why_import_loses(const std::string& path, const std::string& copy, const RunOptions& options) {
  return why_games_differ(path, copy, options, [](const LoadedGame& before, const LoadedGame& after) {
    return before.record.completeness == Completeness::whole && before.record.unkept == after.record.unkept &&
           Contents::of_copy(before.replay, {}).missing_from(Contents::of_merged(after.replay)).empty();
  });
}

}  // namespace kifu
