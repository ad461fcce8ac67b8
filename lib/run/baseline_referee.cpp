#include "run/baseline_referee.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <memory>

#include "document/checker.hpp"
#include "system/paths.hpp"

namespace kifu {
namespace {

/// Passes on the games that have findings, and says nothing.
class ClaimsPart final : public Part {
 public:
  explicit ClaimsPart(const std::function<void(CheckedGame&)>& take) : take_{take} {}

  void add(const LoadedGame& game) override {
    if (!game.findings.empty()) games_.push_back(checker_.check(game));
  }
  void finish() override {
    for (CheckedGame& game : games_) take_(game);
    standard_error.clear();
  }

 private:
  const std::function<void(CheckedGame&)>& take_;
  Checker checker_{{false, false, true}};
  std::vector<CheckedGame> games_;
};

bool can_be_read_again(const std::string& path) { return path != "-" && !status_of(path).is_special(); }

}  // namespace

bool BaselineReferee::allows(const CheckedGame& game, const Diagnostic& diagnostic, bool is_from_gone_file) {
  if ((!is_from_gone_file && !takes_parts_of_files()) || !can_be_read_again(game.file)) return true;
  if (!std::exchange(is_settled_, true)) settle();
  return !granted_ || granted_->contains(claim_of(game, diagnostic));
}

/// The folders of the run, those that files have gone from, and within the working folder those of the run's files.
/// They are sorted, and none lies in another.
std::vector<std::string> BaselineReferee::folders_around(Baseline& baseline) {
  std::map<std::string, std::string> spellings;
  const auto add = [&spellings](const std::string& folder) { spellings.emplace(real_folder(folder) + '/', folder); };
  const InputSelection& inputs = run_.options().inputs;
  std::set<std::string> unnamed;
  for (const std::vector<std::string>* paths : {&inputs.paths, &inputs.listed_paths}) {
    for (const std::string& path : *paths) {
      const FileStatus status = status_of(path);
      if (status.is_folder() && paths == &inputs.paths) add(path);
      if (status.is_regular() && !base_.relative(path).starts_with("../")) unnamed.insert(base_.relative(path));
    }
  }
  for (const std::string& folder : baseline.folders_of_gone_files()) unnamed.insert(base_.relative(folder + '/'));
  for (const std::string& path : unnamed) add(contains(path, "/") ? folder_of(path) : ".");
  std::vector<std::string> folders;
  std::string outer;
  for (const auto& [real, spelling] : spellings) {
    if (!outer.empty() && real.starts_with(outer)) continue;
    outer = real;
    folders.push_back(spelling);
  }
  return folders;
}

void BaselineReferee::settle() {
  Baseline baseline = Baseline::read(baseline_path_);
  const InputSelection& own = run_.options().inputs;
  std::vector<std::string> paths = folders_around(baseline);
  const auto is_own = [&own](const std::string& path) { return std::ranges::count(own.paths, path) > 0; };
  if (own.shard.count == 1 && !run_.options().chosen && std::ranges::all_of(paths, is_own)) return;
  // A walk passes over some of what the run names, such as a hidden folder.
  std::ranges::copy_if(own.paths, std::back_inserter(paths), [folders = paths](const std::string& path) {
    return can_be_read_again(path) && std::ranges::count(folders, path) == 0;
  });
  RunOptions whole = run_.options_for_all_of(std::move(paths));
  std::ranges::copy_if(own.listed_paths, std::back_inserter(whole.inputs.listed_paths), can_be_read_again);
  whole.inputs.outputs = nullptr;
  whole.shows_progress = false;

  std::set<Claim>& granted = granted_.emplace();
  std::set<std::pair<std::string, std::uint64_t>> seen;
  const std::function<void(CheckedGame&)> take = [&](CheckedGame& game) {
    if (!seen.emplace(base_.relative(game.file, game.path), game.index).second) return;
    baseline.hide_known(game, [&](const Diagnostic& diagnostic, bool /*is_from_gone_file*/) {
      granted.insert(claim_of(game, diagnostic));
      return true;
    });
  };
  run_pipeline(whole, run_.tool(), [&take] { return std::make_unique<ClaimsPart>(take); });
}

}  // namespace kifu
