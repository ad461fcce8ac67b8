#include "batch/read_back.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <unordered_set>

#include "batch/game_reader.hpp"
#include "batch/input_reader.hpp"
#include "convert/converter.hpp"
#include "summary/contents_index.hpp"

namespace kifu {
namespace {

/// Every game of one file, whatever the run leaves out.
class WholeFile {
 public:
  WholeFile(const std::string& path, Formats formats, const Format* format, const Judging& judging)
      : options_{formats, records_of(formats), format, judging},
        pieces_{{.path = path, .status = status_of(path)}, options_},
        reader_{judging} {}

  std::optional<JudgedGame> next() { return pieces_.next(piece_) ? std::optional{reader_.read(piece_)} : std::nullopt; }
  bool is_packed() const { return pieces_.files().origin().layers > 0; }

 private:
  BatchOptions options_;
  InputReader pieces_;
  GameReader reader_;
  Piece piece_;
};

std::string why_game_is_not_held(const JudgedGame& game, const ContentsIndex& copies, const Strip& stripped) {
  if (game.record.completeness != Completeness::whole) return "cannot be read in full";
  if (const std::string doubt = doubt_about_encoding(game.record); !doubt.empty()) return "is in doubt: " + doubt;
  if (std::ranges::count(game.all_findings, RuleId::damaged_text, &Finding::rule) > 0)
    return "would lose the bytes that cannot be decoded";
  if (!game.record.unkept.empty()) return "would lose " + game.record.unkept.describe();
  const Contents contents = game.contents({stripped, false});
  if (copies.find_holder(contents.game(), contents) != nullptr) return "";
  const std::optional<Losses> missing = copies.missing_from_first(contents.game(), contents);
  return missing ? "would lose " + missing->describe() : "would not be in the new file";
}

}  // namespace

std::string why_copy_holds_less(const std::string& path, const std::string& copy, const BatchOptions& options,
                                const Strip& stripped) {
  ContentsIndex copies;
  std::unordered_set<std::uint64_t> unchanged;
  // Whoever reads the copy later gives no --from and no --encoding.
  WholeFile written{copy, options.formats, nullptr, {}};
  while (const std::optional<JudgedGame> game = written.next()) {
    unchanged.insert(hash_of(game->piece.bytes));
    if (game->record.completeness != Completeness::whole) continue;
    Contents contents = game->contents({{}, false});
    const std::string key = contents.game();
    copies.add(key, std::move(contents), "");
  }
  WholeFile original{path, options.formats, options.format, options.judging};
  while (const std::optional<JudgedGame> game = original.next()) {
    const Piece& piece = game->piece;
    if (original.is_packed()) break;
    if (!piece.failure.empty()) return "it cannot be read: " + piece.failure;
    if (!piece.problem && (trim(piece.bytes).empty() || unchanged.contains(hash_of(piece.bytes)))) continue;
    if (const std::string reason = why_game_is_not_held(*game, copies, stripped); !reason.empty())
      return fmt::format("its game at line {} {}", piece.start.line, reason);
  }
  return original.is_packed() ? "it is an archive or compressed" : "";
}

bool holds_a_record(const std::string& path, const BatchOptions& options) {
  WholeFile file{path, options.formats, nullptr, {}};
  const std::optional<JudgedGame> game = file.next();
  return file.is_packed() || (game && game->record.completeness != Completeness::foreign);
}

std::string why_repair_changes_games(const std::string& path, const std::string& copy, const BatchOptions& options) {
  const Judging judging = options.judging_for ? options.judging_for(path) : options.judging;
  WholeFile original{path, options.formats, options.format, judging};
  std::optional<WholeFile> repaired;
  while (const std::optional<JudgedGame> before = original.next()) {
    if (!repaired) repaired.emplace(copy, options.formats, before->piece.format, judging);
    const std::optional<JudgedGame> after = repaired->next();
    const bool is_same =
        after && before->piece.is_last == after->piece.is_last &&
        (before->piece.bytes == after->piece.bytes || (after->record.completeness == Completeness::whole &&
                                                       before->contents({}).game() == after->contents({}).game()));
    if (!is_same) return fmt::format("the repair would change its game at line {}", before->piece.start.line);
  }
  return "";
}

}  // namespace kifu
