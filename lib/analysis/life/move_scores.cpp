#include "analysis/life/move_scores.hpp"

namespace kifu::go::life {
namespace {

/// What one feature adds to a move of the attacker, and of the defender.
using Weight = std::array<int, 2>;

// To fit the weights again, use `scripts/fit life`.
constexpr Weight on_possible_eye{-11, -14};
constexpr Weight each_eye_beside{4, 11};
constexpr Weight each_eye_at_corner{7, 6};
constexpr Weight each_open_eye_beside{27, 14};
constexpr Weight open_eye_at_corner{6, 7};
constexpr Weight closed_eye_at_corner{11, 9};
constexpr Weight splits_eye_space{-3, 2};
constexpr Weight on_open_eye{-18, -9};
constexpr Weight on_closed_eye{1, -9};
constexpr Weight far_from_eyes{-9, -6};
constexpr Weight far_from_defender{-4, -3};
constexpr Weight captures{22, 9};
constexpr Weight captures_several{-4, 9};
constexpr Weight captures_last_move{11, 5};
constexpr Weight captures_to_save{30, 13};
constexpr Weight leaves_atari{15, 16};
constexpr Weight saves_several{1, 4};
constexpr Weight gives_atari{14, 9};
constexpr Weight helps_short_chain{6, 2};
constexpr Weight throws_in{-11, -9};
constexpr Weight gives_up_stones{-19, -9};
constexpr Weight has_two_liberties{-1, -1};
constexpr Weight touches_wall{3, 4};
constexpr Weight spoils_eye_from_wall{9, 5};
constexpr Weight falsifies_eye_from_wall{11, 7};
constexpr Weight wall_at_corner{14, 5};
constexpr Weight joins_inner_stones_to_wall{12, 0};
constexpr Weight touches_inner_stones{3, 6};
constexpr Weight touches_defender{3, 0};
constexpr Weight touches_defender_twice{-8, -3};
constexpr Weight defender_at_corner{10, 5};
constexpr Weight defender_at_two_corners{4, 0};
constexpr Weight on_edge{9, 1};
constexpr Weight in_corner{-12, -6};
constexpr Weight beside_last_move{12, 10};
constexpr Weight at_corner_of_last_move{14, 6};
constexpr Weight is_usual_answer{17, 16};
constexpr Weight is_sibling_answer{17, 13};

/// Calls `add(weight, moves)` for each feature, with the moves that have it.
template <typename Add>
void for_each_feature(const Window& window, const Situation& situation, const Tactics& tactics, const EyeRoom& room,
                      const Hints& hints, Add add) {
  const Role own = situation.to_move;
  const Role other = opponent(own);
  const auto add_each = [&add](const Weight& weight, const std::array<Points, 4>& sets) {
    for (const Points moves : sets) add(weight, moves);
  };

  // Eyes that have the defender's stones on all sides, and on all but one.
  const Window::Counted gaps = window.count_beside(window.all() & ~situation.stones[defender]);
  const Points closed_eyes = room.eyes & ~gaps.once;
  const Points open_eyes = room.eyes & gaps.once & ~gaps.twice;
  const Window::Counted eyes_beside = window.count_beside(room.firm_eyes);
  const Points eyes_at_corner = window.count_at_corners(room.firm_eyes).once;
  add(on_possible_eye, room.firm_eyes);
  add_each(each_eye_beside, window.moved_straight(room.firm_eyes));
  add_each(each_eye_at_corner, window.moved_diagonally(room.firm_eyes));
  add_each(each_open_eye_beside, window.moved_straight(open_eyes));
  add(open_eye_at_corner, window.count_at_corners(open_eyes).once);
  add(closed_eye_at_corner, window.count_at_corners(closed_eyes).once);
  add(splits_eye_space, room.firm_eyes & eyes_beside.twice);
  add(on_open_eye, open_eyes);
  add(on_closed_eye, closed_eyes);
  add(far_from_eyes, ~(room.firm_eyes | eyes_beside.once | eyes_at_corner));
  add(far_from_defender, ~window.beside(situation.stones[defender] | window.beside(situation.stones[defender])));

  const Window::Counted liberties = window.count_beside(tactics.vacant);
  const Points joins = window.beside(situation.stones[own]);
  const Points self_atari = ~(tactics.many_liberties[own] | tactics.last_liberties[other] | liberties.twice |
                              (liberties.once & tactics.two_liberties[own]));
  const Points weak = tactics.in_atari[other];
  add(captures, tactics.last_liberties[other]);
  add(captures_several, window.beside(weak & window.beside(weak)));
  add(captures_last_move, window.beside(window.spread(weak & window.only(hints.last_move), weak)));
  add(captures_to_save, window.beside(window.spread(weak & window.beside(tactics.in_atari[own]), weak)));
  add(leaves_atari, tactics.last_liberties[own] & ~self_atari);
  add(saves_several, window.beside(tactics.in_atari[own] & window.beside(tactics.in_atari[own])) & ~self_atari);
  add(gives_atari, tactics.two_liberties[other]);
  add(helps_short_chain, tactics.two_liberties[own] & ~self_atari);
  add(throws_in, self_atari & ~joins);
  add(gives_up_stones, self_atari & joins);
  add(has_two_liberties, liberties.twice);

  const Points wall = situation.safe[attacker];
  const Points by_wall = window.beside(wall);
  const Points inner = situation.stones[attacker] & ~wall;
  add(touches_wall, by_wall);
  add(spoils_eye_from_wall, by_wall & eyes_beside.once);
  add(falsifies_eye_from_wall, by_wall & eyes_at_corner);
  add(wall_at_corner, window.count_at_corners(wall).once & ~by_wall);
  add(joins_inner_stones_to_wall, by_wall & window.beside(inner));
  add(touches_inner_stones, window.beside(inner));
  const Window::Counted defenders_beside = window.count_beside(situation.stones[defender]);
  const Window::Counted defenders_at_corner = window.count_at_corners(situation.stones[defender]);
  add(touches_defender, defenders_beside.once);
  add(touches_defender_twice, defenders_beside.twice);
  add(defender_at_corner, defenders_at_corner.once);
  add(defender_at_two_corners, defenders_at_corner.twice);
  add(on_edge, window.edge());
  add(in_corner, window.corner());

  add(beside_last_move, window.neighbours(hints.last_move));
  add(at_corner_of_last_move, window.corners(hints.last_move));
  add(is_usual_answer, window.only(hints.usual_answer));
  add(is_sibling_answer, window.only(hints.sibling_answer));
}

}  // namespace

[[gnu::flatten]] MoveScores score_moves(const Window& window, const Situation& situation, const Tactics& tactics,
                                        const EyeRoom& room, const Hints& hints, Points moves) {
  // Each quarter of the window has a row with a word for each feature, so that a move's score is a sum with no branch.
  constexpr std::size_t most_features = 48;
  std::array<std::array<std::uint32_t, most_features>, 4> quarters{};
  std::array<int, most_features> weights{};
  std::size_t count = 0;
  for_each_feature(window, situation, tactics, room, hints, [&](const Weight& weight, Points points) {
    for (std::size_t quarter = 0; quarter < quarters.size(); ++quarter)
      quarters[quarter].at(count) = static_cast<std::uint32_t>(points >> 32 * quarter);
    weights.at(count++) = weight[situation.to_move];
  });
  MoveScores scores{};
  while (moves != 0) {
    const Spot move = take_first(moves);
    const std::uint32_t bit = 1U << move % 32U;
    int score = 0;
    for (std::size_t feature = 0; feature < most_features; ++feature)
      score += weights[feature] & -static_cast<int>((quarters[move / 32][feature] & bit) != 0);
    scores[move] = static_cast<std::int16_t>(score);
  }
  return scores;
}

}  // namespace kifu::go::life
