#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/date.hpp"
#include "base/encoding.hpp"
#include "record/game_kind.hpp"
#include "record/go_game.hpp"
#include "record/headers/player.hpp"
#include "record/headers/result.hpp"
#include "record/headers/role.hpp"
#include "record/losses.hpp"
#include "record/shogi_game.hpp"
#include "record/tree.hpp"

namespace kifu {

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
  Property(NodeId its_node, PropertyKind its_kind, bool is_later_value, std::string_view its_key,
           std::string_view its_value, Span where = {})
      : node{its_node}, kind{its_kind}, continues{is_later_value}, key{its_key}, value{its_value}, span{where} {}

  /// Also for a key that a dialect has in the place of the standard one.
  Role role() const;

  NodeId node;
  PropertyKind kind;
  /// A later value of the same SGF property.
  bool continues;
  /// Go's komi or result was read from it. Its units depend on other headers, so `GameInfo` says what it means.
  bool is_source = false;
  /// Its words were chosen for a meaning that the standard form may lack.
  bool is_chosen = false;
  std::string_view key;
  std::string_view value;
  Span span;
};

/// What the headers mean, whatever their dialect.
struct GameInfo {
  Player black;
  Player white;
  std::string_view event;
  std::string_view rules;
  std::optional<Date> date;
  std::optional<double> komi;
  Result result;

  const Player& player(Color side) const { return side == Color::black ? black : white; }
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
  /// The same for the standard keys of a role.
  const Property* header(Role role) const;
  /// The property with that role that `is_source`; null if there is none.
  const Property* source_of(Role role) const;
  /// For one of the record's own properties.
  void mark_as_source(const Property& property) {
    properties_[static_cast<std::size_t>(&property - properties_.data())].is_source = true;
  }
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
