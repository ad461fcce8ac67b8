#include "run/jobs/edit_job.hpp"

#include <fmt/format.h>
#include <tbb/enumerable_thread_specific.h>

#include <set>

#include "base/display.hpp"
#include "base/failure.hpp"
#include "base/utf8.hpp"
#include "record/rules/words.hpp"
#include "render/headline.hpp"
#include "run/writing/file_rewrite.hpp"
#include "run/writing/renamer.hpp"
#include "system/file_list.hpp"
#include "system/paths.hpp"

namespace kifu {
namespace {

/// What is to become of one game.
struct PlannedEdit {
  std::string path;
  std::string file;
  std::uint64_t file_version = 0;
  bool is_first = true;
  bool is_last = true;
  bool is_chosen = false;
  std::string name;
  EditedGame edited;
  std::string stem;
  std::string old_stem;
  /// It has text in a charset other than Unicode's.
  bool is_in_old_charset = false;
};

constexpr Words not_edited{"not edited", "編集できません"};
constexpr Words not_renamed{"not renamed", "名前を変えられません"};

std::string shown_value(const Cell& cell, Language language) {
  return cell.index() == 0 ? say_in(language, label::nothing) : fmt::format("'{}'", printable(to_string(cell)));
}

class EditRun {
 public:
  EditRun(Run& run, const EditJob& job, const Aliases& aliases)
      : job_{job},
        options_{run.options()},
        style_{run.style_of(Stream::error)},
        editors_{std::span{job.settings}, std::cref(aliases)},
        renamer_{job.name, options_.inputs.paths} {}

  /// On any thread.
  std::optional<PlannedEdit> plan(const LoadedGame& game, Output& output);
  /// In input order.
  void take(PlannedEdit& game, Output& output);
  void take_unread(const RawGame& raw, Output& output);
  int finish(const Run& run, const Totals& totals);

 private:
  void finish_file(Output& output);
  void plan_name(Output& output);
  void refuse(Output& output, const std::string& place, const Words& what, const Phrase& reason);

  const EditJob& job_;
  const RunOptions& options_;
  Style style_;
  tbb::enumerable_thread_specific<HeaderEditor> editors_;
  std::vector<PlannedEdit> held_;
  std::set<std::string> done_;
  Renamer renamer_;
  std::uint64_t changes_ = 0;
  std::uint64_t changed_files_ = 0;
  std::uint64_t refused_ = 0;
  bool has_failed_ = false;
};

PlannedEdit unchosen(const RawGame& raw) {
  return {raw.path, raw.file, raw.file_version, raw.index == 1, raw.is_last, false, raw.name()};
}

std::optional<PlannedEdit> EditRun::plan(const LoadedGame& game, Output& output) {
  const RawGame& raw = game.raw;
  PlannedEdit planned = unchosen(raw);
  planned.is_in_old_charset = !raw.was_utf16 && game.record.encoding != Encoding::utf8;
  if (game.record.completeness != Completeness::whole) {
    append_why_unread(output.standard_error, game, style_);
    planned.edited.refusal = {"it cannot be read in full", "最後まで読めません"};
    return planned;
  }
  planned.is_chosen = job_.filter.accepts(game.row());
  if (!planned.is_chosen) return planned;
  if (!job_.settings.empty() && !job_.filter.accepts_main_game(game.row())) {
    planned.edited.refusal = {
        "the chosen game is a branch of a tree of games; kifu-convert --split-variations takes it out",
        "選んだ対局は複数局の木の枝です。kifu-convert --split-variations で取り出せます"};
    return planned;
  }
  if (job_.name) planned.old_stem = job_.name->stem_for(game.row(job_.filter.players), extension_of(raw.file));
  planned.edited = editors_.local().edit(game, [&](const LoadedGame& edited) {
    if (job_.name) planned.stem = job_.name->stem_for(edited.row(job_.filter.players), extension_of(raw.file));
  });
  if (!raw.is_editable && (planned.edited.edit || job_.name))
    planned.edited = {.refusal = raw.is_packed ? Phrase{"it lies in an archive or a compressed file; unpack it first",
                                                        "書庫か圧縮ファイルの中にあります。先に展開してください"}
                                               : Phrase{"it is not in a regular file", "通常のファイルではありません"}};
  return planned;
}

void EditRun::refuse(Output& output, const std::string& place, const Words& what, const Phrase& reason) {
  output.standard_error += style_.notice(place, Severity::error, say({"{}: {}", "{}: {}"}, what, reason));
  ++refused_;
}

void EditRun::plan_name(Output& output) {
  const PlannedEdit& first = held_.front();
  const auto is_refused = [](const PlannedEdit& game) { return !game.edited.refusal.empty(); };
  if (std::ranges::any_of(held_, is_refused) || std::ranges::none_of(held_, &PlannedEdit::is_chosen)) return;
  if (std::ranges::count(held_, first.stem, &PlannedEdit::stem) != std::ssize(held_))
    return refuse(output, first.path, not_renamed,
                  {"its games do not all give one name; kifu-convert --name writes a file for each",
                   "対局ごとに名前が異なります。kifu-convert --name なら1局ずつ書き出せます"});
  if (link_status_of(first.file).is_link())
    return refuse(output, first.path, not_renamed, {"it is a link", "リンクです"});
  renamer_.plan({first.file, first.stem, first.old_stem});
}

void EditRun::finish_file(Output& output) {
  const bool has_old_charset = std::ranges::any_of(held_, &PlannedEdit::is_in_old_charset);
  std::vector<FileEdit> edits;
  std::string listing;
  std::uint64_t changes = 0;
  for (PlannedEdit& game : held_) {
    if (game.edited.has_chosen_utf8 && has_old_charset)
      game.edited = {.refusal = {"it names no charset, and other games of its file are not in UTF-8; give --encoding",
                                 "文字コードの宣言がなく、同じファイルのほかの対局は UTF-8 ではありません。--encoding "
                                 "を指定してください"}};
    if (!game.edited.refusal.empty()) refuse(output, game.name, not_edited, game.edited.refusal);
    if (game.edited.edit) edits.push_back(*game.edited.edit);
    for (const auto& [column, before, after, is_header] : game.edited.changes) {
      listing += fmt::format("{}: {}: {} -> {}\n", printable(game.name), printable(column),
                             shown_value(before, style_.language), shown_value(after, style_.language));
      changes += is_header ? 1 : 0;
    }
  }
  const PlannedEdit& first = held_.front();
  const bool has_name = std::ranges::any_of(held_, [](const PlannedEdit& game) { return !game.stem.empty(); });
  try {
    // A file that is named twice is edited once.
    if ((edits.empty() && !has_name) ||
        (status_of(first.file).is_regular() && !done_.insert(real_path(first.file)).second))
      return;
    if (job_.writes && !edits.empty()) rewrite_file(first.file, first.file_version, edits, options_);
  } catch (const std::runtime_error& error) {
    output.standard_error += trouble_line("kifu-edit", error, style_.language);
    has_failed_ = true;
    return;
  }
  output.standard_output += listing;
  changes_ += changes;
  changed_files_ += edits.empty() ? 0U : 1U;
  if (has_name) plan_name(output);
}

void EditRun::take(PlannedEdit& game, Output& output) {
  // What is left of a file that could not be read to its end is not written.
  if (game.is_first) held_.clear();
  held_.push_back(std::move(game));
  if (!held_.back().is_last) return;
  finish_file(output);
  held_.clear();
}

void EditRun::take_unread(const RawGame& raw, Output& output) {
  PlannedEdit planned = unchosen(raw);
  planned.is_in_old_charset = !is_valid_utf8(raw.bytes);
  if (raw.failure.empty()) take(planned, output);
}

int EditRun::finish(const Run& run, const Totals& totals) {
  renamer_.finish(job_.writes, style_.language);
  Phrase summary =
      say(job_.writes ? Wording<3>{"Changed {} in {} of {}", "{2}のうち{1}ファイルで{0}を変更しました"}
                      : Wording<3>{"Would change {} in {} of {}", "{2}のうち{1}ファイルで{0}が変更されます"},
          cases_of(changes_, {"header", "ヘッダ"}), changed_files_, label::files(totals.files));
  if (job_.name)
    summary.append({", and ", "。"}, say(job_.writes ? Wording<1>{"renamed {}", "{}の名前を変えました"}
                                                     : Wording<1>{"rename {}", "{}の名前が変わります"},
                                         label::files(renamer_.renamed())));
  if (refused_ > 0) summary.append(msg::next_clause, say({"{} refused", "{}件は変更できません"}, refused_));
  if (!job_.writes && changes_ + renamer_.renamed() > 0)
    summary.append(msg::next_clause, {"--write makes the changes", "実際に変更するには --write を付けてください"});
  const int status = run.finish(totals, summary, refused_ > 0);
  return has_failed_ || renamer_.has_failed() ? exit_trouble : status;
}

Aliases read_aliases(const std::string& path) {
  try {
    return path.empty() ? Aliases{} : Aliases::parse(read_list_text(path, largest_alias_table_mib));
  } catch (const std::invalid_argument& fault) {
    throw Failure{{"{}:{}", "{}:{}"}, path, reason_of(fault)};
  }
}

}  // namespace

int run_edit(const RunRequest& request, const EditJob& job) {
  if (job.settings.empty() && job.aliases.empty() && !job.name)
    throw UsageError{{"say what to change, with --set, --unset, --aliases or --rename",
                      "変更する内容を --set、--unset、--aliases、--rename で指定してください"}};
  if (job.name && job.filter.players.empty()) job.name->expect_no_need_of_player();
  const Aliases aliases = read_aliases(job.aliases);
  Run run{request, job.filter};
  run.options().inputs.takes_each_file_once = true;
  EditRun edit{run, job, aliases};
  return edit.finish(run, run.map_games({std::bind_front(&EditRun::plan, &edit), std::bind_front(&EditRun::take, &edit),
                                         std::bind_front(&EditRun::take_unread, &edit)}));
}

}  // namespace kifu
