#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "run/lint/baseline.hpp"
#include "run/pipeline/run.hpp"

namespace kifu {

/// One entry of a baseline hides one finding, even where runs that share an archive out each see a finding that fits.
/// At the first such finding this reads the whole archive, in an order that is the same for all of those runs.
class BaselineReferee {
 public:
  BaselineReferee(const Run& run, std::string baseline_path) : run_{run}, baseline_path_{std::move(baseline_path)} {}

  /// Whether an entry that fits the finding is its own, and not that of a game which the run leaves out.
  bool allows(const CheckedGame& game, const Diagnostic& diagnostic, bool is_from_gone_file);
  bool takes_parts_of_files() const { return run_.takes_parts_of_files(); }

 private:
  /// A game's path and index, and the fingerprint of its finding.
  using Claim = std::tuple<std::string, std::uint64_t, std::uint64_t>;

  Claim claim_of(const CheckedGame& game, const Diagnostic& diagnostic) {
    return {base_.relative(game.file, game.path), game.index, diagnostic.fingerprint};
  }
  std::set<std::string> former_homes(Baseline& baseline);
  std::vector<std::string> folders_around(const std::set<std::string>& homes, bool has_gone_files);
  void settle();

  const Run& run_;
  std::string baseline_path_;
  PathBase base_{""};
  bool is_settled_ = false;
  /// Nothing if the run sees the whole archive itself.
  std::optional<std::set<Claim>> granted_;
};

}  // namespace kifu
