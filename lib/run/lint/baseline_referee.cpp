#include "run/lint/baseline_referee.hpp"

#include <tbb/enumerable_thread_specific.h>

#include <algorithm>
#include <map>

#include "document/checker.hpp"
#include "system/paths.hpp"

namespace kifu {
namespace {

bool can_be_read_again(const std::string& path) { return path != "-" && !status_of(path).is_special(); }

}  // namespace

bool BaselineReferee::allows(const CheckedGame& game, const Diagnostic& diagnostic, bool is_from_gone_file) {
  if ((!is_from_gone_file && !takes_parts_of_files()) || !can_be_read_again(game.file)) return true;
  if (!std::exchange(is_settled_, true)) settle();
  return !granted_ || granted_->contains(claim_of(game, diagnostic));
}

/// Where files have gone from. Within the working folder that is the topmost folder of their path, and elsewhere the
/// parent of their own. It does not depend on the part that a run takes.
std::set<std::string> BaselineReferee::former_homes(Baseline& baseline) {
  std::set<std::string> homes;
  for (const std::string& folder : baseline.folders_of_gone_files()) {
    const std::string path = base_.relative(folder + '/');
    const std::string top = path.substr(0, path.find('/'));
    if (top == "..") {
      homes.insert(folder_of(real_folder(folder)));
    } else {
      homes.insert(top.empty() ? "." : top);
    }
  }
  std::erase_if(homes, [](const std::string& home) { return home == "/" || !status_of(home).is_folder(); });
  return homes;
}

/// The homes, the folders of the run, and the working folder if the run takes something in it that is in no home.
/// They are sorted, and none lies in another.
std::vector<std::string> BaselineReferee::folders_around(const std::set<std::string>& homes, bool has_gone_files) {
  std::map<std::string, std::string> spellings;
  const auto add = [&spellings](const std::string& folder) { spellings.emplace(real_folder(folder) + '/', folder); };
  const InputSelection& inputs = run_.options().inputs;
  bool has_left_home = false;
  for (const std::vector<std::string>* paths : {&inputs.paths, &inputs.listed_paths}) {
    for (const std::string& path : *paths) {
      const FileStatus status = status_of(path);
      const bool is_walked = status.is_folder() && paths == &inputs.paths;
      if (is_walked) add(path);
      if (!is_walked && !status.is_regular()) continue;
      const std::string place = base_.relative(is_walked ? path + '/' : path);
      const std::string top = place.substr(0, place.find('/'));
      has_left_home = has_left_home || (top != ".." && !homes.contains(top));
    }
  }
  std::ranges::for_each(homes, add);
  if (has_left_home && has_gone_files) add(".");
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
  const std::set<std::string> homes = former_homes(baseline);
  std::vector<std::string> paths = folders_around(homes, !baseline.folders_of_gone_files().empty());
  const std::set<std::string_view> own_paths(own.paths.begin(), own.paths.end());
  const auto is_own = [&own_paths](const std::string& path) { return own_paths.contains(path); };
  if (own.shard.count == 1 && !run_.options().chosen && std::ranges::all_of(paths, is_own)) return;
  // A walk passes over some of what the run names, such as a hidden folder.
  const std::set<std::string> folders(paths.begin(), paths.end());
  std::ranges::copy_if(own.paths, std::back_inserter(paths), [&folders](const std::string& path) {
    return can_be_read_again(path) && !folders.contains(path);
  });
  // Some runs read only the homes, so a copy there must come first for all.
  if (!std::ranges::equal(homes, paths)) paths.insert(paths.begin(), homes.begin(), homes.end());
  RunOptions whole = run_.options_for_all_of(std::move(paths));
  std::ranges::copy_if(own.listed_paths, std::back_inserter(whole.inputs.listed_paths), can_be_read_again);
  whole.inputs.outputs = nullptr;
  whole.shows_progress = false;

  std::set<Claim>& granted = granted_.emplace();
  std::set<std::pair<std::string, std::uint64_t>> seen;
  tbb::enumerable_thread_specific<Checker> checkers{Checker::Options{false, false, true}};
  const auto map = [&checkers](const LoadedGame& game, Output&) {
    return game.findings.empty() ? std::nullopt : std::optional{checkers.local().check(game)};
  };
  const auto take = [&](CheckedGame& game, Output&) {
    if (!seen.emplace(base_.relative(game.file, game.path), game.index).second) return;
    baseline.hide_known(game, [&](const Diagnostic& diagnostic, bool /*is_from_gone_file*/) {
      granted.insert(claim_of(game, diagnostic));
      return true;
    });
  };
  // The run itself says which of its own files cannot be read.
  const auto keep_quiet = [](const RawGame&, Output& output) { output.standard_error.clear(); };
  map_games(whole, run_.tool(), {map, take, keep_quiet});
}

}  // namespace kifu
