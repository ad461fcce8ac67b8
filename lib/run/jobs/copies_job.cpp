#include <fmt/format.h>

#include <set>

#include "base/display.hpp"
#include "base/hash.hpp"
#include "base/packing.hpp"
#include "render/headline.hpp"
#include "run/copies/copy_finder.hpp"
#include "run/jobs/diff_job.hpp"

namespace kifu {
namespace {

/// Where a game stands.
struct Whereabouts {
  std::string path;
  std::string file;
  std::uint64_t index = 1;
  bool is_one_of_several = false;

  std::string member() const { return path.substr(std::min(file.size(), path.size())); }
};

struct NotedGame {
  TracedGame traced;
  std::uint64_t digest;
  /// Its packed `Whereabouts`.
  std::string note;
};

class GroupWriter {
 public:
  GroupWriter(const CopyFinder& copies, RowFormat format, Language language)
      : copies_{copies}, layout_{format, keys}, language_{language}, out_{layout_.header_of_data()} {}

  void add(CopyFinder::Group group) {
    std::ranges::sort(std::span{group}.subspan(1), {}, &CopyFinder::Member::game);
    std::vector<std::pair<Whereabouts, Relation>> rows;
    std::set<std::tuple<FileIdentity, std::string, std::uint64_t>> seen;
    for (const auto& [game, relation] : group) {
      const std::string note = copies_.note_of(game);
      std::string_view rest = note;
      Whereabouts where;
      unpack(rest, where.path, where.file, where.index, where.is_one_of_several);
      // A file that is named twice, or through a link, is no copy of itself.
      if (seen.emplace(identity_of_file(where.file), where.member(), where.index).second)
        rows.emplace_back(std::move(where), relation);
    }
    if (rows.size() < 2) return;
    records_ += rows.size();
    if (++groups_; layout_.format == RowFormat::text) out_ += say_in(language_, {"group {}\n", "組{}\n"}, groups_);
    for (const auto& [where, relation] : rows) add_row(where, relation);
    if (out_.size() > std::size_t{1} << 16) flush();
  }

  void flush() { write_standard_output(std::exchange(out_, {})); }
  Phrase summary() const {
    return say({"{} with {}", "{}（{}）"}, count_of(groups_, {"group", "組"}), count_of(records_, {"record", "局"}));
  }

 private:
  static constexpr std::array<std::string_view, 4> keys{"group", "path", "index", "relation"};

  const FileIdentity& identity_of_file(const std::string& file) {
    if (file != latest_file_) latest_identity_ = status_of(latest_file_ = file).identity;
    return latest_identity_;
  }

  void add_row(const Whereabouts& where, Relation relation) {
    if (layout_.format != RowFormat::text)
      return RowWriter{out_, layout_}.add(groups_, where.path, where.index, name_of(relation));
    out_ += fmt::format("  {:9}  {}\n", words_for(relation).in(language_),
                        printable(game_name(where.path, where.index, where.is_one_of_several)));
  }

  const CopyFinder& copies_;
  RowLayout layout_;
  Language language_;
  std::string out_;
  std::uint64_t groups_ = 0;
  std::uint64_t records_ = 0;
  std::string latest_file_;
  FileIdentity latest_identity_;
};

}  // namespace

int run_copies(const RunRequest& request, const DiffJob& job) {
  const Run run{request, job.filter};
  CopyFinder copies;
  const Style style = run.style_of(Stream::error);
  const auto map = [&](const LoadedGame& game, Output& output) -> std::optional<NotedGame> {
    const bool is_whole = game.record.completeness == Completeness::whole;
    if (!is_whole) append_why_unread(output.standard_error, game, style);
    if (!is_whole || !job.filter.accepts(game.row())) return std::nullopt;
    NotedGame noted{TracedGame{game.replay}, hash_of(game.raw.bytes)};
    pack(noted.note, game.raw.path, game.raw.file, game.raw.index, game.raw.is_one_of_several());
    return noted;
  };
  const auto take = [&copies](const NotedGame& game, Output&) { copies.add(game.traced, game.digest, game.note); };
  const Totals totals = run.map_games({map, take});
  run.expect_records(totals);
  GroupWriter writer{copies, job.format, style.language};
  copies.for_each_group([&writer](const CopyFinder::Group& group) {
    if (group.size() > 1) writer.add(group);
  });
  writer.flush();
  return run.finish_reading(totals, say({"Found {} among {} in {}", "{2}の{1}から{0}の写しが見つかりました"},
                                        writer.summary(), label::games(totals.games), label::files(totals.files)));
}

}  // namespace kifu
