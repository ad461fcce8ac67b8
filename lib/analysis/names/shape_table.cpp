#include "analysis/names/shape_table.hpp"

#include "analysis/names/side_and_corner.hpp"

namespace kifu::go {
namespace {

using enum Tag;
using enum Effect;
using P = const EdgeDistances&;
using V = const View&;

constexpr std::string_view anywhere = "*";
constexpr std::string_view detached = "?o? o*o ?o?";
constexpr std::string_view lone = "o-o -*- o-o";
constexpr std::string_view in_the_open = "--- -*- ---";
constexpr std::string_view unsupported = "ooooo oo-oo o-*-o oo-oo ooooo";
constexpr std::string_view unsupported_in_the_open = "ooooo o---o o-*-o o---o ooooo";
constexpr std::string_view solid_step = "?-? -*- ?X?";
constexpr std::string_view taisha_diagram = "...X *... ..E.";

bool is_taisha_point(P p) { return p.right() == 6 && p.behind() == 4; }
bool is_below_star_point(P p) { return p.ahead() == 3 && p.left() == 4 && p.shorter_side() >= 13; }
bool is_centre(P p) { return p.left() == p.right() && p.ahead() == p.behind(); }
bool is_off_the_edge(P p) { return p.line() > 1; }
bool is_edge_ahead(P p) { return p.ahead() == p.line(); }
bool is_edge_behind(P p) { return p.behind() == p.line(); }
bool is_edge_on_left(P p) { return p.left() == p.line(); }
bool is_above_diagonal(P p) { return p.line_at(1, 1) < p.line(); }

bool is_pincer_point(P p) { return side::is_on_side(p) && p.ahead() >= 7; }

bool splits_enemies(V v) { return !v.are_joined({0, 1}, {1, 0}); }
bool stops_a_push(V v) { return v.is_friend(1, -1) && v.opponent_just_played(1, 0); }
bool is_in_contact(V v) { return v.is_enemy(-1, -1) || v.is_enemy(1, -1) || v.is_enemy(0, -2); }

bool guards_a_friend(V v) {
  return v.is_friend(0, -2) || v.is_friend(0, -3) || v.is_friend(2, 0) || v.is_friend(-2, 0);
}

bool links_two_groups(V v) {
  if (v.friends_in({-2, -1}, {-1, 1}) == 0 || v.friends_in({1, -1}, {2, 1}) == 0) return false;
  if (v.is_friend(-1, 0) && v.is_friend(1, 0)) return false;
  for (const Offset left : {Offset{-1, -1}, {-2, -1}, {-1, 0}, {-2, 0}, {-1, 1}, {-2, 1}}) {
    if (!v.is_friend(left.x, left.y)) continue;
    for (const Offset right : {Offset{1, -1}, {2, -1}, {1, 0}, {2, 0}, {1, 1}, {2, 1}}) {
      if (v.is_friend(right.x, right.y) && v.are_joined(left, right)) return false;
    }
  }
  return true;
}

bool is_true_eye(V v) {
  return std::ranges::count(std::array{v.is_enemy(-1, 0), v.is_enemy(1, 0), v.is_enemy(-1, 2), v.is_enemy(1, 2)},
                            true) <= 1;
}

bool passes_under_enemy(V v) { return v.enemies_in({1, 0}, {2, 2}) > 0; }

bool is_inside_enemy_shape(V v) {
  if (v.enemies_within(2) < 3) return false;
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

bool is_in_enemy_sphere(V v) {
  const int friends = v.friends_in({-4, -4}, {0, 4}) + v.friends_in({1, -4}, {4, 4});
  const int enemies = v.enemies_in({-4, -4}, {0, 4}) + v.enemies_in({1, -4}, {4, 4});
  return enemies > std::max(1, friends);
}

/// For an enemy ahead, which would go on to the vacant point behind.
bool stands_in_its_way(V v) {
  const bool is_supported = v.is_friend(1, 0) || v.is_friend(1, 1);
  return is_supported && (v.opponent_just_played(0, 1) || v.is_enemy(0, 2) || v.line() <= 3);
}

/// Whether the vacant point ahead is now part of a space of up to three points that only friends and the edge enclose.
bool encloses_small_space(V v) {
  if (v.friends_within(2) < 2) return false;
  std::array<Offset, 3> space{{{0, 1}}};
  std::size_t size = 1;
  for (std::size_t index = 0; index < size; ++index) {
    for (const Offset step : neighbour_offsets) {
      const Offset next{space.at(index).x + step.x, space.at(index).y + step.y};
      if (next.steps() > 3 || v.is_enemy(next.x, next.y)) return false;
      if (next == Offset{} || !v.is_vacant(next.x, next.y) || std::ranges::count(space, next) > 0) continue;
      if (size == space.size()) return false;
      space.at(size++) = next;
    }
  }
  // The rows for an eye of one point also know when it is false.
  return size > 1;
}

constexpr auto shape_table = std::to_array<Shape>({
    // Captures and threats to capture.
    Shape{ko_capture, detached}.with(captures).without(captures_several).with(one_liberty_beside),
    Shape{capture, anywhere}.with(captures),
    Shape{throw_in, detached}.without(captures).with(one_liberty_beside),
    Shape{crosscut, "?xo? xOXo o*Ox ?ox?"}.without(gives_atari),
    Shape{cut, "OX *O"}.when(splits_enemies),
    Shape{block, "?xX x*O ?#?"},  // the atari that comes with it is not its purpose
    Shape{ladder, anywhere}.with(starts_ladder),
    Shape{atari, anywhere}.with(gives_atari),
    Shape{net, ".O *."}.at([](P p) { return p.line() >= 3; }).when([](V v) { return v.is_netted(1, 1); }),

    // Joining and parting.
    Shape{connect, "XO *X"},
    Shape{connect, "X. *X"}.when([](V v) { return !v.are_joined({0, 1}, {1, 0}); }),
    Shape{connect, "X*X"}.when([](V v) { return !v.are_joined({-1, 0}, {1, 0}); }),
    Shape{make_eye, "?X? X.X ?*?"}.without(captures).when(is_true_eye),
    Shape{make_eye, "?#? X.X x*x"}.without(captures),
    Shape{make_eye, "?Xx #.X ?*x"}.without(captures),
    Shape{make_eye, "?#? #.X ?*x"}.without(captures),
    Shape{wedge, "?-? O*O ?-?"},
    Shape{squeeze_in, "O. *O"}.when([](V v) { return v.friends_within(1) > 0 && splits_enemies(v); }),

    // Bending round a stone.
    Shape{block, "XEX .*."},
    Shape{block, "?O? ?OX o*. ?o?"}.when([](V v) { return v.opponent_just_played(0, 1) && guards_a_friend(v); }),
    Shape{double_hane, "??OX ?OX. o*.? ?o??"}.when([](V v) { return v.mover_just_played(1, 1); }),
    Shape{tiger_mouth, "?XO x.X o*o ?o?"},
    Shape{tiger_mouth, "?.O X.X o*o ?o?"},
    Shape{tiger_mouth, "X.X o*O ?o?"},
    Shape{hane, "?OX o*. ?o?"},
    Shape{link_under, "?xxx? xx*xx ??O??"}.at([](P p) { return p.line() <= 2 && is_edge_ahead(p); }).when([](V v) {
      return v.friends_within(1) > 0 && links_two_groups(v);
    }),
    Shape{link_under, "?X? ?.? -*O ?X?"}.at([](P p) { return p.left() <= 3; }).when([](V v) {
      return !v.are_joined({0, 2}, {0, -1});
    }),
    Shape{bamboo_joint, "?XX ?.. x*X ?x?"},

    // Solid steps in contact.
    Shape{push_through, "?o? O*O ?X?"},
    Shape{push_through, "O.? .*O ?X?"},
    Shape{push_through, "?o? .*O OX?"}.at([](P p) { return p.ahead() > 3; }).when([](V v) { return !stops_a_push(v); }),
    Shape{push_through, "?o? -*O ?XX"}.when(
        [](V v) { return v.is_enemy(0, 2) || v.is_enemy(-1, 1) || v.is_enemy(-2, 0); }),
    Shape{stretch, "?O? -*- ?XO"}.when([](V v) { return v.opponent_just_played(1, -1); }),  // in answer to a touch
    Shape{bump, "?O? -*- ?X?"},
    Shape{block, "?oO -*O ?XX"},
    Shape{block, "?o? -*O ?XX"}.when([](V v) { return v.ahead() <= 2 || v.opponent_just_played(1, 0); }),
    Shape{block, "?o? -*O ?Xo"}.at([](P p) { return p.ahead() <= 3 && p.ahead() <= std::min(p.left(), p.right()); }),
    Shape{block, "?o?? -*OO ?X.?"},
    Shape{block, "?oX -*O ?Xo"},
    Shape{block, "?o? -*O ?X."}.at([](P p) { return p.ahead() <= 4 && p.right() > p.left() && p.left() > 2; }),
    Shape{turn, "?o? -*O ?XX"},
    Shape{crawl, "?o? -*O ?Xo"}.at([](P p) { return p.left() <= 2; }),
    Shape{push, "?o? -*O ?Xo"}.at([](P p) { return p.left() >= 3; }),

    // Solid steps that touch no enemy.
    Shape{enclosure, "o-o -*- -X- o-o"}.at(is_below_star_point),  // the iron pillar
    Shape{descent, solid_step}.at([](P p) { return is_edge_ahead(p) && p.line() <= 2; }),
    Shape{descent, solid_step}
        .at([](P p) { return is_edge_ahead(p) && p.line() == 3 && std::min(p.left(), p.right()) > 3; })
        .when(is_in_contact),
    Shape{turn, "?-? -*. ?XX ?o?"},
    Shape{stand, "?-? -*- oXo ?O?"}.at([](P p) { return is_edge_behind(p) && p.line() <= 4; }),
    Shape{stand, "?-? -*- oXO ?o?"}.at([](P p) { return is_edge_behind(p) && p.line() <= 4; }),
    Shape{draw_back, "?x? x-x -*- oXo ?o?"}.when(
        [](V v) { return is_in_contact(v) && v.friends_in({-1, 1}, {1, 2}) > 0; }),
    Shape{line_up, "x-x -*- -X- ?-?"},
    Shape{stretch, "* X"},

    // Attachments.
    Shape{diagonal_attachment, "oEo -*- ?-X"},
    Shape{attach_across, "?oEo? ?-*.X ?..O?"},
    Shape{attach_across, "?oEoX ?-*.? ?..O?"},
    Shape{clamp, "?X? -E- -*- ?-?"},
    Shape{attach_under, "oEo -*- o-o"}.at([](P p) { return p.line() <= 3 && is_edge_behind(p) && p.ahead() >= 3; }),
    Shape{attachment, "oEo o*o ?o?"},
    Shape{attachment, "?E? o*O ?o?"},
    Shape{attachment, "?E? o*o ?O?"},
    Shape{tiger_mouth, "?X? x.X o*o ?o?"},
    Shape{tiger_mouth, "?x? X.X o*o ?o?"},

    // The corner.
    Shape{press, taisha_diagram}.at(is_taisha_point),
    Shape{taisha, taisha_diagram}.at(is_taisha_point),
    Shape{star_point, lone}
        .at([](P p) { return side::is_in_corner(p) && p.left() == 4 && p.behind() == 4; })
        .when(side::is_first_in_corner),
    Shape{three_four_point, lone}
        .at([](P p) { return side::is_in_corner(p) && p.left() == 3 && p.behind() == 4; })
        .when(side::is_first_in_corner),
    Shape{corner_point, lone}
        .at([](P p) { return side::is_in_corner(p) && p.behind() != 4; })
        .when(side::is_first_in_corner),
    Shape{three_three_invasion, unsupported}
        .at([](P p) { return side::is_in_corner(p) && p.behind() == 3; })
        .when(side::has_enemy_in_corner),
    Shape{approach, unsupported_in_the_open}.at(side::is_approach_point).when(side::approaches),
    Shape{enclosure, lone}.at([](P p) { return side::is_in_corner(p) && p.left() <= 4; }).when(side::encloses),

    // Close to other stones, without touching.
    Shape{placement, lone}.at([](P p) { return p.line() <= 2; }).when(is_inside_enemy_shape).symmetric(),
    Shape{peep, "O.O -*- ?-?"}.when([](V v) { return !v.are_joined({-1, 1}, {1, 1}); }),
    Shape{peep, "?OX ?.O -*- ?-?"},
    Shape{diagonal, "?-? -*. ?.F"},

    Shape{two_point_jump, "?-? -*- ?.? ?.? ?F?"}.at([](P p) { return p.line() >= 5; }).when([](V v) {
      return v.friends_within(2) == 0;
    }),
    Shape{one_point_jump, "?-? -*- ?.? ?F?"},
    Shape{press, "-.E?? -*.?X ---??"}.at(is_above_diagonal),
    Shape{press, "X?? -.O -*. ---"}.at(
        [](P p) { return p.line() <= 5 && p.line_at(1, 1) >= 3 && is_above_diagonal(p); }),
    Shape{shoulder_hit, "-.E -*. ---"}.at(is_above_diagonal).when([](V v) {
      return v.is_single(1, 1) && v.friends_within(2) == 0;
    }),
    Shape{monkey_jump, "?-? -*- ?.. ?.. ??F"}.at([](P p) { return p.left() == 1; }).when(passes_under_enemy),
    Shape{slide, "?-? -*- ?.. ??F"}
        .at([](P p) { return p.left() <= 2 && is_edge_on_left(p); })
        .when(passes_under_enemy),
    Shape{slide, "?-? -*- ?.. ?.. ??F"}
        .at([](P p) { return p.left() == 2 && is_edge_on_left(p); })
        .when(passes_under_enemy),

    // At a distance.
    Shape{pincer, unsupported_in_the_open}.at(is_pincer_point).when([](V v) {
      return side::has_room_behind(v) && side::pincers(v);
    }),
    Shape{invasion, unsupported_in_the_open}.at(side::is_on_side).when(side::invades),
    Shape{cap, "?E? -.- -*- ---"}.at([](P p) { return p.line() >= 6; }).when([](V v) {
      return v.friends_within(2) == 0;
    }),
    Shape{knight_move, "?-? -*- ?.. ??F"},
    Shape{cap, "?E? -.- -*- ---"}.at(
        [](P p) { return p.line() >= 5 && p.ahead() < p.behind() && p.ahead() <= std::min(p.left(), p.right()) + 1; }),
    Shape{large_knight_move, "?-? -*- ?.. ?.. ??F"},
    Shape{pincer, in_the_open}.at(is_pincer_point).when(side::pincers),
    Shape{extension, in_the_open}
        .at([](P p) { return side::is_on_side(p) && p.ahead() >= 5 && p.behind() >= 5; })
        .when(side::extends),
    Shape{splitting_move, in_the_open}.at([](P p) { return side::is_on_side(p) && p.left() == 3; }).when(side::splits),
    Shape{two_point_jump, "?-? -*- ?.? ?.? ?F?"},
    Shape{invasion, unsupported}
        .at([](P p) { return p.line() <= 4; })
        .when([](V v) { return v.friends_within(3) == 0 && v.enemies_within(3) >= 2; })
        .symmetric(),
    Shape{extension, unsupported_in_the_open}.at(
        [](P p) { return side::is_on_side(p) && p.ahead() >= 7 && p.behind() >= 7; }),
    Shape{elephant_step, "?-?? -*-? ?-.? ???F"},
    Shape{reduction, unsupported}.at([](P p) { return p.line() >= 4; }).when(is_in_enemy_sphere).symmetric(),
    Shape{invasion, unsupported}.at([](P p) { return p.line() <= 3; }).when(is_in_enemy_sphere).symmetric(),
    Shape{tengen, anywhere}.at(is_centre).symmetric(),

    // The wider senses in which players also use these words. They only describe, since a closer word comes before
    // them.
    Shape{block, "?O? ?*? ?-?"}.without(captures).when(stands_in_its_way),
    Shape{cut, "Oo *O"}.when([](V v) { return v.friends_within(1) > 0 && splits_enemies(v); }),
    Shape{cut, "O*O ?X?"}.when([](V v) { return !v.are_joined({-1, 0}, {1, 0}); }),
    Shape{cut, "OX? ?*O"}.when([](V v) { return !v.are_joined({-1, 1}, {1, 0}); }),
    Shape{make_eye, "?x? x.X ?*?"}.at([](P p) { return p.line() <= 3; }).without(captures).when(encloses_small_space),
    Shape{make_eye, "?X? X.X *X?"}.without(captures),
    Shape{make_eye, "?#? X.X *X?"}.without(captures),
    Shape{make_eye, "?#? X.# *X?"}.without(captures),
    Shape{placement, detached}
        .at([](P p) { return p.line() <= 2; })
        .without(gives_atari)
        .without(captures)
        .when([](V v) { return v.enemies_within(2) >= 3 && v.friends_within(1) <= 1; })
        .symmetric(),
    Shape{push, "?o? -*O ?X?"}.at([](P p) { return p.left() >= 3; }),
    Shape{push, "?E? -*- ?-?"}.at([](P p) { return is_edge_ahead(p) && p.line() >= 4 && p.line() <= 5; }),
    Shape{crawl, "?o? -*O ?X?"}.at([](P p) { return p.left() <= 3 && is_edge_on_left(p); }),
    Shape{clamp, "?X? ?O? o*o ?o?"}.without(captures).without(gives_atari),
    Shape{push_through, "Oo? ?*O ?X?"},
    Shape{draw_back, "?x? -*- oXo"}.when(
        [](V v) { return v.opponent_just_played(1, -1) || v.opponent_just_played(0, -2); }),
    Shape{attach_under, "?O? -*- ?-?"}.at([](P p) { return p.line() <= 3 && is_edge_behind(p); }),
    Shape{extension, "?-? -*- ?.? ?X?"}.at([](P p) { return side::is_on_side(p) && p.left() == 3; }),

    // These only describe, since a stretch comes before them.
    Shape{bamboo_joint, "XX .. *X"},
    Shape{empty_triangle, "?o?? oX.? o*Xo ?oo?"}.without(captures).without(gives_atari).at(is_off_the_edge),
    Shape{empty_triangle, "?oo? oXXo o*.? ?o??"}.without(captures).without(gives_atari).at(is_off_the_edge),
});

}  // namespace

std::span<const Shape> all_shapes() { return shape_table; }

}  // namespace kifu::go
