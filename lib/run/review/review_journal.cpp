#include "run/review/review_journal.hpp"

#include "analysis/review/standing.hpp"
#include "base/hash.hpp"
#include "run/review/review_files.hpp"
#include "system/file_source.hpp"
#include "system/paths.hpp"

namespace kifu {
namespace {

constexpr const char* journal_folder = ".kifu-review";

}  // namespace

std::string ReviewJournal::path_for(const Replay& game, const Reviewer& reviewer) const {
  const std::string entry = fmt::format("{} {} {}", digest_of_conditions(game), reviewer.nodes, reviewer.engine);
  return folder_.path_of(fmt::format("{}/{}", journal_folder, long_hash_of(entry)));
}

std::optional<AssessedGame> ReviewJournal::find(const Replay& game, const Reviewer& reviewer) const {
  std::string text;
  try {
    const std::string path = path_for(game, reviewer);
    if (!link_status_of(path).is_regular()) return std::nullopt;
    text = read_whole_file(path);
  } catch (const Failure&) {
    return std::nullopt;  // It has just gone into the copy of a game with the same moves.
  }
  AssessedGame assessed{.reviewer = reviewer};
  bool is_whole = true;
  std::string_view lines = text;
  for_each_standing(game, [&](const Standing& standing) {
    std::optional<Assessment> stored = parse_review_note(take_field(lines, '\n')).value_or(ReviewNote{}).assessment;
    is_whole = is_whole && stored;
    if (!stored) return;
    for (Continuation& candidate : stored->continuations) candidate.line = standing.legal_part_of(candidate.line);
    assessed.assessments.push_back(std::move(*stored));
  });
  return is_whole ? std::optional{std::move(assessed)} : std::nullopt;
}

void ReviewJournal::add(const Replay& game, const AssessedGame& assessed) const {
  std::string text;
  for (const Assessment& assessment : assessed.assessments)
    text += fmt::format("{}\n", to_string(ReviewNote{.assessment = assessment}));
  const std::string path = path_for(game, assessed.reviewer);
  folder_.make_folders_for(path);
  write_review_file(path, text, Replacing::own_file(), run_);
}

void ReviewJournal::close() const { remove_if_possible(folder_.path_of(journal_folder)); }

}  // namespace kifu
