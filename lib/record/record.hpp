#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/date.hpp"
#include "base/encoding.hpp"
#include "record/go_game.hpp"
#include "record/losses.hpp"
#include "record/result.hpp"
#include "record/shogi_game.hpp"
#include "record/tree.hpp"

namespace kifu {

enum class GameKind : std::uint8_t { go, shogi };

constexpr std::string_view name_of(GameKind game) { return game == GameKind::go ? "go" : "shogi"; }

constexpr Words words_for(GameKind game) { return game == GameKind::go ? Words{"go", "囲碁"} : Words{"shogi", "将棋"}; }

enum class Completeness : std::uint8_t {
  whole,
  /// All read, but the moves cannot be played: the size of the board is not understood.
  unplayable,
  /// Reading stopped at an error; the record holds what came before it.
  broken,
  /// Another game, or no record at all.
  foreign,
};

enum class PropertyKind : std::uint8_t {
  /// Go: an SGF property, its value still escaped. Shogi: a header, under its KIF key where it has one.
  field,
  comment,
  bookmark,
  /// A line for the reader of the file, which programs do not show: `#` in KIF, `'` in CSA.
  remark,
  /// The text of a shogi ending that has no standard word.
  ending_word,
};

/// Anything but moves that a record holds, as it was written, so that a writer can lose nothing.
struct Property {
  NodeId node = root_node;
  PropertyKind kind = PropertyKind::field;
  /// A later value of the same SGF property.
  bool continues = false;
  std::string_view key;
  std::string_view value;
  Span span;
};

/// What the headers mean, whatever their dialect.
struct GameInfo {
  std::string_view black;
  std::string_view white;
  std::string_view black_rank;
  std::string_view white_rank;
  std::string_view event;
  std::string_view rules;
  std::optional<Date> date;
  std::optional<double> komi;
  Result result;
  /// Where the properties start that Go's komi and result were read from.
  std::optional<std::uint32_t> komi_offset;
  std::optional<std::uint32_t> result_offset;
};

/// One game in any format. Its views point into the decoded text or into the record itself, and one thread reuses one
/// record for game after game.
class Record {
 public:
  Record() = default;
  Record(const Record&) = delete;
  Record& operator=(const Record&) = delete;

  void reset(GameKind kind);

  /// Stores a text that is not part of the source, for as long as the game.
  std::string_view keep(std::string text);

  /// A full record adds nothing and is `overflowed()`.
  void add(const Property& property);
  const std::vector<Property>& properties() const { return properties_; }
  std::vector<Property>& properties_to_change() { return properties_; }
  /// The first field with that key, which is not empty, whose value is not blank.
  const Property* field(std::string_view key) const;
  bool overflowed() const { return overflowed_; }

  GameKind game = GameKind::go;
  std::string_view format;
  Encoding encoding = Encoding::utf8;
  /// Otherwise it is a guess, and the text must not be made permanent in another encoding.
  bool is_encoding_certain = true;
  Completeness completeness = Completeness::whole;
  GameInfo info;
  /// What the reader met and the record has no place for.
  Losses unkept;
  go::Game go;
  shogi::Game shogi;

 private:
  std::vector<Property> properties_;
  std::deque<std::string> kept_;
  bool overflowed_ = false;
};

}  // namespace kifu
