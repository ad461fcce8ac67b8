#include <fmt/ranges.h>

#include "render/labels.hpp"
#include "render/markup.hpp"
#include "render/report/report.hpp"
#include "render/report/site_names.hpp"
#include "render/report/words.hpp"
#include "render/reporter.hpp"

namespace kifu {
namespace {

/// With these, the index fits a comment on a pull request, which may have 65,536 characters.
constexpr std::size_t room_for_findings = 36'000;
constexpr std::size_t room_for_a_list = 12'000;

/// A part of the index that stops growing when it is full, and says how much it has left out.
struct Bounded {
  std::size_t room;
  std::string text;
  std::size_t left_out = 0;

  void add(const std::string& more) {
    if (text.size() + more.size() > room) {
      ++left_out;
    } else {
      text += more;
    }
  }

  std::string section(const Words& title, Language language, std::string_view head = "") const {
    if (text.empty() && left_out == 0) return "";
    return fmt::format("\n## {}\n\n{}{}{}", title.in(language), head, text,
                       left_out > 0 ? '\n' + say_in(language, word::and_more, left_out) + '\n' : "");
  }
};

std::string link_markdown(const std::string& page, const std::string& text) {
  return page.empty() ? markdown_text(text) : fmt::format("[{}]({})", markdown_text(text), page);
}

class MarkdownReport final : public Report {
 public:
  explicit MarkdownReport(const ReportOptions& options)
      : language_{options.language}, title_{options.title}, players_{options.players} {}

  std::string_view extension() const override { return ".md"; }

  std::string page_of(const GameSheet& sheet) const override {
    std::string text = fmt::format("<!-- {} -->\n\n# {}\n\n{}\n\n", signature, markdown_text(sheet.title(language_)),
                                   markdown_text("“" + sheet.name() + "”"));
    for (const std::string_view words : {sheet.subtitle(), std::string_view{sheet.introduction}}) {
      std::string line{words};
      std::ranges::replace(line, '\n', ' ');
      if (!line.empty()) text += markdown_text("“" + line + "”") + "\n\n";
    }
    for (const auto& [key, value] : sheet.headers) text += fmt::format("- {}: {}\n", key, markdown_text(value));
    for (const std::string& line : sheet.count_lines) text += fmt::format("- {}\n", markdown_text(line));
    const Words& heading = sheet.checked.diagnostics.empty() ? word::clean : word::findings;
    return text + fmt::format("\n## {}\n\n{}{}[{}](../index.md)\n", heading.in(language_), findings_of(sheet),
                              mistakes_of(sheet.review), word::all_games.in(language_));
  }

  void list(const GameSheet& sheet, const std::string& page) override {
    if (page.empty()) return;
    const Diagnostic* worst = worst_of(sheet.checked);
    const std::string finding =
        worst == nullptr ? ""
                         : fmt::format("{} `{}`", label::of(worst->severity).in(language_), worst->finding.rule->id);
    const std::size_t rank = worst == nullptr ? 3 : 2 - static_cast<std::size_t>(worst->severity);
    const auto keep = [](Kept& kept, std::size_t room, std::string text) {
      kept.bytes += text.size();
      if (kept.bytes > room * 2) text.clear();
      kept.items.push_back(std::move(text));
    };
    keep(rows_.at(rank), room_for_a_list,
         fmt::format("| {} | {} | {} | {} | {} | {} |\n", link_markdown(page, sheet.name()), markdown_text(sheet.black),
                     markdown_text(sheet.white), sheet.date, sheet.result, finding));
    if (worst != nullptr)
      keep(findings_.at(rank), room_for_findings,
           fmt::format("### {}\n\n{}", link_markdown(page, sheet.name()), findings_of(sheet)));
  }

  void list_unreadable(const std::string& name, const std::string& reason, const std::string& page) override {
    unreadable_.add(fmt::format("- “{}”: {}\n", link_markdown(page, name), markdown_text(reason)));
  }

  std::vector<ReportFile> finish(const ReportTotals& totals) override {
    std::string text = fmt::format("<!-- {} -->\n\n# {}\n\n{}: {} · {}: {}", signature,
                                   title_.empty() ? say_in(language_, word::title) : markdown_text(title_),
                                   word::games.in(language_), totals.games, word::files.in(language_), totals.files);
    for (const Severity severity : {Severity::error, Severity::warning, Severity::note})
      text += fmt::format(" · {}: {}", word::severities.at(static_cast<std::size_t>(severity)).in(language_),
                          totals.findings.count_of(severity));
    Bounded rules{room_for_a_list};
    for (const auto& [rule, tally] : totals.findings.by_rule())
      rules.add(fmt::format("| `{}`{} | {} | {} | {} |\n", rule->id,
                            language_ == Language::japanese ? fmt::format(" {}", rule->japanese.name) : "",
                            label::of(tally.severity).in(language_), tally.findings, tally.games));
    text +=
        '\n' + player_section() +
        rules.section(word::by_rule, language_, table_head({word::rule, word::severity, word::findings, word::games}));
    text += unreadable_.section(word::unreadable, language_);
    text +=
        worst_first(rows_, room_for_a_list)
            .section(
                word::games, language_,
                table_head({word::record, word::black, word::white, word::date, word::result, word::worst_finding}));
    return {
        {site::markdown_index, text + worst_first(findings_, room_for_findings).section(word::findings, language_)}};
  }

 private:
  /// Texts of one severity. Those that cannot fit in any case are kept as empty ones, to be counted.
  struct Kept {
    std::vector<std::string> items;
    std::size_t bytes = 0;
  };
  using ByRank = std::array<Kept, 4>;

  static Bounded worst_first(const ByRank& ranks, std::size_t room) {
    Bounded all{room};
    for (const Kept& kept : ranks) {
      for (const std::string& item : kept.items) {
        all.add(item);
        all.left_out += item.empty() ? 1U : 0U;
      }
    }
    return all;
  }

  std::string table_head(const std::vector<Words>& columns) const {
    std::string names = "|";
    std::string rule = "|";
    for (const Words& column : columns) {
      names += fmt::format(" {} |", column.in(language_));
      rule += " --- |";
    }
    return names + '\n' + rule + '\n';
  }

  std::string player_section() const {
    std::string rows;
    for (const std::vector<std::string>& cells : player_record().rows(language_))
      rows += fmt::format("| {} |\n", fmt::join(cells, " | "));
    if (rows.empty()) return "";
    return fmt::format("\n## {}\n\n{}{}", markdown_text(fmt::format("{}", fmt::join(players_, ", "))),
                       table_head({PlayerRecord::columns.begin(), PlayerRecord::columns.end()}), rows);
  }

  std::string findings_of(const GameSheet& sheet) const {
    std::string lines;
    text_reporter({false, language_}, false)->add(sheet.checked, lines);
    if (lines.empty()) return "";
    lines.pop_back();
    std::string text = markdown_block(lines) + '\n';
    if (sheet.piece_counts.empty()) return text;
    const auto& names = word::count_columns;
    text += table_head({names[0], names[1], names[2], names[3], names[4], names[5]});
    for (const auto& [name, counts] : sheet.piece_counts) {
      const auto [board, hands, box, total, set] = counts;
      text += fmt::format("| {} | {} | {} | {} | {}{} | {} |\n", name, board, hands, box, total,
                          total > set ? " ✖" : "", set);
    }
    return text + '\n';
  }

  std::string mistakes_of(const ReviewSheet& review) const {
    if (review.graph.empty()) return "";
    std::string text = fmt::format("## {}\n\n", word::mistakes.in(language_));
    const auto& names = word::mistake_columns;
    if (!review.mistakes.empty()) text += table_head({names[0], names[1], names[2], names[3]});
    for (const ReviewSheet::Mistake& mistake : review.mistakes)
      text += fmt::format("| {} {} | {} | {} | {} |\n", mistake.number, mistake.played, mistake.class_name,
                          mistake.cost, mistake.better);
    if (!review.mistakes.empty()) text += '\n';
    return review.remark.empty() ? text : fmt::format("{}{}\n\n", text, review.remark);
  }

  Language language_;
  std::string title_;
  std::vector<std::string> players_;
  ByRank rows_;
  ByRank findings_;
  Bounded unreadable_{room_for_a_list};
};

}  // namespace

std::unique_ptr<Report> markdown_report(const ReportOptions& options) {
  return std::make_unique<MarkdownReport>(options);
}

}  // namespace kifu
