#include "analysis/mate/proof_search.hpp"

#include <algorithm>

#include "analysis/mate/estimates.hpp"

namespace kifu::shogi::mate {
namespace {

using Sort = ProofTable::Entry::Sort;

/// A child is searched until it is this much worse than the second best, in sixteenths and outright, which saves most
/// of the switching between them (the 1+ε trick of Pawlewicz and Lew).
constexpr int proof_slack = 15;
constexpr int disproof_slack = 5;
constexpr int disproof_margin = 5;
/// What a child that waits adds to the sum.
constexpr int waiting_weight = 2;
/// Two branches overlap only if their numbers come from the shared position, give or take this much.
constexpr int overlap_tolerance = 32;
/// Numbers this large come from counting positions many times over, so they are no longer added up.
constexpr Number too_large_to_add = 1U << 22U;

Number capped(std::uint64_t number) { return static_cast<Number>(std::min<std::uint64_t>(number, infinite - 1)); }
Length longer(Length length, int moves) { return length == any_length ? length : static_cast<Length>(length + moves); }
std::uint64_t bit_for(std::size_t child) { return child < 64 ? std::uint64_t{1} << child : 0; }

Knowledge proved(Hand hand, Length length) { return {0, infinite, hand, length}; }
Knowledge disproved(Hand hand, Length length) { return {infinite, 0, hand, length}; }

/// The attacker's hand before a check, given what it may be or must be afterwards.
Hand hand_before(Play check, Hand after) {
  if (check.is_drop()) return after.with(check.kind).least_with(Hand::full());
  return check.gains_piece() ? after.without(unpromoted(check.captured)) : after;
}

/// A mate holds only as long as the defender gets no new kind of piece to put in the way.
Hand with_all_that_could_block(Hand needed, const MateBoard& board, Bitboard gap) {
  for (const Kind kind : hand_kinds) {
    if (!board.hand(defender).has(kind) && (gap & ~dead_ends(defender, kind)) != 0)
      needed = needed.with_count(kind, board.hand(attacker).count(kind));
  }
  return needed;
}

/// A failure holds only as long as the attacker gets no new kind of piece to check with.
Hand without_all_that_could_check(Hand allowed, const MateBoard& board) {
  const Cell king = board.king(defender);
  for (const Kind kind : hand_kinds) {
    const bool has_room = (steps_of(defender, kind, king) & ~board.occupied()) != 0;
    if (!board.hand(attacker).has(kind) && has_room && (kind != Kind::pawn || !board.has_pawn_on_file(attacker, king)))
      allowed = allowed.with_count(kind, 0);
  }
  return allowed;
}

}  // namespace

ProofSearch::Numbers ProofSearch::numbers_of(const Frame& frame, const Knowledge& knowledge) {
  return frame.is_attacker ? Numbers{knowledge.proof, knowledge.disproof}
                           : Numbers{knowledge.disproof, knowledge.proof};
}

void ProofSearch::start(const MateBoard& board, std::span<const MateBoard> avoided, std::span<const Move> banned) {
  constexpr std::uint8_t never_forgotten = 64;
  table_.clear();
  move_to(board, {}, false);
  for (const MateBoard& each : avoided)
    table_.add({.key = each.key(),
                .knowledge = disproved(Hand::full(), any_length),
                .work = never_forgotten,
                .sort = Sort::settled});
  banned_.assign(banned.begin(), banned.end());
}

void ProofSearch::move_to(const MateBoard& board, std::span<const MateBoard> earlier, bool skips_futile_blocks) {
  board_ = board;
  skips_futile_blocks_ = skips_futile_blocks;
  while (path_.size() > 0) path_.pop();
  for (const MateBoard& before : earlier) path_.push(before.key(), before.hand(attacker));
  root_depth_ = path_.size();
}

Surroundings ProofSearch::list_plays(Length within) {
  plays_.clear();
  const Surroundings surroundings = add_plays(board_, plays_);
  if (skips_futile_blocks_) allow_for_futile_blocks(board_, surroundings.gap, within, plays_);
  return surroundings;
}

void ProofSearch::go_on(Play play) {
  path_.push(board_.key(), board_.hand(attacker));
  board_.play(play);
}

void ProofSearch::go_back(Play play) {
  board_.take_back(play);
  path_.pop();
}

/// Says whether the position was met nearer the root before, which is the sign of a cycle.
bool ProofSearch::recall(Child& child, Hand hand, Length within) const {
  const std::size_t depth = path_.size();
  Knowledge& knowledge = child.knowledge;
  Numbers bounds{0, 0};
  bool is_old = false;
  table_.for_each(child.key, [&](const ProofTable::Entry& entry, ProofTable::Index index) {
    const Knowledge& known = entry.knowledge;
    if (entry.sort == Sort::open && known.hand == hand) {
      std::tie(knowledge.proof, knowledge.disproof, child.entry, child.is_new) =
          std::tuple{known.proof, known.disproof, index, false};
      is_old = is_old || entry.depth < depth;
    } else if (entry.sort == Sort::open && entry.depth <= depth) {
      // With less in hand the proof is no easier, and with more the disproof is no easier.
      const bool has_less = known.hand.covers(hand);
      if (!has_less && !hand.covers(known.hand)) return true;
      Number& bound = has_less ? bounds.own : bounds.other;
      const Number number = has_less ? known.proof : known.disproof;
      is_old = is_old || (number > bound && entry.depth < depth);
      bound = std::max(bound, number);
    } else if (known.is_proved() ? hand.covers(known.hand) && known.length <= within
                                 : known.is_disproved() && known.hand.covers(hand) && known.length >= within) {
      if (entry.sort == Sort::repetition &&
          (entry.last_depth >= depth || path_.key_until(entry.last_depth) != entry.detail))
        return true;
      knowledge = known;
      if (entry.sort == Sort::repetition) child.repetitions = Repetitions::between(entry.depth, entry.last_depth);
      return false;
    }
    return true;
  });
  if (!knowledge.is_open()) return false;
  knowledge.proof = std::max(knowledge.proof, bounds.own);
  knowledge.disproof = std::max(knowledge.disproof, bounds.other);
  return is_old;
}

bool ProofSearch::look_up(const Frame& frame, Child& child) {
  const Hand hand = board_.hand_after(child.play);
  child.waits = false;
  if (const std::optional<std::size_t> depth = path_.repeated_by(child.key, hand)) {
    child.knowledge = disproved(hand, any_length);
    child.repetitions = Repetitions::between(*depth, *depth);
    return false;
  }
  const int within = frame.within - child.play.length(board_.to_move());
  if (within < 0) {
    child.knowledge = disproved(Hand::full(), 0);
    return false;
  }
  child.knowledge = {};
  const bool is_old = recall(child, hand, static_cast<Length>(within));
  if (!child.knowledge.is_open() || !child.is_new) return is_old;
  const Estimate estimate = frame.is_attacker ? estimate_check(board_, frame.surroundings, child.play)
                                              : estimate_evasion(board_, frame.surroundings, child.play);
  child.knowledge.proof = std::max(child.knowledge.proof, static_cast<Number>(estimate.proof));
  child.knowledge.disproof = std::max(child.knowledge.disproof, static_cast<Number>(estimate.disproof));
  // The lowest number has it tested for mate at once.
  if (estimate.looks_like_mate) child.knowledge.proof = 1;
  if (within <= 1 && estimate.has_sure_escape) child.knowledge = disproved(Hand::full(), 1);
  return is_old;
}

/// Lists the plays, up to one that is known to win. Says whether one of them leads into a cycle.
bool ProofSearch::list_children(Frame& frame) {
  frame.surroundings = list_plays(frame.within);
  if (path_.size() == root_depth_ + 1 && !banned_.empty())
    std::erase_if(plays_, [this](Play play) { return std::ranges::count(banned_, board_.as_move(play)) > 0; });
  Play before;
  for (const Play play : plays_) {
    const bool follows = before.to == play.to && before.from == play.from &&
                         (play.is_drop() ? !frame.is_attacker : declines_for_nothing(board_.to_move(), play));
    children_.push_back({.play = before = play, .waits = follows, .key = board_.key_after(play)});
    if (!follows) table_.prefetch(children_.back().key);
  }
  bool has_cycle = false;
  for (std::size_t index = frame.first_child; index < children_.size(); ++index) {
    if (children_[index].waits) continue;
    has_cycle = look_up(frame, children_[index]) || has_cycle;
    if (numbers_of(frame, children_[index].knowledge).own == 0) {
      children_.resize(index + 1);
    } else {
      index = wake_followers(frame, index);
    }
  }
  return has_cycle;
}

/// For a child that has failed. The same play without promotion fails too, unless a dropped pawn has a part in it.
/// Returns the last child that it has woken.
std::size_t ProofSearch::wake_followers(Frame& frame, std::size_t index) {
  for (; index + 1 < children_.size() && children_[index + 1].waits; ++index) {
    const Child& failed = children_[index];
    Child& next = children_[index + 1];
    if (numbers_of(frame, failed.knowledge).other != 0) break;
    if (next.play.is_drop() || failed.knowledge.turns_on_pawn_drop || !failed.repetitions.empty()) {
      look_up(frame, next);
    } else {
      next.knowledge = failed.knowledge;
      next.waits = false;
    }
  }
  return index;
}

void ProofSearch::weigh(Frame& frame) {
  Number best = infinite;
  frame.second_best = infinite;
  frame.best = 0;
  std::uint64_t sum = 0;
  Number greatest = 0;
  const std::span<const Child> children = children_of(frame);
  const auto overlaps = [&](std::size_t index, Number number) {
    return (frame.overlapping & bit_for(index)) != 0 || number >= too_large_to_add;
  };
  for (std::size_t index = 0; index < children.size(); ++index) {
    if (children[index].waits) {
      sum += waiting_weight;
      continue;
    }
    const auto [own, other] = numbers_of(frame, children[index].knowledge);
    frame.second_best = std::min(frame.second_best, std::max(own, best));
    if (own < best) std::tie(best, frame.best) = std::pair{own, index};
    if (overlaps(index, other)) {
      greatest = std::max(greatest, other);
    } else {
      sum += other;
    }
  }
  frame.numbers = {best, best == 0 ? infinite : capped(sum + greatest)};
  if (best == 0 || best == infinite) return;
  const Number share = numbers_of(frame, children[frame.best].knowledge).other;
  frame.beside_best = capped(overlaps(frame.best, share) ? sum : sum + greatest - share);
}

void ProofSearch::enter(Length within, Numbers limits, NodeBudget& budget) {
  const Hand hand = board_.hand(attacker);
  const auto depth = static_cast<std::uint16_t>(path_.size());
  path_.push(board_.key(), hand);
  Frame& frame = frames_.emplace_back();
  frame.first_child = children_.size();
  frame.within = within;
  frame.is_attacker = board_.to_move() == attacker;
  frame.limits = limits;
  frame.nodes_before = budget.used();
  table_.for_each(board_.key(), [&](const ProofTable::Entry& entry, ProofTable::Index index) {
    if (entry.sort == Sort::open && entry.knowledge.hand == hand) frame.entry = index;
    return frame.entry == ProofTable::none;
  });
  // A new position is progress, which makes up for one cycle.
  if (frame.entry == ProofTable::none && cycles_ > 0) --cycles_;
  frame.is_fresh = frame.entry == ProofTable::none;
  if (frame.is_fresh)
    frame.entry = table_.add({.key = board_.key(), .knowledge = {1, 1, hand}, .depth = depth, .sort = Sort::open});
  ProofTable::Entry& entry = table_[frame.entry];
  entry.is_on_path = true;
  entry.depth = std::min(entry.depth, depth);
  frame.overlapping = entry.detail;
  const bool has_cycle = list_children(frame);
  weigh(frame);
  frame.cycles_before = cycles_;
  const bool is_past_limits = frame.numbers.own >= limits.own || frame.numbers.other >= limits.other;
  if (frame.is_fresh && is_past_limits) return;
  frame.is_fresh = false;
  if (has_cycle) ++cycles_;
}

bool ProofSearch::goes_on(const Frame& frame) const {
  if (frame.numbers.own == 0 || frame.numbers.other == 0 || frame.is_fresh) return false;
  // On a cycle the numbers grow without any progress, so they must not end the search.
  if (cycles_ > 0) return true;
  return frame.cycles_before == 0 && frame.numbers.own < frame.limits.own && frame.numbers.other < frame.limits.other;
}

/// If a child was last reached along another branch from the path, the two branches count it twice.
void ProofSearch::note_overlap(const Child& child) {
  constexpr int farthest = 40;
  const ProofTable::Entry* below = &table_[child.entry];
  if (below->key != child.key || below->sort != Sort::open || below->parent == frames_.back().entry) return;
  // By whether the attacker is to move at the fork: its sum is of disproof numbers, and the defender's of proof
  // numbers.
  std::array<bool, 2> is_passed_up{true, true};
  bool is_attacker = frames_.back().is_attacker;
  for (int step = 0; step < farthest && table_[below->parent].sort == Sort::open; ++step, is_attacker = !is_attacker) {
    const ProofTable::Entry& above = table_[below->parent];
    if (above.is_on_path) {
      const auto fork = std::ranges::find(frames_.rbegin(), frames_.rend(), below->parent, &Frame::entry);
      if (fork == frames_.rbegin() || !is_passed_up[fork->is_attacker ? 1 : 0]) return;
      for (std::size_t index = fork->first_child; index < std::prev(fork)->first_child; ++index) {
        if (children_[index].key == below->key)
          fork->overlapping |= bit_for(index - fork->first_child) | bit_for(fork->best);
      }
      return;
    }
    const auto least = is_attacker ? &Knowledge::proof : &Knowledge::disproof;
    if (below->knowledge.*least > above.knowledge.*least + overlap_tolerance) is_passed_up[is_attacker ? 0 : 1] = false;
    if (!is_passed_up[0] && !is_passed_up[1]) return;
    below = &above;
  }
}

void ProofSearch::descend(Frame& frame, NodeBudget& budget) {
  const Child& child = children_of(frame)[frame.best];
  if (child.entry != ProofTable::none) note_overlap(child);
  const Numbers limits = cycles_ == 0 ? frame.limits
                                      : Numbers{std::max(frame.limits.own, frame.numbers.own + 1),
                                                std::max(frame.limits.other, frame.numbers.other + 1)};
  const std::uint64_t second = frame.second_best;
  const std::uint64_t own_limit =
      frame.is_attacker ? second + second * proof_slack / 16 : second + second * disproof_slack / 16 + disproof_margin;
  const ProofTable::Index parent = frame.entry;
  const auto within = static_cast<Length>(frame.within - child.play.length(board_.to_move()));
  board_.play(child.play);
  enter(within,
        {limits.other - std::min(limits.other, frame.beside_best),
         static_cast<Number>(std::min<std::uint64_t>(limits.own, own_limit + 1))},
        budget);
  table_[frames_.back().entry].parent = parent;
}

/// For a side that has found its play.
void ProofSearch::conclude_win(const Frame& frame, Child& result) {
  const Child& best = children_of(frame)[frame.best];
  Knowledge& knowledge = result.knowledge = best.knowledge;
  knowledge.length = longer(knowledge.length, best.play.length(board_.to_move()));
  result.repetitions = best.repetitions;
  const Kind kind = best.play.kind;
  if (frame.is_attacker) {
    knowledge.hand = hand_before(best.play, knowledge.hand);
    knowledge.turns_on_pawn_drop = knowledge.turns_on_pawn_drop || (best.play.is_drop() && kind == Kind::pawn);
  } else if (best.play.is_drop()) {
    // The defender must still have that piece.
    const int most = board_.hand(attacker).count(kind) + board_.hand(defender).count(kind) - 1;
    knowledge.hand = knowledge.hand.with_count(kind, std::min(most, knowledge.hand.count(kind)));
    knowledge.turns_on_pawn_drop = knowledge.turns_on_pawn_drop || frame.surroundings.bans_pawn_mate;
  }
}

/// For a side of which every play has failed.
void ProofSearch::conclude_loss(const Frame& frame, Child& result) {
  Knowledge& knowledge = result.knowledge = frame.is_attacker ? disproved(Hand::full(), any_length) : proved({}, 0);
  knowledge.turns_on_pawn_drop = frame.surroundings.bans_pawn_mate;
  for (const Child& child : children_of(frame)) {
    const Knowledge& known = child.knowledge;
    const Length length = longer(known.length, child.play.length(board_.to_move()));
    knowledge.turns_on_pawn_drop = knowledge.turns_on_pawn_drop || known.turns_on_pawn_drop;
    if (frame.is_attacker) {
      knowledge.hand =
          knowledge.hand.least_with(known.hand == Hand::full() ? known.hand : hand_before(child.play, known.hand));
      knowledge.length = std::min(knowledge.length, length);
      result.repetitions.add(child.repetitions);
    } else {
      knowledge.hand = knowledge.hand.most_with(known.hand);
      knowledge.length = std::max(knowledge.length, length);
    }
  }
  // The other answers to the block have not been tried.
  if (board_.block() != no_cell && frame.within < 2) knowledge.length = std::min<Length>(knowledge.length, 1);
  knowledge.hand = frame.is_attacker ? without_all_that_could_check(knowledge.hand, board_)
                                     : with_all_that_could_block(knowledge.hand, board_, frame.surroundings.gap);
}

ProofSearch::Child ProofSearch::conclude(Frame& frame) {
  const Hand hand = board_.hand(attacker);
  Child result{.is_new = false, .entry = frame.entry};
  if (frame.numbers.own == 0) {
    conclude_win(frame, result);
  } else if (frame.numbers.other == 0) {
    conclude_loss(frame, result);
  } else {
    const auto [own, other] = frame.numbers;
    result.knowledge = frame.is_attacker ? Knowledge{own, other, hand} : Knowledge{other, own, hand};
  }
  if (!result.repetitions.empty()) result.knowledge.hand = hand;
  result.repetitions.leave(path_.size() - 1);
  return result;
}

ProofSearch::Child ProofSearch::leave(const NodeBudget& budget) {
  Frame& frame = frames_.back();
  const Child result = conclude(frame);
  ProofTable::Entry& entry = table_[frame.entry];
  entry.work = std::max(entry.work, static_cast<std::uint8_t>(std::bit_width(budget.used() - frame.nodes_before)));
  entry.is_on_path = false;
  entry.detail = frame.overlapping;
  if (result.repetitions.empty()) {
    entry.knowledge = result.knowledge;
    if (!result.knowledge.is_open()) {
      entry.sort = Sort::settled;
      table_.drop_dominated(frame.entry);
    }
  } else {
    // On another path the position may be a mate after all.
    entry.knowledge.proof = entry.knowledge.disproof = 1;
    store_repetition(result, entry.work);
  }
  cycles_ = std::min(cycles_, frame.cycles_before);
  children_.resize(frame.first_child);
  frames_.pop_back();
  path_.pop();
  return result;
}

void ProofSearch::store_repetition(const Child& result, std::uint8_t work) {
  constexpr int most_paths = 6;
  ProofTable::Entry stored{.key = board_.key(),
                           .knowledge = result.knowledge,
                           .detail = path_.key_until(result.repetitions.last),
                           .depth = result.repetitions.first,
                           .last_depth = result.repetitions.last,
                           .work = work,
                           .sort = Sort::repetition};
  int paths = 0;
  ProofTable::Index oldest = ProofTable::none;
  table_.for_each(stored.key, [&](const ProofTable::Entry& entry, ProofTable::Index index) {
    if (entry.sort == Sort::repetition && entry.knowledge.hand == stored.knowledge.hand)
      std::tie(paths, oldest) = std::pair{paths + 1, index};
    return true;
  });
  if (paths >= most_paths) table_.remove(oldest);
  table_.add(stored);
}

Knowledge ProofSearch::search(Length within, NodeBudget& budget) {
  cycles_ = 0;
  enter(within, {infinite, infinite}, budget);
  for (;;) {
    if (goes_on(frames_.back()) && budget.spend()) {
      descend(frames_.back(), budget);
      continue;
    }
    const Child result = leave(budget);
    if (frames_.empty()) return result.knowledge;
    Frame& frame = frames_.back();
    Child& child = children_of(frame)[frame.best];
    board_.take_back(child.play);
    std::tie(child.knowledge, child.repetitions, child.entry, child.is_new) =
        std::tuple{result.knowledge, result.repetitions, result.entry, false};
    wake_followers(frame, frame.first_child + frame.best);
    weigh(frame);
  }
}

std::vector<ProofSearch::Option> ProofSearch::options(Length within) {
  list_plays(within);
  std::vector<Option> options;
  for (const Play play : plays_) {
    if (path_.size() == root_depth_ && std::ranges::count(banned_, board_.as_move(play)) > 0) continue;
    Child child{.play = play, .key = board_.key_after(play)};
    recall(child, board_.hand_after(play), static_cast<Length>(within - play.length(board_.to_move())));
    options.push_back({play, child.knowledge});
  }
  return options;
}

}  // namespace kifu::shogi::mate
