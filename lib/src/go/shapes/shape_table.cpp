#include "go/shapes/shape_table.hpp"

#include "go/shapes/side.hpp"

namespace kifu::go {
namespace {

using enum Tag;
using V = const View&;

constexpr std::string_view anywhere = "*";
constexpr std::string_view detached = "?o? o*o ?o?";
constexpr std::string_view lone = "o-o -*- o-o";
constexpr std::string_view solid_step = "?-? -*- ?X?";

constexpr Shape along_side(Tag tag, bool (*holds)(V)) { return {tag, lone, holds, false, Orientation::edge_on_left}; }
constexpr Shape symmetric(Tag tag, std::string_view diagram, bool (*holds)(V)) {
  return {tag, diagram, holds, false, Orientation::irrelevant};
}

bool splits_enemies(V v) { return !v.are_joined({0, 1}, {1, 0}); }
bool is_in_contact(V v) { return v.is_enemy(-1, -1) || v.is_enemy(1, -1) || v.is_enemy(0, -2); }
bool is_edge_ahead(V v) { return v.ahead() == v.line(); }

bool has_friend_in(V v, Offset from, Offset to) {
  for (int y = from.y; y <= to.y; ++y) {
    for (int x = from.x; x <= to.x; ++x) {
      if (v.is_friend(x, y)) return true;
    }
  }
  return false;
}

bool guards_a_friend(V v) {
  return v.is_friend(0, -2) || v.is_friend(0, -3) || v.is_friend(2, 0) || v.is_friend(-2, 0);
}

bool links_two_groups(V v) {
  if (v.line() > 2 || !is_edge_ahead(v) || (v.is_friend(-1, 0) && v.is_friend(1, 0))) return false;
  bool has_both_sides = false;
  for (const Offset left : {Offset{-1, -1}, {-2, -1}, {-1, 0}, {-2, 0}, {-1, 1}, {-2, 1}}) {
    if (!v.is_friend(left.x, left.y)) continue;
    for (const Offset right : {Offset{1, -1}, {2, -1}, {1, 0}, {2, 0}, {1, 1}, {2, 1}}) {
      if (!v.is_friend(right.x, right.y)) continue;
      if (v.are_joined(left, right)) return false;
      has_both_sides = true;
    }
  }
  return has_both_sides;
}

bool is_true_eye(V v) {
  int enemies = 0;
  for (const Offset corner : {Offset{-1, 0}, {1, 0}, {-1, 2}, {1, 2}})
    enemies += v.is_enemy(corner.x, corner.y) ? 1 : 0;
  return v.effect().captured == 0 && enemies <= (v.line_at(0, 1) == 1 ? 0 : 1);
}

bool passes_under_enemy(V v) {
  if (v.left() > 2 || v.left() != v.line()) return false;
  for (int y = 0; y <= 2; ++y) {
    if (v.is_enemy(1, y) || v.is_enemy(2, y)) return true;
  }
  return false;
}

bool leans_on_lower_stone(V v) {
  const int line = v.line_at(1, 1);
  return (line == 3 || line == 4) && line < v.line();
}

bool is_inside_enemy_shape(V v) {
  if (v.line() > 2 || v.enemies_within(2) < 3) return false;
  // A jump or a knight's move from a friend is no placement.
  for (int turn = 0; turn < Symmetry::count; ++turn) {
    const auto is_friend = [&](Offset at) { return v.is_friend(Symmetry{turn}(at).x, Symmetry{turn}(at).y); };
    const auto is_vacant = [&](Offset at) { return v.is_vacant(Symmetry{turn}(at).x, Symmetry{turn}(at).y); };
    if (!is_vacant({0, 1})) continue;
    if (is_friend({0, 2}) ||
        (is_vacant({1, 1}) && (is_friend({1, 2}) || (is_friend({1, 3}) && is_vacant({0, 2}) && is_vacant({1, 2})))))
      return false;
  }
  return true;
}

constexpr auto shape_table = std::to_array<Shape>({
    // Captures and threats to capture.
    symmetric(ko_capture, detached, [](V v) { return v.effect().captured == 1 && v.effect().liberties == 1; }),
    symmetric(capture, anywhere, [](V v) { return v.effect().captured > 0; }),
    symmetric(throw_in, detached, [](V v) { return v.effect().captured == 0 && v.effect().liberties == 1; }),
    {crosscut, "?OX o*O ?o?",
     [](V v) { return !v.effect().gives_atari && v.is_single(0, 1) && v.is_single(1, 0) && v.is_single(1, 1); }},
    {cut, "OX *O", splits_enemies},
    symmetric(ladder, anywhere, [](V v) { return v.effect().starts_ladder; }),
    symmetric(atari, anywhere, [](V v) { return v.effect().gives_atari; }),
    {net, ".O *.", [](V v) { return v.line() >= 3 && v.liberties(1, 1) == 2 && v.is_netted(1, 1); }},

    // Joining and parting.
    {connect, "XO *X"},
    {connect, "X? *X", [](V v) { return !v.are_joined({0, 1}, {1, 0}); }},
    {connect, "X*X", [](V v) { return !v.are_joined({-1, 0}, {1, 0}); }},
    {make_eye, "?+? +.+ ?*?", is_true_eye},
    {wedge, "?-? O*O ?-?"},
    {squeeze_in, "O. *O", [](V v) { return v.friends_within(1) > 0 && splits_enemies(v); }},

    // Bending round a stone.
    {block, "XEX .*. ?o?"},
    {block, "?O? ?OX o*. ?o?", [](V v) { return v.opponent_just_played(0, 1) && guards_a_friend(v); }},
    {double_hane, "??OX ?OX. o*.? ?o??", [](V v) { return v.mover_just_played(1, 1) && v.is_single(1, 1); }},
    {tiger_mouth, "?XO x.X o*o ?o?"},
    {tiger_mouth, "?.O X.X o*o ?o?"},
    {hane, "?OX o*. ?o?"},
    {link_under, "?xxx? xx*xx ??O??", links_two_groups},
    {link_under, "?X? ?.? -*O ?X?", [](V v) { return v.left() <= 3 && !v.are_joined({0, 2}, {0, -1}); }},
    {bamboo_joint, "?XX ?.. x*X ?x?"},

    // Solid steps in contact.
    {push_through, "?o? O*O ?X?"},
    {push_through, "O.? .*O ?X?"},
    {push_through, "?o? .*O OX.", [](V v) { return v.ahead() > 3; }},
    {push_through, "?o? -*O ?XX", [](V v) { return v.is_enemy(0, 2) || v.is_enemy(-1, 1) || v.is_enemy(-2, 0); }},
    {stretch, "?O? -*- ?XO", [](V v) { return v.opponent_just_played(1, -1); }},  // in answer to a touch
    {bump, "?O? -*- ?X?"},
    {block, "?o? -*O ?XX", [](V v) { return v.ahead() <= 2 || v.is_enemy(1, 1) || v.opponent_just_played(1, 0); }},
    {block, "?o? -*O ?Xo", [](V v) { return v.ahead() <= 3 && v.ahead() <= std::min(v.left(), v.right()); }},
    {block, "?o? -*O ?X.",
     [](V v) { return v.is_enemy(2, 0) || (v.ahead() <= 4 && v.right() > v.left() && v.left() > 2); }},
    {turn, "?o? -*O ?XX"},
    {turn, "?-? -*. ?XX ?o?"},
    {crawl, "?o? -*O ?Xo", [](V v) { return v.left() <= 2; }},
    {push, "?o? -*O ?Xo", [](V v) { return v.left() >= 3; }},

    // Solid steps that touch no enemy.
    {descent, solid_step,
     [](V v) {
       return is_edge_ahead(v) &&
              (v.line() <= 2 || (v.line() == 3 && is_in_contact(v) && std::min(v.left(), v.right()) > 3));
     }},
    {stand, "?-? -*- ?X? ?O?", [](V v) { return v.behind() == v.line() && v.line() <= 4 && v.is_single(0, -1); }},
    {draw_back, "?x? x-x -*- ?X?",
     [](V v) { return is_in_contact(v) && v.is_single(0, -1) && has_friend_in(v, {-1, 1}, {1, 2}); }},
    {line_up, "x-x -*- xXx ?x?", [](V v) { return v.is_single(0, -1); }},
    {stretch, "* X"},

    // Attachments.
    {diagonal_attachment, "oEo -*- ?-X"},
    {attach_across, "?oEo? ?-*.X ?..O?"},
    {attach_across, "?oEoX ?-*.? ?..O?"},
    {clamp, "?X? oEo -*- ?-?", [](V v) { return v.is_single(0, 1); }},
    {attach_under, "oEo -*- o-o", [](V v) { return v.line() <= 3 && v.behind() == v.line() && v.ahead() >= 3; }},
    {attachment, "oEo o*o ?o?"},
    {attachment, "?E? o*O ?o?"},
    {attachment, "?E? o*o ?O?"},
    {tiger_mouth, "?X? x.X o*o ?o?"},
    {tiger_mouth, "?x? X.X o*o ?o?"},

    // The corner.
    along_side(star_point, side::takes_star_point),
    along_side(three_four_point, side::takes_three_four_point),
    along_side(corner_point, side::takes_other_corner_point),
    along_side(three_three_invasion, side::invades_three_three),
    along_side(approach, side::approaches),
    along_side(enclosure, side::encloses),

    // Close to other stones, without touching.
    symmetric(placement, lone, is_inside_enemy_shape),
    {peep, "O.O -*- ?-?", [](V v) { return !v.are_joined({-1, 1}, {1, 1}); }},
    {peep, "?OX ?.O -*- ?-?"},
    {diagonal, "?-? -*. ?.F"},

    {press, "-.E -*. ---", [](V v) { return v.line_at(1, 1) < v.line() && v.is_friend(3, 0); }},
    {press, "X?? -.O -*. ---", [](V v) { return v.line() <= 5 && leans_on_lower_stone(v); }},
    {shoulder_hit, "-.E -*. ---",
     [](V v) { return v.line_at(1, 1) < v.line() && v.is_single(1, 1) && v.friends_within(2) == 0; }},
    {monkey_jump, "?-? -*- ?.. ?.. ??F", [](V v) { return v.left() == 1 && passes_under_enemy(v); }},
    {slide, "?-? -*- ?.. ??F", passes_under_enemy},
    {slide, "?-? -*- ?.. ?.. ??F", [](V v) { return v.left() == 2 && passes_under_enemy(v); }},
    {one_point_jump, "?-? -*- ?.? ?F?"},

    // At a distance.
    along_side(invasion, side::invades),
    along_side(pincer, side::pincers),
    {cap, "?E? -.- -*- ---", [](V v) { return v.line() >= 6 && v.friends_within(2) == 0; }},
    {knight_move, "?-? -*- ?.. ??F"},
    {cap, "?E? -.- -*- ---",
     [](V v) { return v.line() >= 5 && v.ahead() < v.behind() && v.ahead() <= std::min(v.left(), v.right()) + 1; }},
    {large_knight_move, "?-? -*- ?.. ?.. ??F"},
    along_side(extension, side::extends),
    along_side(splitting_move, side::splits),
    {two_point_jump, "?-? -*- ?.? ?.? ?F?"},
    symmetric(invasion, lone,
              [](V v) { return v.line() <= 4 && v.friends_within(3) == 0 && v.enemies_within(3) >= 2; }),
    along_side(extension, side::takes_big_point),
    {elephant_step, "?-?? -*-? ?-.? ???F"},
    symmetric(reduction, lone,
              [](V v) {
                return v.line() >= 4 && v.friends_within(2) == 0 &&
                       v.enemies_within(4) > std::max(1, v.friends_within(4));
              }),

    {bamboo_joint, "XX .. *X", nullptr, true},
    {empty_triangle, "X. *X", nullptr, true},
    {empty_triangle, "XX *.", nullptr, true},
});

}  // namespace

std::span<const Shape> all_shapes() { return shape_table; }

}  // namespace kifu::go
