#include "run/pipeline/chosen_games.hpp"

#include <fmt/format.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <charconv>
#include <string_view>

#include "base/display.hpp"
#include "base/failure.hpp"
#include "base/lines.hpp"
#include "system/file_list.hpp"
#include "system/file_lister.hpp"
#include "system/file_status.hpp"

namespace kifu {
namespace {

/// Takes `path` and `index` from the top of one JSON object.
// NOLINTBEGIN(readability-identifier-naming): RapidJSON names the members of a handler.
struct NamedGame : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, NamedGame> {
  std::string path;
  std::uint64_t index = 0;
  std::string key;
  int depth = 0;

  bool StartObject() { return ++depth > 0; }
  bool EndObject(rapidjson::SizeType /*count*/) { return --depth >= 0; }
  bool Key(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    key.assign(text, depth == 1 ? length : 0);
    return true;
  }
  bool String(const char* text, rapidjson::SizeType length, bool /*copy*/) {
    if (key == "path") path.assign(text, length);
    return true;
  }
  bool Uint(unsigned number) {
    if (key == "index") index = number;
    return true;
  }
};
// NOLINTEND(readability-identifier-naming)

/// The tools print a byte of a name that is not UTF-8 as `\xNN`.
std::string name_on_disk(const std::string& printed) {
  if (!contains(printed, "\\x") || status_of(printed).exists()) return printed;
  std::string name = printed;
  for (std::size_t at = name.find("\\x"); at != npos && at + 4 <= name.size(); at = name.find("\\x", at + 1)) {
    unsigned byte = 0;
    const char* digits = &name[at + 2];
    if (std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2)
      name.replace(at, 4, 1, static_cast<char>(byte));
  }
  return escape_invalid_utf8(name) == printed ? name : printed;
}

}  // namespace

std::string file_holding(const std::string& path) {
  std::string whole = name_on_disk(path);
  if (!contains(path, "!") || status_of(whole).exists()) return whole;
  for (std::size_t at = path.find('!'); at != npos; at = path.find('!', at + 1)) {
    if (std::string archive = name_on_disk(path.substr(0, at)); status_of(archive).is_regular()) return archive;
  }
  return whole;
}

std::string member_part(const std::string& file, const std::string& path) {
  return escape_invalid_utf8(path).substr(escape_invalid_utf8(file).size());
}

std::string ChosenGames::key_of(const std::string& file) const {
  const std::scoped_lock lock{mutex_};
  return base_.relative(file);
}

void ChosenGames::add(const Listed& listed) {
  listed_[{key_of(listed.file) + member_part(listed.file, listed.path), listed.index}].listed = listed;
}

std::vector<std::string> ChosenGames::add_games_from(const std::string& list) {
  names_games_ = true;
  std::vector<std::string> files;
  const std::string text = read_list_text(list);
  std::uint64_t number = 1;
  std::string_view line;
  for (Lines lines{text}; lines.next(line); ++number) {
    if (trim(line).empty()) continue;
    NamedGame game;
    rapidjson::MemoryStream stream{line.data(), line.size()};
    if (rapidjson::Reader{}.Parse<rapidjson::kParseIterativeFlag>(stream, game).IsError() || game.path.empty() ||
        game.index == 0)
      throw Failure{{"{}:{}:1: each line must be JSON with a path and an index, as --format jsonl writes it",
                     "{}:{}:1: 各行は、--format jsonl の出力のように path と index を持つ JSON にしてください"},
                    list,
                    number};
    const std::string& path = game.path;
    if (path == "-")
      throw Failure{
          {"{}:{}:1: a game from standard input cannot be read again", "{}:{}:1: 標準入力の対局は読み直せません"},
          list,
          number};
    std::string file = file_holding(path);
    add({file, path, game.index});
    if (files_of_games_.insert(key_of(file)).second) files.push_back(std::move(file));
  }
  return files;
}

std::vector<std::string> ChosenGames::add_members_among(const std::vector<std::string>& paths,
                                                        const InputSelection& others) {
  std::vector<std::string> files(paths.size());
  std::ranges::transform(paths, files.begin(), file_holding);
  if (files == paths) return files;
  const auto is_member = [&](std::size_t at) { return !member_part(files[at], paths[at]).empty(); };
  std::set<std::string> whole_files;
  Input input;
  for (FileLister lister{others}; lister.next(input);) whole_files.insert(key_of(input.path));
  for (std::size_t at = 0; at < paths.size(); ++at) {
    if (!is_member(at)) whole_files.insert(key_of(files[at]));
  }
  std::vector<std::string> to_read;
  for (std::size_t at = 0; at < paths.size(); ++at) {
    const std::string key = key_of(files[at]);
    if (is_member(at)) add({files[at], paths[at]});
    if (!is_member(at) || (!whole_files.contains(key) && cut_archives_.insert(key).second))
      to_read.push_back(files[at]);
  }
  return to_read;
}

bool ChosenGames::has(const std::string& file, const std::string& member, std::uint64_t index) const {
  const std::string key = key_of(file);
  return (!cut_archives_.contains(key) || listed_.contains({key + member, 0})) &&
         (!names_games_ || listed_.contains({key + member, index}));
}

bool ChosenGames::take(const RawGame& raw) const {
  const std::string member = member_part(raw.file, raw.path);
  const bool is_taken = has(raw.file, member, raw.index);
  const std::string path = key_of(raw.file) + member;
  if (const auto whole = listed_.find({path, 0}); whole != listed_.end()) whole->second.is_found = true;
  if (is_taken && names_games_) listed_.at({path, raw.index}).is_found = true;
  return is_taken;
}

bool ChosenGames::is_first_of_file(const RawGame& raw) const {
  if (!names_games_) return raw.index == 1;
  return listed_.upper_bound({key_of(raw.file) + member_part(raw.file, raw.path), 0})->first.second == raw.index;
}

std::vector<ChosenGames::Listed> ChosenGames::missing(const InputSelection& selection) const {
  std::vector<Listed> missing;
  for (const auto& [key, entry] : listed_) {
    const Listed& listed = entry.listed;
    if (!entry.is_found && !selection.is_excluded(listed.file) && !selection.is_excluded(listed.path))
      missing.push_back(listed);
  }
  if (missing.empty() || selection.shard.count == 1) return missing;
  InputSelection all_shards = selection;
  all_shards.shard = {};
  std::map<std::string, std::string> relative_paths;
  Input input;
  for (FileLister lister{all_shards}; lister.next(input);) relative_paths[key_of(input.path)] = input.relative_path();
  std::erase_if(missing, [&](const Listed& listed) {
    const auto found = relative_paths.find(key_of(listed.file));
    return found != relative_paths.end() &&
           !selection.shard.holds(found->second, member_part(listed.file, listed.path));
  });
  return missing;
}

}  // namespace kifu
