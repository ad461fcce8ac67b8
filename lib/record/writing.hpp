#pragma once

#include <fmt/format.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "record/losses.hpp"
#include "record/record.hpp"
#include "record/resolved_game.hpp"

namespace kifu {

/// What a writer works with. It appends UTF-8 to `out`, and counts what it has to leave out.
struct Writing {
  const Record& record;
  /// Only for shogi.
  const shogi::ResolvedGame& resolved;
  const WriteOptions& options;
  std::string& out;
  Losses& losses;
  /// Why the game cannot be written at all.
  std::string& refusal;
  /// From the tagger: a name, or none, for each node of a Go game. They replace the names of an earlier run.
  std::span<const std::string> shape_names;

  /// Always false, for `return writing.refuse(…)`.
  bool refuse(std::string reason) const {
    refusal = std::move(reason);
    return false;
  }
  /// For a move that the notation has no way to write.
  bool refuse_move(const shogi::Entry& entry) const {
    return refuse(fmt::format("move {} is faulty in a way that this format cannot write", entry.number));
  }
};

/// A format to write. Its name is also its extension.
struct Target {
  std::string_view name;
  GameKind game;
  bool (*write)(const Writing& writing);
  /// What stands between two games; nothing if a file holds only one.
  std::optional<std::string_view> separator;
  Encoding encoding = Encoding::utf8;
  enum class Holds : std::uint8_t { tree, main_line, position } holds = Holds::tree;
  /// What other programs read it in.
  enum class Charsets : std::uint8_t { any, japanese, only_utf8 } charsets = Charsets::any;
  /// The line with which a game may start, and which a file of several games may have only at its top.
  std::string (*declaration)(const Encoding& encoding) = nullptr;
};

using Targets = std::span<const Target>;

inline const Target* target_named(Targets targets, std::string_view name) {
  const auto found = std::ranges::find(targets, name, &Target::name);
  return found == targets.end() ? nullptr : &*found;
}

}  // namespace kifu
