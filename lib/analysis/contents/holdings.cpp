#include "analysis/contents/holdings.hpp"

#include <algorithm>
#include <utility>

#include "base/lines.hpp"

namespace kifu {

bool Holdings::is_omitted(Loss kind) const {
  const Strip& stripped = options_.stripped;
  switch (kind) {
    case Loss::comment:
    case Loss::remark: return stripped.comments;
    case Loss::program_note: return options_.omits_program_notes || stripped.comments;
    case Loss::bookmark: return stripped.bookmarks;
    case Loss::time:
    case Loss::time_fraction: return stripped.times;
    default: return false;
  }
}

void Holdings::add(Loss kind, Holding::Form form, std::string_view key, std::string value, Holding::Part part) {
  if (is_omitted(kind)) return;
  const auto [known, is_new] =
      indexes_.try_emplace({kind, std::string{key}, part == Holding::Part::words}, holdings_.size());
  if (is_new) holdings_.push_back({kind, form, std::string{key}, {}, part});
  holdings_[known->second].values.push_back(std::move(value));
}

void Holdings::add_text(Loss kind, std::string_view key, std::string_view text) {
  const auto add_line = [&](std::string_view line) {
    if (options_.stripped.is_line_of_tagger == nullptr || !options_.stripped.is_line_of_tagger(line))
      add(kind, Holding::Form::text, key, std::string{trim_end(line)});
  };
  std::string_view line;
  for (Lines lines{text}; lines.next(line);) add_line(line);
  if (text.empty() || is_line_end(text.back())) add_line("");
}

std::vector<Holding> Holdings::take() {
  const auto is_filled = [](const std::string& line) { return !line.empty(); };
  for (Holding& holding : holdings_) {
    std::vector<std::string>& values = holding.values;
    if (holding.form == Holding::Form::set) {
      std::ranges::sort(values);
      values.erase(std::ranges::unique(values).begin(), values.end());
    } else if (holding.form == Holding::Form::text) {
      while (!values.empty() && values.back().empty()) values.pop_back();
      values.erase(values.begin(), std::ranges::find_if(values, is_filled));
    }
  }
  std::erase_if(holdings_, [](const Holding& holding) { return holding.values.empty(); });
  indexes_.clear();
  return std::exchange(holdings_, {});
}

}  // namespace kifu
