#include <atomic>

#include "filter_options.hpp"
#include "output/headline.hpp"
#include "output/info_output.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

/// Says why a game has no row, or a row that may be wrong. Illegal moves only count in `errors`.
void append_reading_trouble(std::string& out, const JudgedGame& game, const Style& style) {
  Locator locator{game};
  for (const Finding& finding : game.findings) {
    if (finding.rule == RuleId::syntax || finding.rule == RuleId::limit ||
        rule_of(finding.rule).severity == Severity::warning) {
      append_headline(out, game.piece.path, finding, locator.place_of(finding.span), style,
                      rule_of(finding.rule).severity);
    }
  }
}

int info(Tool& tool) {
  RowFormat format = RowFormat::text;
  const Option format_option = choice_option<RowFormat>(
      "--format", "How to write the rows",
      {{"text", RowFormat::text}, {"jsonl", RowFormat::jsonl}, {"csv", RowFormat::csv}}, format);
  GameFilter filter;
  std::vector<Option> options{format_option};
  add_filter_options(options, filter);
  if (!tool.parse(
          "List Go and shogi games, one row each: players, date, result, positions and a hash.",
          "Exit status: 0 all well, 1 a record could not be read, 2 a wrong call or a path that cannot be read.",
          std::move(options))) {
    return exit_success;
  }
  tool.prepare_inputs();
  write_standard_output(info_header(format));

  RuleSelection& rules = tool.batch().judging.rules = error_rules();
  rules.set(RuleId::unsupported_game, true);
  rules.set(RuleId::encoding, true);
  std::atomic<std::uint64_t> listed = 0;
  const Style output_style = tool.output_style();
  const Style error_style = tool.error_style();
  const Totals totals = tool.run(parts_that([&](Part& part, const JudgedGame& game) {
    const bool has_row = game.record.completeness != Completeness::foreign && filter.accepts(game.record);
    if (has_row || game.record.completeness != Completeness::whole)
      append_reading_trouble(part.standard_error, game, error_style);
    if (!has_row) return;
    append_info(part.standard_output, game, format, output_style);
    ++listed;
  }));
  std::string summary = fmt::format("Listed {} in {}", counted(listed, "game"), counted(totals.files, "file"));
  if (totals.unreadable > 0) summary += fmt::format("; {} could not be read in full", totals.unreadable);
  return tool.finish(totals, summary, totals.unreadable > 0);
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-info", argc, argv, kifu::tools::info); }
