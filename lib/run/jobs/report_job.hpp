#pragma once

#include <string>

#include "analysis/filters/game_filter.hpp"
#include "render/report/game_sheet.hpp"
#include "run/lint/check_setup.hpp"
#include "run/pipeline/run.hpp"

namespace kifu {

struct ReportJob {
  std::string folder;
  ReportOptions options;
  bool has_downloads = false;
  bool has_all_pages = false;
  GameFilter filter;
  CheckRequest check;
};

/// Writes the site, and returns the exit status.
int run_report(const RunRequest& request, ReportJob job);

}  // namespace kifu
