#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <string_view>

#include "base/language.hpp"

namespace kifu::go {

/// One for each row of the table in tags.cpp, in its order.
enum class Tag : std::uint8_t {
  pass,
  capture,
  ko_capture,
  atari,
  ladder,
  net,
  throw_in,
  connect,
  tiger_mouth,
  bamboo_joint,
  empty_triangle,
  link_under,
  make_eye,
  cut,
  crosscut,
  hane,
  double_hane,
  wedge,
  squeeze_in,
  attachment,
  diagonal_attachment,
  clamp,
  attach_across,
  attach_under,
  push_through,
  bump,
  block,
  turn,
  push,
  crawl,
  descent,
  stand,
  draw_back,
  line_up,
  stretch,
  diagonal,
  one_point_jump,
  two_point_jump,
  knight_move,
  large_knight_move,
  elephant_step,
  slide,
  monkey_jump,
  peep,
  placement,
  shoulder_hit,
  press,
  cap,
  reduction,
  star_point,
  three_four_point,
  corner_point,
  three_three_invasion,
  approach,
  enclosure,
  pincer,
  extension,
  invasion,
  splitting_move,
  tengen,
  open_point,
  // These stand only beside a name.
  three_three_point,
  five_three_point,
  five_four_point,
  five_five_point,
  taisha,
  vital_point,
  lives,
  kills,
};
inline constexpr std::size_t tag_count = static_cast<std::size_t>(Tag::kills) + 1;

struct TagInfo {
  Tag tag;
  /// What users select and store. It never changes.
  std::string_view id;
  std::array<std::string_view, 4> labels;
  std::string_view meaning;
  /// A diagram for the manual, where the table of shapes does not show the usual case.
  std::string_view example;

  constexpr std::string_view label(Language language) const { return labels[static_cast<std::size_t>(language)]; }
};

std::span<const TagInfo> all_tags();
const TagInfo& info_of(Tag tag);
const TagInfo* tag_named(std::string_view id);
/// Whether a line of a comment is the tagger's mark and names of shapes, in any language, and nothing else.
bool is_line_of_tagger(std::string_view line);

class TagSet {
 public:
  void add(Tag tag) { bits_[static_cast<std::size_t>(tag)] = true; }
  bool has(Tag tag) const { return bits_[static_cast<std::size_t>(tag)]; }
  bool empty() const { return bits_.none(); }
  bool meets(const TagSet& other) const { return (bits_ & other.bits_).any(); }

 private:
  std::bitset<tag_count> bits_;
};

}  // namespace kifu::go
