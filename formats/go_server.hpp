#pragma once

#include <string_view>

#include "record/reading.hpp"

/// What the readers of the Go servers' line formats share.
namespace kifu::go_server {

/// Where `marker` starts or ends a line for the second time; npos if there is none.
std::size_t second_marker(std::string_view bytes, std::string_view marker);

/// Sets the board to `text` lines a side. A size that makes no sense is reported, and leaves the game unplayable.
void read_size(const Reading& reading, std::string_view text);

/// Declares the handicap and places its stones. Fewer than two are none.
bool add_fixed_handicap(const Reading& reading, int stones, std::string_view where);

/// Adds the root's `DT` in standard form, or as written if it cannot be understood. A time of day stays in `DTX`.
void add_date(const Reading& reading, std::string_view text);

/// Keeps a header that SGF has no property for, as a value of a private one: `GIB[GAMETIME=…]`.
void add_private_header(const Reading& reading, std::string_view property, std::string_view key, std::string_view value,
                        std::string_view where);

/// Keeps text that stands where the format has only numbers, or nothing.
void keep_words(const Reading& reading, std::string_view text);

/// Adds a move after `parent` and returns its node. No point is a pass.
NodeId add_move(const Reading& reading, NodeId parent, Color color, std::optional<go::Point> point,
                std::string_view where);

/// Notes where the numbers of the moves skip, which shows that moves are lost.
class MoveNumbers {
 public:
  /// For the move that is added next. The first may count the stones that were set up.
  void check(go::Game& game, int written);

 private:
  int last_ = 0;
};

/// Notes how many moves a header announces, once the main line is read. Servers' counts are off by one, or differ over
/// the two closing passes, so one that is so near is left out.
void announce_moves(const Reading& reading, std::string_view count);

void add_comment(const Reading& reading, NodeId node, std::string_view text);

}  // namespace kifu::go_server
