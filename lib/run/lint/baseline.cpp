#include "run/lint/baseline.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "system/file_source.hpp"
#include "system/output_file.hpp"
#include "system/paths.hpp"

namespace kifu {

Baseline::Baseline(std::string path)
    : path_{std::move(path)}, base_{folder_of(path_)}, version_{status_of(path_).version} {}

Baseline Baseline::read(const std::string& path) {
  Baseline baseline{path};
  baseline.load(read_whole_file(path));
  return baseline;
}

Baseline Baseline::read_if_present(const std::string& path) {
  Baseline baseline{path};
  if (!status_of(path).is_regular() || is_special_file(path)) return baseline;
  const std::string text = read_whole_file(path);
  // A slip on the command line, such as leaving the file's name out, must not cost a record.
  if (!text.empty() && !looks_like_baseline(text))
    throw Failure{{"{} exists and is not a baseline", "{} はすでにあり、ベースラインではありません"}, path};
  if (!text.empty()) baseline.load(text);
  return baseline;
}

void Baseline::load(std::string_view text) {
  entries_ = parse_baseline(text, path_);
  is_matched_.assign(entries_.size(), false);
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const BaselineEntry& entry = entries_[index];
    File& file = files_[entry.path];
    if (!entry.rivals.empty()) {
      readings_[entry.fingerprint].push_back(index);
      for (const std::uint64_t rival : entry.rivals) readings_[rival].push_back(index);
      continue;
    }
    if (entry.rule != rules::duplicate_game.id) {
      file.unmatched[{entry.fingerprint, entry.text_digest, 0}].push_back(index);
      continue;
    }
    files_.try_emplace(entry.first_copy);
    copies_[entry.fingerprint].paths.insert({entry.path, entry.first_copy});
    copies_[entry.fingerprint].unmatched.push_back(index);
  }
}

std::string Baseline::note_checked(const CheckedGame& game) {
  std::string path = field_for(game.file, game.path);
  if (const auto file = files_.find(path); file != files_.end()) file->second.checked_under = game.rules;
  return path;
}

bool Baseline::is_gone(const std::string& path) {
  File& file = files_[path];
  if (file.checked_under) return false;
  if (file.is_gone) return *file.is_gone;
  const auto exists = [this](const std::string& name) { return status_of(base_.folder() + '/' + name).exists(); };
  bool may_exist = path == "-" || contains(path, "\\x") || exists(path);
  for (std::size_t at = path.find('!'); at != npos && !may_exist; at = path.find('!', at + 1))
    may_exist = exists(path.substr(0, at));
  return file.is_gone.emplace(!may_exist);
}

bool Baseline::match(Entries& unmatched, const Diagnostic& diagnostic, std::optional<std::uint64_t> game_digest,
                     const Consent& consent) {
  const auto found = std::ranges::find_if(unmatched.rbegin(), unmatched.rend(), [&](std::size_t index) {
    const BaselineEntry& entry = entries_[index];
    return !is_matched_[index] && (entry.text_digest == 0 || entry.text_digest == diagnostic.text_digest) &&
           (entry.game_digest == 0 || game_digest.value_or(entry.game_digest) == entry.game_digest);
  });
  if (found == unmatched.rend() || (consent && !consent(diagnostic, game_digest.has_value()))) return false;
  is_matched_[*found] = true;
  unmatched.erase(std::next(found).base());
  return true;
}

bool Baseline::match_in(Index& index, const Diagnostic& diagnostic, std::optional<std::uint64_t> game_digest,
                        const Consent& consent) {
  constexpr std::uint64_t any = 0;
  Entries* latest = nullptr;
  for (const std::uint64_t text : {diagnostic.text_digest, any}) {
    for (const std::uint64_t game : {game_digest.value_or(any), any}) {
      const auto found = index.find({diagnostic.fingerprint, text, game});
      if (found == index.end()) continue;
      Entries& entries = found->second;
      while (!entries.empty() && is_matched_[entries.back()]) entries.pop_back();
      if (!entries.empty() && (latest == nullptr || entries.back() > latest->back())) latest = &entries;
    }
  }
  return latest != nullptr && match(*latest, diagnostic, game_digest, consent);
}

bool Baseline::match_renamed(const Diagnostic& diagnostic, const CheckedGame& game, const Consent& consent) {
  if (!of_gone_files_) {
    of_gone_files_.emplace();
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      const BaselineEntry& entry = entries_[index];
      if (entry.rivals.empty() && is_gone(entry.path))
        (*of_gone_files_)[{entry.fingerprint, entry.text_digest, entry.game_digest}].push_back(index);
    }
  }
  return match_in(*of_gone_files_, diagnostic, game.game_digest, consent);
}

bool Baseline::match_copy(const Diagnostic& diagnostic, const std::string& path, const std::string& first_copy) {
  const auto found = copies_.find(diagnostic.fingerprint);
  if (found == copies_.end()) return false;
  Copies& copies = found->second;
  const std::ptrdiff_t vacancies =
      copies.vacancies ? *copies.vacancies : std::ranges::count_if(copies.paths, [this](const std::string& known) {
        return known.empty() || is_gone(known);
      });
  const std::set<std::string> pair{path, first_copy};
  const std::ptrdiff_t newcomers =
      std::ranges::count_if(pair, [&copies](const std::string& each) { return !copies.paths.contains(each); });
  copies.vacancies = vacancies;
  if (newcomers > vacancies || !match(copies.unmatched, diagnostic, std::nullopt)) return false;
  copies.vacancies = vacancies - newcomers;
  copies.paths.insert(pair.begin(), pair.end());
  return true;
}

bool Baseline::match_conflict(std::uint64_t fingerprint, std::vector<std::uint64_t> readings) {
  readings.push_back(fingerprint);
  if (!std::ranges::all_of(readings, [this](std::uint64_t reading) { return readings_.contains(reading); }))
    return false;
  for (const std::uint64_t reading : readings) {
    for (const std::size_t index : std::exchange(readings_[reading], {})) is_matched_[index] = true;
  }
  return true;
}

std::size_t Baseline::hide_known(CheckedGame& game, const Consent& consent) {
  const std::string path = note_checked(game);
  const auto file = files_.find(path);
  return std::erase_if(game.diagnostics, [&](const Diagnostic& diagnostic) {
    if (diagnostic.finding.rule == &rules::duplicate_game)
      return match_copy(diagnostic, path, field_for(game.first_copy_file, game.first_copy_path));
    if (diagnostic.finding.rule == &rules::conflicting_copy && match_conflict(diagnostic.fingerprint, game.rivals))
      return true;
    return (file != files_.end() && match_in(file->second.unmatched, diagnostic, std::nullopt, consent)) ||
           match_renamed(diagnostic, game, consent);
  });
}

std::set<std::string> Baseline::folders_of_gone_files() {
  std::set<std::string> folders;
  for (const BaselineEntry& entry : entries_) {
    if (is_gone(entry.path))
      folders.insert(folder_of(base_.folder() + '/' + entry.path.substr(0, entry.path.find('!'))));
  }
  return folders;
}

bool Baseline::is_stale(const BaselineEntry& entry) {
  // A later release may have rules that this one cannot find.
  const Rule* rule = rule_named(entry.rule);
  const auto was_looked_at = [&](const std::string& path) {
    const std::optional<RuleSelection>& rules = files_[path].checked_under;
    return is_gone(path) || (rule != nullptr && rules && rules->has(rule));
  };
  return was_looked_at(entry.path) && (entry.first_copy.empty() || was_looked_at(entry.first_copy));
}

std::uint64_t Baseline::count_stale() {
  std::uint64_t count = 0;
  for (std::size_t index = 0; index < entries_.size(); ++index)
    count += !is_matched_[index] && is_stale(entries_[index]) ? 1U : 0U;
  return count;
}

void Baseline::renew(const CheckedGame& game) {
  const std::string path = note_checked(game);
  for (const Diagnostic& diagnostic : game.diagnostics) {
    const Finding& finding = diagnostic.finding;
    const bool is_copy = finding.rule == &rules::duplicate_game;
    new_entries_.push_back({path, std::string{finding.rule->id}, diagnostic.fingerprint, finding.move,
                            diagnostic.text_digest, is_copy ? 0 : game.game_digest,
                            is_copy ? field_for(game.first_copy_file, game.first_copy_path) : ""});
    if (finding.rule == &rules::conflicting_copy) new_entries_.back().rivals = game.rivals;
  }
}

std::size_t Baseline::write() {
  std::vector<BaselineEntry> entries = new_entries_;
  std::ranges::remove_copy_if(entries_, std::back_inserter(entries),
                              [this](const BaselineEntry& entry) { return is_stale(entry); });
  create_folder(folder_of(path_));
  // The entries that were read are kept, so the file must still be the one that was read.
  OutputFile out{path_, version_ == 0 ? Replacing::nothing() : Replacing::input(version_, [](const std::string& copy) {
                   read(copy);
                   return Phrase{};
                 })};
  out.write(baseline_text(entries));
  out.commit();
  return entries.size();
}

}  // namespace kifu
