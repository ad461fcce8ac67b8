#include <set>

#include "record/rules/words.hpp"
#include "render/headline.hpp"
#include "render/labels.hpp"
#include "render/reporter.hpp"
#include "render/text_board.hpp"

namespace kifu {
namespace {

class TextReporter final : public Reporter {
 public:
  TextReporter(const Style& style, bool is_concise) : style_{style}, is_concise_{is_concise} {}

  void add(const CheckedGame& game, std::string& out) override {
    for (const Diagnostic& diagnostic : game.diagnostics) {
      append_headline(out, game.shown_path, diagnostic.finding, diagnostic.begin, style_, diagnostic.severity);
      if (!is_concise_) append_details(game, diagnostic, out);
    }
  }

 private:
  void append_details(const CheckedGame& game, const Diagnostic& diagnostic, std::string& out) {
    const Finding& finding = diagnostic.finding;
    const std::string number = fmt::format("{:>4}", diagnostic.begin.line);
    const std::string indent(number.size(), ' ');
    const auto remark = [&](std::string_view text) {
      out += fmt::format("{} {}\n", style_.margin(indent + " ="), text);
    };
    if (const SourceLine& source = diagnostic.source; !source.text.empty()) {
      out += fmt::format("{} {}\n", style_.margin(number + " |"), source.text);
      out += fmt::format("{} {:{}}{}\n", style_.margin(indent + " |"), "", source.columns_before,
                         style_.severity(diagnostic.severity, std::string(source.columns_marked, '^')));
    }
    const std::vector<std::string> board = draw_board(finding, diagnostic.severity, style_);
    if (Phrase where = whereabouts(game, finding); !where.empty()) {
      if (!board.empty() && finding.move > 0)
        where = say((finding.rule->diagram == Diagram::after_move) ? label::leads_to : label::played_in, where);
      remark(where.in(style_.language));
    }
    for (const std::string& line : board) out += fmt::format("{}   {}\n", indent, line);
    const std::string help = style_.bold(std::string{label::help.in(style_.language)} + ':');
    for (const LocatedHint& hint : diagnostic.hints) remark(help + ' ' + hint.message.in(style_.language));
    if (diagnostic.is_fixable) remark(fmt::format("{} {}", help, label::fixable.in(style_.language)));
    if (advised_.insert(finding.rule).second)
      remark(fmt::format("{} {}", style_.bold(std::string{label::what_to_do.in(style_.language)} + ':'),
                         label::advice_on(*finding.rule).in(style_.language)));
    out += '\n';
  }

  /// The rules whose advice has been given.
  std::set<const Rule*> advised_;
  Style style_;
  bool is_concise_;
};

}  // namespace

std::unique_ptr<Reporter> text_reporter(const Style& style, bool is_concise) {
  return std::make_unique<TextReporter>(style, is_concise);
}

Phrase whereabouts(const CheckedGame& game, const Finding& finding) {
  Phrase text;
  if (game.is_one_of_several()) text = say(label::game_number, game.index);
  if (!finding.move) return text;
  const Phrase move = finding.move == 0 ? say(label::start_position) : say(label::move_number, *finding.move);
  text.append(msg::list_comma, finding.variation > 0 ? say(label::in_variation, move, finding.variation) : move);
  return text;
}

std::string statistics_as_text(const FindingCounts& counts, Language language) {
  std::string text = say_in(
      language, {"findings     games  fixable  severity  rule\n", "    指摘      対局   修正可  重大度    ルール\n"});
  for (const auto& [rule, tally] : counts.by_rule())
    text += fmt::format("{:>8}  {:>8}  {:>7}  {:<8}  {}\n", tally.findings, tally.games, tally.fixable,
                        label::of(tally.severity).in(language), label::name_of(*rule, language));
  return text;
}

}  // namespace kifu
