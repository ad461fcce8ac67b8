#include <fmt/format.h>

#include <set>

#include "base/display.hpp"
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

class CopiesPart final : public Part {
 public:
  CopiesPart(CopyFinder& copies, const GameFilter& filter, Style style)
      : copies_{copies}, filter_{filter}, style_{style} {}

  void add(const LoadedGame& game) override {
    if (game.record.completeness != Completeness::whole) return append_why_unread(standard_error, game, style_);
    if (!filter_.accepts(game.row())) return;
    const RawGame& raw = game.raw;
    pack(games_.emplace_back(game.replay, "").second, raw.path, raw.file, raw.index, raw.index > 1 || !raw.is_last);
  }

  void finish() override {
    for (const auto& [game, note] : games_) copies_.add(game, note);
  }

 private:
  CopyFinder& copies_;
  const GameFilter& filter_;
  Style style_;
  std::vector<std::pair<TracedGame, std::string>> games_;
};

class GroupWriter {
 public:
  GroupWriter(const CopyFinder& copies, RowFormat format, Language language)
      : copies_{copies}, format_{format}, language_{language} {
    if (format == RowFormat::csv) append_csv_header(out_, keys);
  }

  void add(const CopyFinder::Group& group) {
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
    if (++groups_; format_ == RowFormat::text) out_ += say_in(language_, {"group {}\n", "組{}\n"}, groups_);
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
    const std::array cells{number_cell(groups_), Cell{where.path}, number_cell(where.index),
                           text_cell(name_of(relation))};
    if (format_ == RowFormat::jsonl) return append_json_line(out_, keys, cells);
    if (format_ == RowFormat::csv) return append_csv_line(out_, cells);
    out_ += fmt::format("  {:9}  {}{}\n", words_for(relation).in(language_), printable(where.path),
                        where.is_one_of_several ? fmt::format("#{}", where.index) : "");
  }

  const CopyFinder& copies_;
  RowFormat format_;
  Language language_;
  std::string out_;
  std::uint64_t groups_ = 0;
  std::uint64_t records_ = 0;
  std::string latest_file_;
  FileIdentity latest_identity_;
};

}  // namespace

int run_copies(const RunRequest& request, const DiffJob& job) {
  job.filter.check();
  const Run run{request};
  CopyFinder copies;
  const Style style = run.style_of(Stream::error);
  const Totals totals = run.read_games([&] { return std::make_unique<CopiesPart>(copies, job.filter, style); });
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
