#pragma once

#include <string>
#include <vector>

#include "analysis/names/tagger.hpp"
#include "document/game_reader.hpp"
#include "render/rows.hpp"

namespace kifu {

/// Writes the tagged moves of one game.
class TagRows {
 public:
  TagRows(const LoadedGame& game, RowFormat format, Language language, std::string& out);

  static std::string header(RowFormat format);
  void add(const go::TaggedMove& tagged);
  /// As rows like those of moves, or for text as a board and a list for each of the tags in `wanted`.
  void add(const go::Suggestions& suggestions, int after_move, go::TagSet wanted);

 private:
  void add_text(const go::TaggedMove& tagged);

  const LoadedGame& game_;
  RowFormat format_;
  Language language_;
  std::string& out_;
  RowWriter rows_;
  /// Those of the latest move; kept for its memory.
  std::vector<std::string> anchors_;
  int variation_ = -1;
};

/// `approach (knight's move)`
std::string describe(const go::Naming& naming, Language language);

}  // namespace kifu
