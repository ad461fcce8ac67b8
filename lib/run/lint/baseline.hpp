#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "document/checked_game.hpp"
#include "run/lint/baseline_file.hpp"
#include "system/path_base.hpp"

namespace kifu {

/// The findings that an archive already has.
class Baseline {
 public:
  /// Asked before an entry hides a finding, which it may forbid.
  using Consent = std::function<bool(const Diagnostic& diagnostic, bool is_from_gone_file)>;

  /// Throws `std::runtime_error`, with the line, for a file that cannot be read or is no baseline.
  static Baseline read(const std::string& path);
  /// The same, but a file that is missing or empty has no entries.
  static Baseline read_if_present(const std::string& path);

  /// Takes the known findings out of the game, and returns how many they were. An entry hides one finding.
  std::size_t hide_known(CheckedGame& game, const Consent& consent = {});
  /// The folders of the files that are gone, as absolute paths. They may be gone too.
  std::set<std::string> folders_of_gone_files();
  /// Entries that nothing has matched, for files that were checked under their rule or that no longer exist.
  std::uint64_t count_stale();

  /// Notes the game's findings as the new entries of its file.
  void renew(const CheckedGame& game);
  /// Writes the new entries, and the old ones that this run could not renew. Returns how many there are.
  std::size_t write();

 private:
  /// Indexes into `entries_`.
  using Entries = std::vector<std::size_t>;

  /// By fingerprint, digest of the text and digest of the game. A digest of 0 fits any.
  using Index = std::map<std::tuple<std::uint64_t, std::uint64_t, std::uint64_t>, Entries>;

  struct File {
    /// Those that have hidden nothing yet, for any game.
    Index unmatched;
    std::optional<RuleSelection> checked_under;
    std::optional<bool> is_gone;
  };

  /// The copies of one game that are known. Which of them draws the finding depends on the order of a run.
  struct Copies {
    std::set<std::string> paths;
    Entries unmatched;
    /// How many more paths may count as known: one for each that is gone, and one for a first copy that has no name.
    std::optional<std::ptrdiff_t> vacancies;
  };

  explicit Baseline(std::string path);

  void load(std::string_view text);
  std::string field_for(const std::string& file, const std::string& path) {
    return baseline_field(base_.relative(file, path));
  }
  std::string note_checked(const CheckedGame& game);
  bool is_gone(const std::string& path);
  bool is_stale(const BaselineEntry& entry);
  /// `game_digest` is given for the entries of files that are gone.
  bool match(Entries& unmatched, const Diagnostic& diagnostic, std::optional<std::uint64_t> game_digest,
             const Consent& consent = {});
  /// The same for the last entry that fits.
  bool match_in(Index& index, const Diagnostic& diagnostic, std::optional<std::uint64_t> game_digest,
                const Consent& consent);
  bool match_renamed(const Diagnostic& diagnostic, const CheckedGame& game, const Consent& consent);
  /// A conflict is known if all of its sides are, whichever of them comes last.
  bool match_conflict(std::uint64_t fingerprint, std::vector<std::uint64_t> readings);
  bool match_copy(const Diagnostic& diagnostic, const std::string& path, const std::string& first_copy);

  std::string path_;
  PathBase base_;
  std::uint64_t version_ = 0;
  std::vector<BaselineEntry> entries_;
  std::vector<bool> is_matched_;
  std::map<std::string, File> files_;
  std::map<std::uint64_t, Copies> copies_;
  /// By the fingerprint of either side, the entries of `conflicting-copy` that have hidden nothing yet.
  std::map<std::uint64_t, Entries> readings_;
  /// The entries of files that are gone. Made when a finding is first not known under its own path.
  std::optional<Index> of_gone_files_;
  std::vector<BaselineEntry> new_entries_;
};

}  // namespace kifu
