#pragma once

#include <memory>
#include <string>

#include "document/checked_game.hpp"
#include "document/finding_counts.hpp"
#include "render/style.hpp"

namespace kifu {

/// One of kifu-lint's output formats. It gets the games in input order, and appends to standard output.
class Reporter {
 public:
  Reporter() = default;
  Reporter(const Reporter&) = delete;
  Reporter& operator=(const Reporter&) = delete;
  virtual ~Reporter() = default;

  /// What goes beyond the user must hold nothing private.
  enum class Audience : std::uint8_t { user, anyone, ci_service };

  virtual Audience audience() const { return Audience::user; }
  virtual bool lists_clean_games() const { return false; }
  virtual void add(const CheckedGame& game, std::string& out) = 0;
  virtual void add_unreadable(const std::string& /*path*/, const std::string& /*reason*/) {}
  /// Returns how many findings a limit of the format has kept out.
  virtual std::uint64_t finish(std::string& /*out*/) { return 0; }
};

std::unique_ptr<Reporter> text_reporter(const Style& style, bool is_concise);
std::unique_ptr<Reporter> jsonl_reporter(Language language);
std::unique_ptr<Reporter> sarif_reporter(Language language);
std::unique_ptr<Reporter> github_reporter(Language language);
std::unique_ptr<Reporter> gitlab_reporter(Language language);
std::unique_ptr<Reporter> junit_reporter(Language language, Severity failing);

/// `game 2, move 57 of variation 1`; empty if there is nothing to say.
Phrase whereabouts(const CheckedGame& game, const Finding& finding);

/// The counts by rule.
std::string statistics_as_text(const FindingCounts& counts, Language language);
std::string statistics_as_jsonl(const FindingCounts& counts);

}  // namespace kifu
