#include "run/review/review_store.hpp"

#include <map>
#include <mutex>

#include "render/style.hpp"
#include "run/review/copy_file.hpp"
#include "run/review/review_files.hpp"
#include "run/review/review_journal.hpp"
#include "run/writing/originals.hpp"
#include "system/path_spelling.hpp"
#include "system/paths.hpp"

namespace kifu {

class ReviewStore::State {
 public:
  State(const std::string& folder, const RunOptions& run) : run_{run}, folder_{folder}, originals_{run, true, {}} {}

  const ReviewJournal& journal() const { return journal_; }
  std::uint64_t refused() const { return refused_; }

  std::optional<AssessedGame> in_earlier_copy(const LoadedGame& game) {
    ReviewWriter reader = review_writer_for(game.raw, run_);
    const std::shared_ptr<const CopyFile> file = file_for(game.raw, reader);
    const std::string_view bytes = file->earlier_copy(digest_of_moves(game.replay), game.raw.index);
    if (bytes.empty()) return std::nullopt;
    const LoadedGame copy = reader.read(bytes);
    if (digest_of_conditions(copy.replay) != digest_of_conditions(game.replay)) return std::nullopt;
    return assessments_in(copy.replay);
  }

  void write(const RawGame& raw, const GameReview& review, const Reviewer& reviewer, Output& output) {
    const std::string path = path_for(raw);
    if (open_ && (open_->path() != path || source_ != raw.path)) commit(output);
    ReviewWriter writer = review_writer_for(raw, run_);
    if (!open_) {
      if (const auto [first, is_new] = sources_.try_emplace(comparable_path(path), raw.name()); !is_new)
        return refuse(raw.name(),
                      say({"{} is already the output of {}", "{} はすでに {} の出力先です"}, path, first->second),
                      output);
      open_ = file_for(raw, writer);
      source_ = raw.path;
    }
    const Replay& game = writer.read_input(raw).replay;
    std::string entry = journal_.path_for(game, reviewer);
    const std::string_view earlier = open_->claim(digest_of_moves(game), raw.index);
    Conversion copy = writer.copy(raw, earlier, review, reviewer);
    if (!copy.refusal.empty()) return refuse(raw.name(), copy.refusal, output);
    if (!copy.losses.empty())
      output.standard_error += Style{false, run_.language}.notice(
          raw.name(), Severity::warning, say({"its copy lacks {}", "出力では{}が省かれます"}, copy.losses.describe()));
    open_->put(std::move(copy.bytes));
    entries_.push_back(std::move(entry));
    if (raw.is_last || has_own_file(raw)) commit(output);
  }

  void commit(Output& output) {
    if (!open_) return;
    const std::shared_ptr<const CopyFile> file = std::exchange(open_, nullptr);
    const std::vector<std::string> entries = std::exchange(entries_, {});
    try {
      folder_.make_folders_for(file->path());
      file->commit(file->status().exists() && originals_.is_read(file->status().identity), run_);
      std::ranges::for_each(entries, remove_if_possible);
    } catch (const BadOutputName& reason) {
      refuse(source_, reason_of(reason), output);
    } catch (const NotReplaced& reason) {
      refuse(source_, reason_of(reason), output);
    }
    const std::scoped_lock lock{mutex_};
    files_.erase(file->path());
  }

 private:
  bool has_own_file(const RawGame& raw) const { return !target_for_review(raw, run_.targets).separator; }

  std::string path_for(const RawGame& raw) const {
    return folder_.path_of(fmt::format("{}.{}", mirrored_stem(raw, has_own_file(raw), run_.formats),
                                       target_for_review(raw, run_.targets).name));
  }

  /// A collection is read once, however many games ask for it.
  std::shared_ptr<CopyFile> file_for(const RawGame& raw, ReviewWriter& reader) {
    const std::string path = path_for(raw);
    if (has_own_file(raw) || !raw.is_one_of_several()) return std::make_shared<CopyFile>(path, reader, run_.formats);
    const std::scoped_lock lock{mutex_};
    std::shared_ptr<CopyFile>& file = files_[path];
    if (!file) file = std::make_shared<CopyFile>(path, reader, run_.formats);
    return file;
  }

  void refuse(const std::string& source, const Phrase& reason, Output& output) {
    output.standard_error += refusal_notice(source, reason, run_.language);
    ++refused_;
  }

  const RunOptions& run_;
  OutputFolder folder_;
  Originals originals_;
  ReviewJournal journal_{folder_, run_};
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<CopyFile>> files_;

  /// The file that is being filled, its input, and the entries of the journal that it makes needless.
  std::shared_ptr<CopyFile> open_;
  std::string source_;
  std::vector<std::string> entries_;
  /// The first game of each output so far.
  std::map<std::string, std::string> sources_;
  std::uint64_t refused_ = 0;
};

ReviewStore::ReviewStore(const std::string& folder, const RunOptions& run)
    : state_{std::make_unique<State>(folder, run)} {}

ReviewStore::~ReviewStore() = default;

std::optional<AssessedGame> ReviewStore::find(const LoadedGame& game, const Reviewer& reviewer) {
  const auto will_do = [&reviewer](const std::optional<AssessedGame>& found) {
    return found && !found->reviewer.engine.empty() && (reviewer.engine.empty() || found->reviewer == reviewer);
  };
  if (std::optional<AssessedGame> copied = state_->in_earlier_copy(game); will_do(copied)) return copied;
  // Only now, since the entry may be that of another record with the same moves.
  if (!reviewer.engine.empty()) {
    if (std::optional<AssessedGame> unwritten = state_->journal().find(game.replay, reviewer)) return unwritten;
  }
  if (!root_note_of(game.record)) return std::nullopt;
  std::optional<AssessedGame> held = assessments_in(game.replay);
  return will_do(held) ? held : std::nullopt;
}

void ReviewStore::remember(const LoadedGame& game, const AssessedGame& assessed) {
  state_->journal().add(game.replay, assessed);
}

void ReviewStore::write(const RawGame& raw, const GameReview& review, const Reviewer& reviewer, Output& output) {
  state_->write(raw, review, reviewer, output);
}

void ReviewStore::finish(Output& output) {
  state_->commit(output);
  state_->journal().close();
}

std::uint64_t ReviewStore::refused() const { return state_->refused(); }

}  // namespace kifu
