#pragma once

#include <tbb/enumerable_thread_specific.h>

#include <string>
#include <unordered_map>

#include "batch/destination.hpp"
#include "convert/converter.hpp"
#include "output/style.hpp"
#include "summary/game_filter.hpp"

namespace kifu::tools {

struct ConvertOptions {
  const Target* target = nullptr;
  WriteOptions write;
  GameFilter filter;
  bool is_strict = false;
  bool skips_invalid = false;
  bool is_unique = false;
};

struct ConvertTotals {
  std::uint64_t failed = 0;
  std::uint64_t invalid = 0;
  std::uint64_t duplicates = 0;
  std::uint64_t unselected = 0;
};

/// One run of kifu-convert: games are converted on any thread, then weeded and stored in input order.
class ConvertRun {
 public:
  ConvertRun(const ConvertOptions& options, Formats formats, Destination& destination, Style style);

  std::unique_ptr<Part> new_part();
  const ConvertTotals& totals() const { return totals_; }

 private:
  class Games;
  struct Outcome;

  Outcome convert(const JudgedGame& game);
  void store(Outcome& outcome, Part& part);
  std::string notice(const std::string& place, Severity severity, const std::string& text) const;

  const ConvertOptions& options_;
  Destination& destination_;
  Style style_;
  tbb::enumerable_thread_specific<GameWriter> writers_;
  ConvertTotals totals_;
  /// Where each game first stood, for `--unique`.
  std::unordered_map<std::string, std::string> seen_;
  Losses file_losses_;
  bool file_is_complete_ = true;
};

}  // namespace kifu::tools
