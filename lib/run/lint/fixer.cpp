#include "run/lint/fixer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string_view>

#include "base/display.hpp"
#include "render/labels.hpp"
#include "run/pipeline/run.hpp"
#include "run/writing/file_rewrite.hpp"

namespace kifu {

void Fixer::repair_file() const {
  const CheckedGame& last = held_.back();
  std::vector<FileEdit> edits;
  for (const CheckedGame& game : held_) edits.insert(edits.end(), game.edits.begin(), game.edits.end());
  rewrite_file(last.file, last.file_version, edits, options_);
}

std::vector<CheckedGame> Fixer::add(CheckedGame game, std::string& errors) {
  std::vector<CheckedGame> done = game.index == 1 ? give_up() : std::vector<CheckedGame>{};
  const bool is_last = game.is_last;
  (held_.empty() && game.edits.empty() ? done : held_).push_back(std::move(game));
  if (is_last) finish_file(done, errors);
  return done;
}

std::vector<CheckedGame> Fixer::pass_over(const RawGame& raw, std::string& errors) {
  std::vector<CheckedGame> done = raw.index == 1 ? give_up() : std::vector<CheckedGame>{};
  if (raw.is_last) finish_file(done, errors);
  return done;
}

void Fixer::finish_file(std::vector<CheckedGame>& done, std::string& errors) {
  if (held_.empty()) return;
  try {
    repair_file();
    ++files_;
    for (CheckedGame& held : held_) findings_ += std::erase_if(held.diagnostics, std::mem_fn(&Diagnostic::is_fixable));
  } catch (const std::runtime_error& error) {
    errors += trouble_line("kifu-lint", error, options_.language);
    has_failed_ = true;
  }
  std::ranges::move(give_up(), std::back_inserter(done));
}

Phrase Fixer::summary() const {
  return say(label::fixed_in, cases_of(findings_, label::finding), count_of(files_, label::file));
}

}  // namespace kifu
