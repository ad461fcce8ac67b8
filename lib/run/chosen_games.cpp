#include "run/chosen_games.hpp"

#include <fmt/format.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <string_view>

#include "base/failure.hpp"
#include "base/lines.hpp"
#include "system/file_list.hpp"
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

}  // namespace

std::string file_holding(const std::string& path) {
  if (!contains(path, "!") || status_of(path).exists()) return path;
  for (std::size_t at = path.find('!'); at != npos; at = path.find('!', at + 1)) {
    if (status_of(path.substr(0, at)).is_regular()) return path.substr(0, at);
  }
  return path;
}

std::vector<std::string> ChosenGames::add_games_from(const std::string& list) {
  names_games_ = true;
  std::vector<std::string> files;
  std::set<std::string> seen;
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
    size_ += games_[path].insert(game.index).second ? 1U : 0U;
    if (std::string file = file_holding(path); seen.insert(file).second) files.push_back(std::move(file));
  }
  return files;
}

std::vector<std::string> ChosenGames::add_members_among(const std::vector<std::string>& paths) {
  const std::set<std::string_view> whole_files{paths.begin(), paths.end()};
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    std::string file = file_holding(path);
    if (file != path && whole_files.contains(file)) continue;
    const bool is_new = file == path || !members_.contains(file);
    if (file != path) size_ += members_[file].insert(path).second ? 1U : 0U;
    if (is_new) files.push_back(std::move(file));
  }
  return files;
}

bool ChosenGames::was_named(const RawGame& raw) const {
  if (const auto games = games_.find(raw.path); games != games_.end()) return games->second.contains(raw.index);
  const auto members = members_.find(raw.file);
  return members != members_.end() && members->second.contains(raw.path) && raw.index == 1;
}

bool ChosenGames::has(const RawGame& raw) const {
  if (names_games_) return was_named(raw);
  const auto members = members_.find(raw.file);
  return members == members_.end() || members->second.contains(raw.path);
}

bool ChosenGames::is_first_of_file(const RawGame& raw) const {
  return raw.index == (names_games_ ? *games_.at(raw.path).begin() : 1);
}

}  // namespace kifu
