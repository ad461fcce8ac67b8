#pragma once

#include <memory>
#include <string>
#include <vector>

#include "document/finding_counts.hpp"
#include "render/report/game_sheet.hpp"
#include "render/report/player_record.hpp"

namespace kifu {

struct ReportFile {
  std::string name;
  std::string text;
};

struct ReportTotals {
  std::uint64_t games;
  std::uint64_t files;
  const FindingCounts& findings;
};

/// One format of kifu-report. It gets the games in input order.
class Report {
 public:
  /// Every file of a report has this near its start.
  static constexpr std::string_view signature = "Written by kifu-report";

  Report() = default;
  Report(const Report&) = delete;
  Report& operator=(const Report&) = delete;
  virtual ~Report() = default;

  virtual std::string_view extension() const = 0;
  /// Not called for paper, whose index holds all games.
  virtual std::string page_of(const GameSheet& sheet) const = 0;
  /// Lists a game in the index, and among what could not be read if it belongs there. `page` is its link, or empty.
  void add(const GameSheet& sheet, const std::string& page, Language language);
  virtual void list_unreadable(const std::string& name, const std::string& reason, const std::string& page) = 0;
  /// Whatever the pages share, and last the index.
  virtual std::vector<ReportFile> finish(const ReportTotals& totals) = 0;

 protected:
  const PlayerRecord& player_record() const { return player_record_; }

 private:
  virtual void list(const GameSheet& sheet, const std::string& page) = 0;

  PlayerRecord player_record_;
};

std::unique_ptr<Report> html_report(const ReportOptions& options);
std::unique_ptr<Report> markdown_report(const ReportOptions& options);
std::unique_ptr<Report> print_report(const ReportOptions& options);

/// The first of the most severe; null for none. That a search could not decide counts for less than what it found.
inline const Diagnostic* worst_of(const CheckedGame& game) {
  const auto worst = std::ranges::max_element(game.diagnostics, {}, [](const Diagnostic& each) {
    return std::pair{each.severity, !each.finding.rule->comes_with_others};
  });
  return worst == game.diagnostics.end() ? nullptr : &*worst;
}

inline void Report::add(const GameSheet& sheet, const std::string& page, Language language) {
  list(sheet, page);
  if (sheet.own_side) player_record_.add(*sheet.own_side, sheet.winner);
  if (const Diagnostic* worst = worst_of(sheet.checked); !sheet.is_readable && worst != nullptr)
    list_unreadable(sheet.name(), worst->finding.message_in(language), page);
}

}  // namespace kifu
