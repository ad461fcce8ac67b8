#include "api/page/page_session.hpp"

#include "api/page/page_advice.hpp"
#include "api/page/page_search.hpp"
#include "api/targets.hpp"
#include "document/file_editor.hpp"
#include "document/game_cutter.hpp"
#include "document/game_writer.hpp"
#include "render/labels.hpp"
#include "render/reporter.hpp"

namespace kifu {

PageSession::PageSession(Language language, std::optional<Encoding> encoding)
    : options_{page_options(language)}, encoding_{encoding}, report_{html_report(options_)} {}

void PageSession::for_each_game(const PageFile& file, std::optional<std::uint64_t> index,
                                const std::function<void(const LoadedGame&)>& visit, bool searches) {
  ReadSettings settings{.encoding = encoding_};
  for (const Rule* rule : {&rules::missed_mate, &rules::unlikely_score}) settings.rules.set(rule, searches);
  reader_.use(settings);
  GameCutter cutter{file.bytes, file.name, {all_formats(), nullptr, encoding_}};
  for (RawGame raw; cutter.next(raw);) {
    raw.path = file.name;
    raw.is_editable = true;
    if (raw.index == index.value_or(raw.index)) visit(reader_.read(raw));
  }
}

bool PageSession::add(const PageFile& file, int number) {
  ++files_;
  bool is_fixable = false;
  for_each_game(file, {}, [&](const LoadedGame& game) {
    GameSheet sheet = start_sheet(game, checker_.check(game), options_.language);
    shorten_long_runs(sheet.checked.diagnostics);
    counts_.add(sheet.checked);
    games_ += game.record.completeness == Completeness::foreign ? 0 : 1;
    jsonl_reporter(options_.language)->add(sheet.checked, findings_);
    is_fixable = is_fixable || std::ranges::any_of(sheet.checked.diagnostics, &Diagnostic::is_fixable);
    reword_for_page(sheet.checked);
    report_->add(sheet, fmt::format("#{}-{}", number, game.raw.index), options_.language);
  });
  return is_fixable;
}

std::string PageSession::finish_index() { return report_->finish({games_, files_, counts_}).back().text; }

PageAnswer PageSession::page_of(const PageFile& file, std::uint64_t index, bool searches) {
  PageAnswer answer;
  ReportOptions options = options_;
  options.shows_count = searches;
  const auto write_page = [&](const LoadedGame& game) {
    GameSheet sheet = start_sheet(game, checker_.check(game), options.language);
    shorten_long_runs(sheet.checked.diagnostics);
    reword_for_page(sheet.checked);
    fill_sheet(sheet, game, options);
    if (game.is_replayed) {
      const PageSearch search = search_for(game);
      if (searches) sheet.answers = answers_of(search, game, sheet, options.language);
      answer.note = name_of(search);
      for (const Target& target : offered_targets()) {
        if (target.holds != Target::Holds::training_data && target.game.value_or(game.record.game) == game.record.game)
          answer.note.append(" ").append(target.name);
      }
    }
    answer.bytes = report_->page_of(sheet);
  };
  for_each_game(file, index, write_page, searches);
  return answer;
}

PageAnswer PageSession::converted(const PageFile& file, std::uint64_t index, std::string_view format) {
  const Target& target = *target_named(offered_targets(), format);
  const Language language = options_.language;
  PageAnswer answer;
  for_each_game(file, index, [&](const LoadedGame& game) {
    Conversion conversion =
        GameWriter{target, {.encoding = target.encoding, .language = language}, all_formats()}.convert(game);
    if (!conversion.refusal.empty()) {
      answer.note = say_in(language, {"Not saved: {}.", "保存できません: {}"}, conversion.refusal);
      return;
    }
    answer.bytes = std::move(conversion.bytes);
    if (!conversion.losses.empty())
      answer.note = say_in(language,
                           {"The saved file lacks {}. Keep your original.",
                            "保存したファイルには{}が含まれません。元のファイルは残しておいてください。"},
                           conversion.losses.describe());
  });
  return answer;
}

PageAnswer PageSession::fixed(const PageFile& file) {
  std::vector<FileEdit> edits;
  FindingCounts counts;
  for_each_game(file, {}, [&](const LoadedGame& game) {
    const CheckedGame checked = checker_.check(game);
    counts.add(checked);
    edits.insert(edits.end(), checked.edits.begin(), checked.edits.end());
  });
  PageAnswer answer;
  if (!copy_with_edits(std::make_unique<MemorySource>(file.bytes), edits,
                       [&answer](std::string_view bytes) { answer.bytes += bytes; }))
    return {"", say_in(options_.language, {"The file cannot be repaired.", "このファイルは修正できません。"})};
  answer.note =
      say_in(options_.language, {"Repaired {}.", "{}を修正しました。"}, cases_of(counts.fixable(), label::finding));
  return answer;
}

}  // namespace kifu
