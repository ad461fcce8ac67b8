#include "run/review/problem_folder.hpp"

#include "analysis/review/problems.hpp"
#include "render/style.hpp"
#include "run/review/review_files.hpp"

namespace kifu {

void ProblemFolder::write(const RawGame& raw, const GameReview& review, std::span<const JudgedMove> mistakes,
                          Output& output) {
  if (mistakes.empty()) return;
  ReviewWriter writer = review_writer_for(raw, run_);
  for_each_standing(writer.read_input(raw).replay, [&](const Standing& standing) {
    if (mistakes.empty() || static_cast<std::size_t>(mistakes.front().number) != standing.moves_played + 1) return;
    const JudgedMove& mistake = mistakes.front();
    mistakes = mistakes.subspan(1);
    if (!has_one_clear_answer(mistake, review, standing, solver_)) return;
    const Conversion problem = writer.problem(raw, mistake, standing, run_.language);
    if (problem.refusal.empty()) return store(raw, mistake.number, problem.bytes, output);
    output.standard_error += Style{false, run_.language}.notice(
        raw.name(), Severity::warning,
        say({"move {} gives no problem: {}", "{}手目は問題にしません: {}"}, mistake.number, problem.refusal));
  });
}

void ProblemFolder::store(const RawGame& raw, int move, const std::string& bytes, Output& output) {
  const auto refuse = [&](const std::exception& reason) {
    output.standard_error += refusal_notice(raw.name(), reason_of(reason), run_.language);
    ++refused_;
  };
  try {
    const std::string stem = folder_.path_of(fmt::format("{}-move{}", mirrored_stem(raw, true, run_.formats), move));
    folder_.make_folders_for(stem);
    const auto [path, is_there] =
        names_.claim_for(bytes, stem, fmt::format(".{}", target_for_review(raw, run_.targets).name));
    if (!is_there) write_review_file(path, bytes, Replacing::nothing(), run_);
    ++written_;
  } catch (const BadOutputName& reason) {
    refuse(reason);
  } catch (const NotReplaced& reason) {
    refuse(reason);
  }
}

}  // namespace kifu
