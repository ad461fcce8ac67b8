#include "lint_run.hpp"
#include "output/rules_output.hpp"

namespace kifu::tools {
namespace {

enum class LintFormat : std::uint8_t { text, jsonl, sarif, github, gitlab, junit, markdown };

std::unique_ptr<Reporter> reporter_for(LintFormat format, const Style& style, bool is_concise, Severity failing) {
  switch (format) {
    case LintFormat::text: return text_reporter(style, is_concise);
    case LintFormat::jsonl: return jsonl_reporter(style.language);
    case LintFormat::sarif: return sarif_reporter(style.language);
    case LintFormat::github: return github_reporter(style.language);
    case LintFormat::gitlab: return gitlab_reporter(style.language);
    case LintFormat::junit: return junit_reporter(style.language, failing);
    default: throw UsageError{"--format markdown is for --list-rules; kifu-report writes findings as Markdown"};
  }
}

std::string rule_list(LintFormat format) {
  if (format == LintFormat::markdown) return list_rules_as_markdown();
  return format == LintFormat::jsonl ? list_rules_as_jsonl() : list_rules_as_text();
}

int lint(Tool& tool) {
  using enum LintFormat;
  LintFormat format = text;
  bool is_concise = false;
  bool lists_rules = false;
  bool shows_statistics = false;
  const Rule* explained = nullptr;
  LintJob job;
  CheckOptions check;
  std::vector<Option> options{
      choice_option<LintFormat>("--format", "How to write findings; markdown is for --list-rules",
                                {{"text", text},
                                 {"jsonl", jsonl},
                                 {"sarif", sarif},
                                 {"github", github},
                                 {"gitlab", gitlab},
                                 {"junit", junit},
                                 {"markdown", markdown}},
                                format),
      flag_option("--concise", "One line a finding, with no source, board or hints", is_concise),
      flag_option("--stats", "Count the findings by rule", shows_statistics),
      flag_option("--fix", "Repair, in place, what has one right answer", job.fixes),
      flag_option("--diff", "Show what --fix would change, and write nothing", job.shows_diff),
      {"--write-baseline", "FILE", "Store the findings, for --baseline to hide",
       [&job](const std::string& path) { job.new_baseline = path; }},
      flag_option("--list-rules", "List the rules", lists_rules),
      {"--explain", "RULE", "Say what a rule means and what to do",
       [&](const std::string& id) { explained = &known_rule(id); }, rule_choices()},
  };
  check.add_to(options);
  if (!tool.parse(
          "Check Go and shogi records against the rules of the game.",
          "Exit status: 0 all well, 1 findings at the failing level, 2 a wrong call or a path that cannot be read.",
          std::move(options))) {
    return exit_success;
  }
  if (explained != nullptr) write_standard_output(explain(*explained));
  if (lists_rules) write_standard_output(rule_list(format));
  if (lists_rules || explained != nullptr) return exit_success;

  check.apply(tool);
  tool.prepare_inputs();
  job.fixes = job.fixes && !job.shows_diff;
  job.language = check.language(format == text);
  if (shows_statistics) job.statistics = format == jsonl ? statistics_as_jsonl : statistics_as_text;
  const bool only_counts = shows_statistics && (format == text || format == jsonl);
  const bool shows_findings = !job.shows_diff && job.new_baseline.empty() && !only_counts;
  if (shows_findings)
    job.reporter = reporter_for(format, {tool.output_style().has_color, job.language}, is_concise, check.failing());
  return run_lint(tool, check, std::move(job));
}

}  // namespace
}  // namespace kifu::tools

int main(int argc, char** argv) { return kifu::tools::run_main("kifu-lint", argc, argv, kifu::tools::lint); }
