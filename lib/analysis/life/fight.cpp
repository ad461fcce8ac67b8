#include "analysis/life/fight.hpp"

#include <utility>

namespace kifu::go::life {

Tactics Fight::tactics_of(const Situation& situation) const {
  Tactics tactics{.vacant = window_.all() & ~(situation.stones[0] | situation.stones[1])};
  for (const Role role : {attacker, defender}) {
    tactics.many_liberties[role] = window_.beside(situation.safe[role]) & tactics.vacant;
    window_.for_each_part(situation.stones[role] & ~situation.safe[role], [&](Points chain) {
      const Points liberties = window_.beside(chain) & tactics.vacant;
      if (has_several(liberties)) {
        (has_several(liberties & (liberties - 1)) ? tactics.many_liberties : tactics.two_liberties)[role] |= liberties;
      } else {
        tactics.in_atari[role] |= chain;
        tactics.last_liberties[role] |= liberties;
      }
    });
  }
  const Role own = situation.to_move;
  tactics.legal = (window_.beside(tactics.vacant) & tactics.vacant) | tactics.two_liberties[own] |
                  tactics.many_liberties[own] | tactics.last_liberties[opponent(own)];
  if (situation.threats[own] == 0) tactics.legal &= ~window_.only(situation.ko);
  return tactics;
}

Points Fight::moves_of(const Situation& situation, const Tactics& tactics, const EyeRoom& room) const {
  // Where the defender only waits, the attacker may need a move of preparation.
  if (situation.to_move == attacker && situation.passes == 1) return tactics.legal & room.living_room;
  const Points urgent =
      tactics.last_liberties[0] | tactics.last_liberties[1] | tactics.two_liberties[0] | tactics.two_liberties[1];
  const Points by_eyes = room.eyes | window_.beside(room.eyes) | window_.count_at_corners(room.eyes).once;
  // The attacker may fill any liberty, and the defender those that it shares with stones that it could capture.
  Points in_race = window_.beside(situation.stones[defender]);
  if (situation.to_move == defender) in_race &= window_.beside(situation.stones[attacker] & ~situation.safe[attacker]);
  return tactics.legal & room.living_room & (((by_eyes | in_race) & ~outskirts_) | urgent);
}

Points Fight::captured_by(const Situation& situation, const Tactics& tactics, Spot move) const {
  const Points weak = tactics.in_atari[opponent(situation.to_move)];
  return window_.spread(window_.neighbours(move) & weak, weak);
}

Situation Fight::after(const Situation& situation, const Tactics& tactics, Spot move) const {
  const Role own = situation.to_move;
  Situation next = situation;
  next.to_move = opponent(own);
  next.ko = no_spot;
  next.passes = 0;
  if (move == no_spot) {
    if (situation.ko == no_spot) next.passes = static_cast<std::uint8_t>(situation.passes + 1);
    // A defender that can only wait loses its threats, since the attacker has time to remove them. So a bent four in
    // the corner is dead.
    if (next.passes == 2 && own == defender && std::exchange(next.threats[defender], 0) > 0) next.passes = 0;
    return next;
  }
  if (move == situation.ko) --next.threats[own];
  const Points beside = window_.neighbours(move);
  next.stones[own] |= window_.only(move);
  if ((beside & situation.safe[own]) != 0) {
    const bool joins_more = (beside & situation.stones[own] & ~situation.safe[own]) != 0;
    next.safe[own] |=
        joins_more ? window_.spread(window_.only(move), next.stones[own] & ~situation.safe[own]) : window_.only(move);
  }
  const Points captured = captured_by(situation, tactics, move);
  next.stones[next.to_move] ^= captured;
  if (captured != 0 && !has_several(captured) && (beside & ~situation.stones[next.to_move]) == 0)
    next.ko = first_of(captured);
  return next;
}

std::optional<Decision> Fight::decide(const Situation& situation, const EyeRoom& room) {
  const Points own = situation.stones[defender];
  const Points target = window_.only(target_);
  if (target != 0 && (target & own) == 0) return Decision{attacker, target};
  if ((target & situation.safe[defender]) != 0) return Decision{defender, situation.safe[defender]};
  if (room.living_room == 0) return Decision{attacker, room.cause};
  if (situation.passes == 2) return Decision{needs_two_eyes_ ? attacker : defender, window_.all()};
  // Only its own move can give the defender life.
  if (situation.to_move == defender) return std::nullopt;
  const auto life =
      benson_.find(window_, own, window_.all() & ~(own | situation.stones[attacker]), situation.safe[attacker]);
  if (life.stones == 0 || (target & ~life.stones) != 0) return std::nullopt;
  return Decision{defender, life.stones | life.eyes};
}

Points Fight::zone_before_win(const Situation& situation, const Tactics& tactics, Spot move, Points zone) const {
  const Points captured = captured_by(situation, tactics, move);
  return zone | window_.only(move) | captured | window_.beside(captured);
}

Points Fight::closed_zone(const Situation& situation, Role loser, Points illegal, Points zone) const {
  const Role winner = opponent(loser);
  const Points vacant = window_.all() & ~(situation.stones[0] | situation.stones[1]);
  Points chains = situation.stones[winner] & ~situation.safe[winner];
  while (((chains | illegal) & zone) != 0) {
    // An illegal move must stay illegal.
    const Points enclosed = window_.spread(illegal & zone, situation.stones[loser]);
    illegal &= ~zone;
    zone |= enclosed | window_.beside(enclosed);
    // The winner's chains must keep two liberties, if they have them.
    while ((chains & zone) != 0) {
      const Points chain = window_.spread(only_first(chains & zone), chains);
      chains ^= chain;
      zone |= chain;
      const Points liberties = window_.beside(chain) & vacant;
      while (!has_several(liberties & zone) && (liberties & ~zone) != 0) zone |= only_first(liberties & ~zone);
    }
  }
  return zone;
}

}  // namespace kifu::go::life
