#include "run/review/copy_file.hpp"

#include "document/game_cutter.hpp"
#include "run/review/review_files.hpp"
#include "system/file_source.hpp"

namespace kifu {
namespace {

std::size_t likeliest_place(const std::set<std::size_t>& places, std::uint64_t index) {
  return places.contains(index - 1) ? index - 1 : *places.begin();
}

}  // namespace

CopyFile::CopyFile(std::string path, ReviewWriter& reader, Formats formats)
    : path_{std::move(path)}, status_{link_status_of(path_)} {
  if (!status_.is_regular()) return;
  std::string bytes;
  try {
    bytes = read_whole_file(path_);
  } catch (const Failure&) {
    return;  // It then counts as somebody else's, and stays.
  }
  std::size_t size = 0;
  RawGame raw;
  for (GameCutter cutter{bytes, path_, {.formats = formats}}; cutter.next(raw);) {
    size += raw.bytes.size();
    const LoadedGame game = reader.read(raw.bytes);
    if (game.is_replayed && root_note_of(game.record)) places_[digest_of_moves(game.replay)].insert(old_games_.size());
    old_games_.emplace_back(raw.bytes);
  }
  // Its games could not be put together again.
  if (size != bytes.size()) places_.clear();
  unclaimed_ = places_;
}

std::string_view CopyFile::earlier_copy(const std::string& moves, std::uint64_t index) const {
  const auto found = places_.find(moves);
  if (found == places_.end()) return {};
  return old_games_[likeliest_place(found->second, index)];
}

std::string_view CopyFile::claim(const std::string& moves, std::uint64_t index) {
  std::set<std::size_t>& places = unclaimed_[moves];
  replaces_ = !places.empty();
  if (!replaces_) return {};
  const std::size_t place = likeliest_place(places, index);
  places.erase(place);
  next_place_ = place + 1;
  return old_games_[place];
}

void CopyFile::put(std::string bytes) {
  if (replaces_) {
    replacements_[next_place_ - 1] = std::move(bytes);
  } else {
    insertions_[next_place_] += bytes;
  }
}

void CopyFile::commit(bool is_input, const RunOptions& run) const {
  const auto is_same = [this](const auto& entry) { return trim(entry.second) == trim(old_games_[entry.first]); };
  if (insertions_.empty() && std::ranges::all_of(replacements_, is_same)) return;
  if (is_input)
    throw NotReplaced{
        path_, {"it is an input; give -d another folder", "入力ファイルである（-d に別のフォルダを指定してください）"}};
  if (status_.exists() && next_place_ == 0)
    throw NotReplaced{path_,
                      {"it is no reviewed copy of this game; move it, or give -d another folder",
                       "この対局の検討結果ではない（移動するか、-d に別のフォルダを指定してください）"}};
  std::string bytes;
  for (std::size_t place = 0; place <= old_games_.size(); ++place) {
    if (insertions_.contains(place)) bytes += insertions_.at(place);
    if (place < old_games_.size()) bytes += replacements_.contains(place) ? replacements_.at(place) : old_games_[place];
  }
  // Each game has been read back. The version keeps what a user has saved in the meantime.
  const auto has_no_objection = [](const std::string& /*copy*/) { return Phrase{}; };
  write_review_file(path_, bytes,
                    status_.exists() ? Replacing::input(status_.version, has_no_objection) : Replacing::nothing(), run);
}

}  // namespace kifu
