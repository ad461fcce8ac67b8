#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/review/game_review.hpp"
#include "analysis/review/standing.hpp"

/// A review in the forms that ShogiHome, Sabaki and KaTrain read.
namespace kifu {

/// An SGF property, or without a key one line of a shogi comment.
struct PeerNote {
  std::string_view key;
  std::vector<std::string> values;
};

void add_to_node(Record& record, NodeId node, const PeerNote& note);

/// For the node that shows the position.
std::vector<PeerNote> notes_on_position(const Assessment& assessment, const Standing& standing,
                                        std::string_view engine);
/// For a move that is not sound.
PeerNote mark_of(const JudgedMove& move, GameKind game);

}  // namespace kifu
