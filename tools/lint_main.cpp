#include "output/findings_output.hpp"
#include "output/rules_output.hpp"
#include "rule_options.hpp"
#include "tool.hpp"

namespace kifu::tools {
namespace {

enum class LintFormat : std::uint8_t { text, jsonl };

std::string summary_of(const Totals& totals) {
  std::string found;
  for (const auto& [count, noun] :
       {std::pair{totals.errors, "error"}, {totals.warnings, "warning"}, {totals.notes, "note"}}) {
    if (count > 0) found += (found.empty() ? "" : ", ") + counted(count, noun);
  }
  return fmt::format("Checked {} in {}: {}", counted(totals.games, "game"), counted(totals.files, "file"),
                     found.empty() ? "no findings" : found);
}

int lint(Tool& tool) {
  LintFormat format = LintFormat::text;
  Severity failing = Severity::error;
  bool is_concise = false;
  bool lists_rules = false;
  const Rule* explained = nullptr;
  RuleOptions rules;
  std::vector<Option> options{
      choice_option<LintFormat>("--format", "How to write findings",
                                {{"text", LintFormat::text}, {"jsonl", LintFormat::jsonl}}, format),
      flag_option("--concise", "One line a finding, with no source or board", is_concise),
      choice_option<Severity>("--fail-on", "The least severity that gives status 1",
                              {{"error", Severity::error}, {"warning", Severity::warning}}, failing),
      flag_option("--list-rules", "List the rules", lists_rules),
      {"--explain", "RULE", "Say what a rule means and what to do",
       [&](const std::string& id) { explained = &known_rule(id); }},
  };
  rules.add_to(options);
  if (!tool.parse(
          "Check Go and shogi records against the rules of the game.",
          "Exit status: 0 all well, 1 findings at the failing level, 2 a wrong call or a path that cannot be read.",
          std::move(options))) {
    return exit_success;
  }
  if (explained != nullptr) write_standard_output(explain(*explained));
  if (lists_rules) write_standard_output(format == LintFormat::jsonl ? list_rules_as_jsonl() : list_rules_as_text());
  if (lists_rules || explained != nullptr) return exit_success;

  tool.prepare_inputs();
  const Style style = tool.output_style();
  const Totals totals = tool.run(rules.selection(), parts_that([&](Part& part, const JudgedGame& game) {
                                   if (format == LintFormat::jsonl)
                                     return append_findings_as_jsonl(part.standard_output, game);
                                   if (is_concise) return append_findings_concisely(part.standard_output, game, style);
                                   append_findings_as_text(part.standard_output, game, style);
                                 }));
  return tool.finish(totals, summary_of(totals),
                     totals.errors > 0 || (failing == Severity::warning && totals.warnings > 0));
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-lint", argc, argv, kifu::tools::lint); }
