#include "run/pipeline/chosen_games.hpp"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <string_view>

#include "base/failure.hpp"
#include "base/lines.hpp"
#include "system/file_list.hpp"
#include "system/file_lister.hpp"
#include "system/path_spelling.hpp"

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

}  // namespace

std::string ChosenGames::key_of(const std::string& file) const {
  const std::scoped_lock lock{mutex_};
  return base_.relative(file);
}

void ChosenGames::add(Entries& entries, const NamedPart& part) const {
  entries[{key_of(part.file) + part.member(), part.index}].part = part;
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
    const std::string path = portable_path(game.path);
    if (path == "-")
      throw Failure{
          {"{}:{}:1: a game from standard input cannot be read again", "{}:{}:1: 標準入力の対局は読み直せません"},
          list,
          number};
    std::string file = file_holding(path);
    add(games_, {file, path, game.index});
    if (files_of_games_.insert(key_of(file)).second) files.push_back(std::move(file));
  }
  return files;
}

std::vector<NamedPart> ChosenGames::add_parts(const std::vector<std::string>& names,
                                              std::vector<std::string>& whole_paths) {
  std::vector<NamedPart> parts(names.size());
  std::ranges::transform(names, parts.begin(), NamedPart::parse);
  whole_paths.clear();
  for (const NamedPart& part : parts) {
    if (part.is_whole_file()) {
      whole_paths.push_back(part.file);
    } else {
      add(parts_, part);
      cut_files_.insert(key_of(part.file));
    }
  }
  return parts;
}

void ChosenGames::add_parts_among(InputSelection& inputs) {
  InputSelection whole = inputs;
  whole.shard = {};
  const std::vector<NamedPart> named = add_parts(inputs.paths, whole.paths);
  const std::vector<NamedPart> listed = add_parts(inputs.listed_paths, whole.listed_paths);
  Input input;
  for (FileLister lister{whole}; !cut_files_.empty() && lister.next(input);) cut_files_.erase(key_of(input.path));
  std::set<std::string> unread = cut_files_;
  const auto files_of = [&](const std::vector<NamedPart>& parts) {
    std::vector<std::string> files;
    for (const NamedPart& part : parts) {
      if (part.is_whole_file() || unread.erase(key_of(part.file)) > 0) files.push_back(part.file);
      cuts_between_games_ = cuts_between_games_ || (part.index && cut_files_.contains(key_of(part.file)));
    }
    return files;
  };
  inputs.paths = files_of(named);
  inputs.listed_paths = files_of(listed);
}

bool ChosenGames::find_parts(const std::string& file_key, const std::string& member, std::uint64_t index,
                             bool notes_them) const {
  bool has_any = false;
  const auto look_up = [&](const Key& key) {
    const auto found = parts_.find(key);
    if (found == parts_.end()) return;
    has_any = true;
    if (notes_them) found->second.is_found = true;
  };
  look_up({file_key + member, index});
  // The member itself, and each archive within the file that holds it.
  for (std::size_t end = member.size(); end > 0 && end != npos; end = member.rfind('!', end - 1))
    look_up({file_key + member.substr(0, end), std::nullopt});
  return has_any;
}

bool ChosenGames::has(const std::string& file, const std::string& member, std::uint64_t index) const {
  const std::string key = key_of(file);
  return (!cut_files_.contains(key) || find_parts(key, member, index, false)) &&
         (!names_games_ || games_.contains({key + member, index}));
}

bool ChosenGames::take(const RawGame& raw) const {
  const std::string key = key_of(raw.file);
  const std::string member = member_part(raw.file, raw.path);
  if (!find_parts(key, member, raw.index, true) && cut_files_.contains(key)) return false;
  const auto listed = games_.find({key + member, raw.index});
  if (listed != games_.end()) listed->second.is_found = true;
  return !names_games_ || listed != games_.end();
}

bool ChosenGames::is_first_of_file(const RawGame& raw) const {
  const std::string member = member_part(raw.file, raw.path);
  if (has(raw.file, member, 1)) return raw.index == 1;
  const Entries& entries = names_games_ ? games_ : parts_;
  auto first = entries.upper_bound({key_of(raw.file) + member, 1});
  while (!has(raw.file, member, first->first.second.value_or(0))) ++first;
  return first->first.second == raw.index;
}

std::vector<NamedPart> ChosenGames::missing(const InputSelection& selection) const {
  std::vector<NamedPart> missing;
  for (const Entries* entries : {&parts_, &games_}) {
    for (const auto& [key, entry] : *entries) {
      const NamedPart& part = entry.part;
      if (!entry.is_found && !selection.is_excluded(part.file) && !selection.is_excluded(part.path))
        missing.push_back(part);
    }
  }
  if (missing.empty() || selection.shard.count == 1) return missing;
  InputSelection all_shards = selection;
  all_shards.shard = {};
  std::map<std::string, std::string> relative_paths;
  Input input;
  for (FileLister lister{all_shards}; lister.next(input);) relative_paths[key_of(input.path)] = input.relative_path();
  std::erase_if(missing, [&](const NamedPart& part) {
    const auto found = relative_paths.find(key_of(part.file));
    return found != relative_paths.end() && !selection.shard.holds(found->second, part.member());
  });
  return missing;
}

}  // namespace kifu
