#include <set>

#include "output/markup.hpp"
#include "output/rows.hpp"
#include "report/html.hpp"
#include "report/report.hpp"
#include "report/web.hpp"
#include "report/words.hpp"
#include "text/display.hpp"

namespace kifu {
namespace {

/// A browser lays out a longer table slowly, even one that a script is about to replace.
constexpr std::size_t most_static_rows = 2000;
constexpr std::size_t most_unreadable_shown = 200;

std::string link_html(const std::string& page, const std::string& text) {
  return page.empty() ? xml_text(text) : fmt::format(R"(<a href="{}">{}</a>)", page, xml_text(text));
}

class HtmlReport final : public Report {
 public:
  explicit HtmlReport(Language language) : language_{language} {}

  std::string_view extension() const override { return ".html"; }
  std::string page_of(const GameSheet& sheet) const override { return game_page_html(sheet, language_); }

  void list(const GameSheet& sheet, const std::string& page) override {
    const Diagnostic* worst = worst_of(sheet.checked);
    const std::string_view rule = worst == nullptr ? "" : rule_of(worst->finding.rule).id;
    const Severity severity = worst == nullptr ? Severity::note : worst->severity;
    with_findings_ += worst == nullptr ? 0 : 1;
    std::set<std::pair<RuleId, Severity>> rules;
    for (const Diagnostic& diagnostic : sheet.checked.diagnostics)
      rules.emplace(diagnostic.finding.rule, diagnostic.severity);
    JsonList found;
    for (const auto& [id, level] : rules)
      found.add(fmt::format(R"(["{}",{}])", rule_of(id).id, static_cast<int>(level)));
    const auto text = [](const std::string& raw) { return json_string(printable(raw)); };
    games_.add(fmt::format(R"([{},{},{},"{}","{}","{}",{},{},"{}"])", text(sheet.name()), text(sheet.black),
                           text(sheet.white), sheet.date, sheet.result, rule, static_cast<int>(severity), found.text(),
                           page));
    auto& rows = static_rows_.at(worst == nullptr ? 3 : 2 - static_cast<std::size_t>(severity));
    if (page.empty() || rows.size() == most_static_rows) return;
    rows.push_back(fmt::format("<tr><td>{}</td><td>{}</td><td>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>\n",
                               link_html(page, sheet.name()), xml_text(sheet.black), xml_text(sheet.white), sheet.date,
                               sheet.result, worst == nullptr ? "" : badge_html(severity, rule)));
  }

  void list_unreadable(const std::string& name, const std::string& reason, const std::string& page) override {
    if (unreadable_count_++ < most_unreadable_shown)
      unreadable_ += fmt::format("<li>{}: {}</li>\n", link_html(page, name), xml_text(reason));
  }

  void finish(Site& site, const Totals& totals, const Ledger& ledger) override {
    site.write("kifu-report.css", web::report_css);
    site.write("kifu-index.js", web::index_js);
    site.write("kifu-replay.js", web::replay_js);
    std::string columns;
    for (const Words& column : {word::record, word::black, word::white, word::date, word::result, word::worst_finding})
      columns += fmt::format(R"(<th scope="col">{}</th>)", column.in(language_));
    site.write(
        "index.html",
        filled_template(web::index_html,
                        {{"language", language_ == Language::japanese ? "ja" : "en"},
                         {"title", word::title.in(language_)},
                         {"totals", totals_html(totals, ledger)},
                         {"chart", chart_html(ledger)},
                         {"unreadable", unreadable_html()},
                         {"games_title", word::games.in(language_)},
                         {"search", word::search.in(language_)},
                         {"rule", word::rule.in(language_)},
                         {"severity", word::severity.in(language_)},
                         {"rule_options", rule_options(ledger)},
                         {"severity_options", severity_options()},
                         {"columns", columns},
                         {"rows", rows_html()},
                         {"previous", word::previous.in(language_)},
                         {"next", word::next.in(language_)},
                         {"without_script", say_in(language_, word::without_script, most_static_rows)},
                         {"data", inline_json(fmt::format(R"({{"severities":["note","warning","error"],"games":{}}})",
                                                          games_.text()))}}));
  }

 private:
  static constexpr std::array worst_first{Severity::error, Severity::warning, Severity::note};

  std::string_view plural_of(Severity severity) const {
    return word::severities.at(static_cast<std::size_t>(severity)).in(language_);
  }
  static std::string option_html(std::string_view value, std::string_view text) {
    return fmt::format(R"(<option value="{}">{}</option>)", value, text);
  }

  std::string totals_html(const Totals& totals, const Ledger& ledger) const {
    std::string html;
    for (const auto& [count, name] :
         {std::pair{totals.games, word::games}, {totals.files, word::files}, {with_findings_, word::with_findings}})
      html += fmt::format("<li><strong>{}</strong>{}</li>", count, name.in(language_));
    for (const Severity severity : worst_first)
      html += fmt::format(R"(<li class="{}"><strong>{}</strong><span>{}</span></li>)", name_of(severity),
                          ledger.count_of(severity), plural_of(severity));
    return html;
  }

  std::string chart_html(const Ledger& ledger) const {
    const auto rows = ledger.by_rule();
    std::string html;
    for (const auto& [rule, tally] : rows) {
      const std::string label =
          fmt::format(R"({0}<a href="#filters" data-rule="{1}" title="{2}">{1}</a>)", badge_html(tally.severity, ""),
                      rule_of(rule).id, xml_text(rule_of(rule).summary));
      html += bar_html(label, name_of(tally.severity), tally.findings, rows[0].second.findings,
                       std::to_string(tally.findings));
    }
    return html.empty()
               ? ""
               : fmt::format(R"(<section><h2>{}</h2><table class="chart rules"><tbody>{}</tbody></table></section>)",
                             word::by_rule.in(language_), html);
  }

  std::string unreadable_html() const {
    if (unreadable_count_ == 0) return "";
    const std::string more =
        unreadable_count_ > most_unreadable_shown
            ? "<li>" + say_in(language_, word::and_more, unreadable_count_ - most_unreadable_shown) + "</li>"
            : "";
    return fmt::format(R"(<section id="unreadable"><h2>{} ({})</h2><ul>{}{}</ul></section>)",
                       word::unreadable.in(language_), unreadable_count_, unreadable_, more);
  }

  std::string rule_options(const Ledger& ledger) const {
    std::string html = option_html("", word::any.in(language_));
    for (const auto& [rule, tally] : ledger.by_rule()) html += option_html(rule_of(rule).id, rule_of(rule).id);
    return html;
  }

  std::string severity_options() const {
    std::string html = option_html("", word::any.in(language_));
    for (const Severity severity : worst_first) html += option_html(name_of(severity), plural_of(severity));
    return html + option_html("none", word::clean.in(language_));
  }

  std::string rows_html() const {
    std::string html;
    std::size_t count = 0;
    for (const auto& rows : static_rows_) {
      for (const std::string& row : rows) html += count++ < most_static_rows ? row : "";
    }
    return html;
  }

  Language language_;
  JsonList games_{",\n"};
  /// Those with errors first, and clean games last.
  std::array<std::vector<std::string>, 4> static_rows_;
  std::uint64_t with_findings_ = 0;
  std::string unreadable_;
  std::size_t unreadable_count_ = 0;
};

}  // namespace

std::unique_ptr<Report> html_report(Language language) { return std::make_unique<HtmlReport>(language); }

}  // namespace kifu
