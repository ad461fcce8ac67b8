#include "run/jobs/review_job.hpp"

#include <tbb/enumerable_thread_specific.h>

#include "analysis/review/mate_slips.hpp"
#include "analysis/review/schedule.hpp"
#include "record/games_in_tree.hpp"
#include "render/headline.hpp"
#include "render/review_rows.hpp"
#include "render/review_summary.hpp"
#include "run/jobs/info_job.hpp"
#include "run/jobs/listing.hpp"
#include "run/review/engine_pool.hpp"
#include "run/review/problem_folder.hpp"
#include "run/review/review_counts.hpp"
#include "run/review/review_files.hpp"
#include "run/review/review_store.hpp"
#include "run/writing/outcome.hpp"

namespace kifu {
namespace {

/// What is left to do for a game in input order.
struct ReviewedGame {
  StoredGame stored;
  Reviewer reviewer;
  GameReview review;
  /// The moves that are listed.
  std::vector<JudgedMove> mistakes;
  /// For `--problems`: the review, with the runner-up at each mistake if an engine could be asked.
  GameReview with_runners_up;
  std::vector<ReviewSummary::Side> sides;
};

class ReviewRun {
 public:
  ReviewRun(Run& run, const ReviewJob& job)
      : run_{run},
        job_{job},
        style_{run.style_of(Stream::output)},
        error_style_{run.style_of(Stream::error)},
        columns_{game_columns(job.group_by, job.filter)},
        listing_{run, job.filter, true},
        limits_{.progress = run.options().expect_searches()} {
    if (job.engine) engines_.emplace(EngineSettings{*job.engine, job.engine_options}, *limits_.progress);
    if (!job.folder.empty()) store_.emplace(job.folder, run.options());
    if (!job.problems_folder.empty()) problems_.emplace(job.problems_folder, run.options());
  }

  /// A copy has one main line, so only a run that writes none can take the games of a tree one by one.
  bool splits_trees() const { return !store_ && !problems_; }

  /// On any thread.
  std::optional<ReviewedGame> review(const LoadedGame& game, Output& output) {
    if (!takes(game, output)) return std::nullopt;
    const MistakeChoice choice{job_.at_least, chosen_sides(game.record, job_.filter.players)};
    try {
      ReviewedGame reviewed = judge(game, choice);
      report(game, reviewed, choice, output);
      return reviewed;
    } catch (const EngineFailure& failure) {
      ++counts_.given_up;
      const Phrase text = say({"{} was not reviewed: {}", "{} を解析できません: {}"}, game.raw.name(), failure.reason);
      output.standard_error += error_style_.notice(place_of(game.raw), Severity::error, text);
      return std::nullopt;
    }
  }

  void take(ReviewedGame& game, Output& output) {
    for (const ReviewSummary::Side& side : game.sides) summary_.add(side);
    if (store_) store_->write(game.stored.raw(), game.review, game.reviewer, output);
    if (problems_) problems_->write(game.stored.raw(), game.with_runners_up, game.mistakes, output);
  }

  int finish(const Totals& totals) {
    Output output;
    if (store_) store_->finish(output);
    output.write();
    counts_.unwritten = (store_ ? store_->refused() : 0) + (problems_ ? problems_->refused() : 0);
    if (problems_) counts_.problems = problems_->written();
    counts_.has_engine = engines_.has_value();
    run_.expect_records(totals);
    if (job_.summarises) write_standard_output(summary_.render(job_.format, columns_, style_.language));
    const bool has_failed = totals.unreadable + counts_.unread + counts_.given_up + counts_.unwritten > 0;
    return run_.finish(totals, counts_.summary(totals.files), has_failed);
  }

 private:
  bool takes(const LoadedGame& game, Output& output) {
    const bool is_chosen = listing_.takes(game, output);
    if (game.is_replayed) return is_chosen;
    if (is_chosen && game.record.completeness == Completeness::unplayable)
      append_why_unread(output.standard_error, game, error_style_);
    if (is_chosen || std::ranges::any_of(game.all_findings, stops_reading)) ++counts_.unread;
    return false;
  }

  bool is_for_engine(const LoadedGame& game) const { return engines_ && engines_->game() == game.record.game; }

  std::uint64_t mean_nodes() const {
    constexpr std::uint64_t usual_visits = 100;
    constexpr std::uint64_t usual_shogi_nodes = 100'000;
    return job_.nodes.value_or(engines_ && engines_->game() == GameKind::go ? usual_visits : usual_shogi_nodes);
  }

  AssessedGame assess(const LoadedGame& game) {
    const Reviewer reviewer = is_for_engine(game) ? Reviewer{engines_->name(), mean_nodes()} : Reviewer{};
    if (std::optional<AssessedGame> known = store_ ? store_->find(game, reviewer) : std::nullopt) {
      ++counts_.resumed;
      return std::move(*known);
    }
    if (!is_for_engine(game)) return assessments_in(game.replay);
    const auto ask = [&](std::span<const Search> searches) { return engines_->assess(game.replay, searches); };
    const Schedule schedule{.mean_nodes = mean_nodes(), .is_even = job_.is_even};
    AssessedGame assessed{reviewer, assess_game(game.replay, schedule, ask, openings_)};
    if (store_) store_->remember(game, assessed);
    return assessed;
  }

  ReviewedGame judge(const LoadedGame& game, const MistakeChoice& choice) {
    AssessedGame assessed = assess(game);
    ReviewedGame result{StoredGame{game.raw}, assessed.reviewer,
                        judge_moves(game.replay, std::move(assessed.assessments))};
    if (game.record.game == GameKind::shogi) add_mate_slips(result.review, game.replay, solvers_.local(), limits_);
    counts_.undecided_turns += result.review.undecided_turns;
    std::ranges::copy_if(result.review.moves, std::back_inserter(result.mistakes),
                         std::bind_front(&MistakeChoice::takes, choice));
    if (problems_) result.with_runners_up = with_runners_up(game, result);
    return result;
  }

  GameReview with_runners_up(const LoadedGame& game, const ReviewedGame& reviewed) {
    constexpr std::uint64_t depth_factor = 4;
    GameReview review = reviewed.review;
    if (!engines_ || !is_for_engine(game)) return review;
    std::vector<Search> searches;
    searches.reserve(reviewed.mistakes.size());
    for (const JudgedMove& move : reviewed.mistakes)
      searches.push_back({move.number - 1, depth_factor * mean_nodes(), 2});
    if (searches.empty()) return review;
    const std::vector<Assessment> answers = engines_->assess(game.replay, searches);
    for (std::size_t index = 0; index < answers.size(); ++index)
      review.assessments.at(static_cast<std::size_t>(searches[index].moves_played)) = answers[index];
    return review;
  }

  void report(const LoadedGame& game, ReviewedGame& reviewed, const MistakeChoice& choice, Output& output) {
    ++counts_.reviewed;
    counts_.listed_moves += reviewed.mistakes.size();
    const Phrase gap = count_gap(game, reviewed.review);
    if (!splits_trees() && !games_in_tree(game.record).empty()) {
      const Words text{"the tree holds several games; with -d or --problems, only its main line is reviewed",
                       "1つの木に複数の対局があります。-d や --problems を使うときは本譜だけを調べます"};
      output.standard_error += error_style_.notice(place_of(game.raw), Severity::warning, say(text));
    }
    if (job_.summarises) {
      reviewed.sides = sides_of(game, reviewed.review, choice);
      return;
    }
    const AnswerSheet sheet{output.standard_output, game, job_.format, style_};
    if (job_.format == RowFormat::text && !gap.empty()) sheet.add_title(gap);
    add_mistakes(sheet, reviewed.review, choice);
  }

  /// Says what has not been judged, if anything.
  Phrase count_gap(const LoadedGame& game, const GameReview& review) {
    const bool is_other_kind = engines_ && !is_for_engine(game);
    if (is_other_kind) ++counts_.of_other_kind;
    const auto evaluated = std::ranges::count_if(review.moves, &JudgedMove::is_evaluated);
    const auto played = std::ssize(review.moves) - std::ranges::count(review.moves, no_node, &JudgedMove::node);
    if (evaluated == 0 && played > 0) {
      ++counts_.unevaluated;
      return is_other_kind
                 ? say(Words{"no evaluations, and the engine plays the other game",
                             "評価値がなく、エンジンの対象外の競技です"})
                 : say(Words{"no evaluations; --engine can make them", "評価値がありません。--engine で解析できます"});
    }
    // Most programs leave out the first position, or the last.
    if (evaluated + 2 >= played) return {};
    ++counts_.partly_evaluated;
    return say({"only {} of {} moves have evaluations", "{1}手のうち{0}手にしか評価値がありません"}, evaluated, played);
  }

  std::vector<ReviewSummary::Side> sides_of(const LoadedGame& game, const GameReview& review,
                                            const MistakeChoice& choice) const {
    std::vector<ReviewSummary::Side> sides;
    for (const Color side : both_colors) {
      if (!choice.sides.at(index_of(side))) continue;
      const std::string name{game.record.info.player(side).name()};
      // Where both sides are chosen, `own_opening` and its like are each side's own.
      const std::array own{folded_name(game.record.info.player(side).text)};
      const std::span players =
          choice.sides[0] && choice.sides[1] ? std::span<const std::string>{own} : job_.filter.players;
      sides.push_back({name, {game.row(players, run_.chosen_language()), columns_}, {review, side}});
    }
    return sides;
  }

  const Run& run_;
  const ReviewJob& job_;
  Style style_;
  Style error_style_;
  std::vector<NamedColumn> columns_;
  Listing listing_;
  SearchLimits limits_;
  std::optional<EnginePool> engines_;
  std::optional<ReviewStore> store_;
  std::optional<ProblemFolder> problems_;
  SharedOpenings openings_;
  tbb::enumerable_thread_specific<shogi::MateSolver> solvers_;
  ReviewCounts counts_;
  ReviewSummary summary_;
};

}  // namespace

int run_review(const RunRequest& request, const ReviewJob& job) {
  if (!job.engine && job.is_even) throw UsageError{{"--even needs --engine", "--even には --engine が必要です"}};
  if (!job.engine && (job.nodes || !job.engine_options.empty()))
    throw UsageError{
        {"--nodes and --engine-option need --engine", "--nodes と --engine-option には --engine が必要です"}};
  if (!job.summarises && !job.group_by.empty())
    throw UsageError{{"--group-by needs --summary", "--group-by には --summary が必要です"}};
  Run run{request, job.filter};
  pass_over_folders(run.options().inputs, {job.folder, job.problems_folder});
  ReviewRun reviewing{run, job};
  if (!job.summarises) write_standard_output(RowLayout{job.format, mistake_keys, true}.header_of_data());
  const Mapping mapping{std::bind_front(&ReviewRun::review, &reviewing), std::bind_front(&ReviewRun::take, &reviewing)};
  return reviewing.finish(reviewing.splits_trees() ? run.map_each_game_of_trees(mapping) : run.map_games(mapping));
}

}  // namespace kifu
