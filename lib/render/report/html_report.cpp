#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/filters/character_forms.hpp"
#include "base/display.hpp"
#include "base/json.hpp"
#include "base/utf8.hpp"
#include "render/labels.hpp"
#include "render/report/html_page.hpp"
#include "render/report/page_data.hpp"
#include "render/report/report.hpp"
#include "render/report/site_names.hpp"
#include "render/report/words.hpp"
#include "render/web.hpp"

namespace kifu {
namespace {

/// A browser lays out a longer table slowly, even one that a script is about to replace.
constexpr std::size_t most_static_rows = 2000;

std::string in_utf8(std::u32string_view codes) {
  std::string text;
  for (const char32_t code : codes) text += to_utf8(code);
  return text;
}

class HtmlReport final : public Report {
 public:
  explicit HtmlReport(const ReportOptions& options)
      : options_{options},
        language_{options.language},
        title_{options.title.empty() ? say_in(language_, word::title) : options.title} {
    games_.open_object().open_array("severities").value("note").value("warning").value("error").close_array();
    games_.member("otherForms", in_utf8(other_forms)).member("usualForms", in_utf8(usual_forms)).open_object("rules");
    for (const Rule* rule : all_rules()) games_.member(rule->id, short_name_of(*rule));
    games_.close_object().open_array("games");
  }

  std::string_view extension() const override { return ".html"; }
  std::string page_of(const GameSheet& sheet) const override { return game_page_html(sheet, title_, options_); }

  void list(const GameSheet& sheet, const std::string& page) override {
    const Diagnostic* worst = worst_of(sheet.checked);
    const std::string_view rule = worst == nullptr ? "" : worst->finding.rule->id;
    const Severity severity = worst == nullptr ? Severity::note : worst->severity;
    with_findings_ += worst == nullptr ? 0 : 1;
    games_.break_line()
        .open_array()
        .value(printable(sheet.name()))
        .value(printable(sheet.black))
        .value(printable(sheet.white));
    games_.value(sheet.date)
        .value(printable(sheet.event))
        .value(sheet.result)
        .value(rule)
        .value(static_cast<int>(severity));
    list_rules_of(sheet.checked);
    games_.value(page).close_array();
    lacks_pages_ = lacks_pages_ || page.empty();

    PageList& rows = static_rows_.at(worst == nullptr ? 3 : 2 - static_cast<std::size_t>(severity));
    if (page.empty() || rows.size() == most_static_rows) return;
    rows.push_back(page_data({{"page", page},
                              {"name", sheet.name()},
                              {"black", sheet.black},
                              {"white", sheet.white},
                              {"date", sheet.date},
                              {"event", sheet.event},
                              {"result", sheet.result},
                              {"worst", worst == nullptr ? "" : short_name_of(*worst->finding.rule)},
                              {"level", name_of(severity)}}));
  }

  void list_unreadable(const std::string& name, const std::string& reason, const std::string& page) override {
    unreadable_.push_back(page_data({{"page", page}, {"name", name}, {"reason", reason}}));
  }

  std::vector<ReportFile> finish(const ReportTotals& totals) override {
    games_.close_array().close_object();
    PageData page = page_data({{"language", language_ == Language::japanese ? "ja" : "en"},
                               {"title", title_},
                               {"no_match", word::no_match.in(language_)},
                               {"clear", word::clear.in(language_)},
                               {"why_no_link", lacks_pages_ ? word::why_no_link.in(language_) : ""},
                               {"chart_title", totals.findings.by_rule().empty() ? "" : word::by_rule.in(language_)},
                               {"unreadable_title", word::unreadable.in(language_)},
                               {"unreadable_count", unreadable_.empty() ? "" : std::to_string(unreadable_.size())},
                               {"games_title", word::games.in(language_)},
                               {"search", word::search.in(language_)},
                               {"rule", word::rule.in(language_)},
                               {"severity", word::severity.in(language_)},
                               {"any", word::any.in(language_)},
                               {"clean", word::clean.in(language_)},
                               {"previous", word::previous.in(language_)},
                               {"next", word::next.in(language_)},
                               {"without_script", say_in(language_, word::without_script, most_static_rows)},
                               {"data", games_json_}});
    add_totals(page, totals);
    add_player(page);
    add_table(page);
    page.set("unreadable", unreadable_);
    return {{site::styles, std::string{web::report_css}.append(web::board_css)},
            {site::index_script, std::string{web::index_js}},
            {site::replay_script, std::string{web::replay_js}},
            {site::html_index, PageTemplate{web::index_html}.filled(page)}};
  }

 private:
  std::string_view short_name_of(const Rule& rule) const {
    return language_ == Language::japanese ? rule.japanese.name : rule.id;
  }

  void list_rules_of(const CheckedGame& game) {
    std::set<std::pair<std::ptrdiff_t, Severity>> found;
    for (const Diagnostic& diagnostic : game.diagnostics)
      found.emplace(std::ranges::find(all_rules(), diagnostic.finding.rule) - all_rules().begin(), diagnostic.severity);
    games_.open_array();
    for (const auto& [index, severity] : found)
      games_.open_array().value(all_rules().begin()[index]->id).value(static_cast<int>(severity)).close_array();
    games_.close_array();
  }

  void add_totals(PageData& page, const ReportTotals& totals) const {
    PageList counts;
    for (const auto& [count, name] :
         {std::pair{totals.games, word::games}, {totals.files, word::files}, {with_findings_, word::with_findings}})
      counts.push_back(page_data({{"count", std::to_string(count)}, {"name", name.in(language_)}}));
    page.set("totals", counts);
    PageList severities;
    for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
      if (totals.findings.count_of(severity) == 0) continue;
      severities.push_back(
          page_data({{"level", name_of(severity)},
                     {"count", std::to_string(totals.findings.count_of(severity))},
                     {"name", word::severities.at(static_cast<std::size_t>(severity)).in(language_)}}));
    }
    page.set("severities", severities);
    PageList bars;
    const auto tallies = totals.findings.by_rule();
    for (const auto& [rule, tally] : tallies) {
      bars.push_back(page_data({{"id", rule->id},
                                {"name", short_name_of(*rule)},
                                {"summary", rule->summary_in(language_)},
                                {"level", name_of(tally.severity)},
                                {"width", bar_width(tally.findings, tallies[0].second.findings)},
                                {"count", std::to_string(tally.findings)}}));
    }
    page.set("rules", bars);
  }

  void add_player(PageData& page) const {
    PageList rows;
    for (const std::vector<std::string>& cells : player_record().rows(language_))
      rows.emplace_back(
          kainjow::mustache::object{{"side", cells[0]}, {"counts", PageList{cells.begin() + 1, cells.end()}}});
    if (rows.empty()) return;
    PageList columns;
    for (const Words& column : PlayerRecord::columns) columns.push_back(page_text(column.in(language_)));
    page.set("player",
             kainjow::mustache::object{
                 {"name", fmt::format("{}", fmt::join(options_.players, ", "))}, {"columns", columns}, {"rows", rows}});
  }

  void add_table(PageData& page) {
    PageList columns;
    for (const Words& column :
         {word::record, word::black, word::white, word::date, word::event, word::result, word::worst_finding})
      columns.push_back(page_text(column.in(language_)));
    page.set("columns", columns);
    PageList rows;
    for (PageList& of_severity : static_rows_) std::ranges::move(of_severity, std::back_inserter(rows));
    rows.resize(std::min(rows.size(), most_static_rows));
    page.set("rows", rows);
  }

  ReportOptions options_;
  Language language_;
  std::string title_;
  /// What index.js sorts and filters.
  std::string games_json_;
  JsonWriter games_{games_json_, JsonWriter::Context::html};
  /// Those with errors first, and clean games last.
  std::array<PageList, 4> static_rows_;
  std::uint64_t with_findings_ = 0;
  bool lacks_pages_ = false;
  PageList unreadable_;
};

}  // namespace

std::unique_ptr<Report> html_report(const ReportOptions& options) { return std::make_unique<HtmlReport>(options); }

}  // namespace kifu
