#include "analysis/life/life_search.hpp"

#include <limits>
#include <tuple>

#include "base/hash.hpp"

namespace kifu::go::life {
namespace {

// What a new position starts with, as binary logarithms in sixty-fourths. The further its move falls behind the best,
// the harder it is to win and the easier to refute. Both grow with the points that are left.
constexpr int best_win = 160;
constexpr int best_loss = 64;
constexpr int win_per_gap = 6;
constexpr int loss_per_gap = 2;
constexpr int per_vacant_point = 8;
/// How much easier a win is taken to be for the defender.
constexpr int defender_lean = 16;
constexpr int pass_gap = 48;
constexpr int pass_gap_after_failure = 8;
/// A child is searched until it is this much worse than the second best, in sixteenths.
constexpr int slack = 6;
constexpr std::size_t deepest = 200;
constexpr std::size_t never = std::numeric_limits<std::size_t>::max();

Number capped(std::uint64_t number) { return static_cast<Number>(std::min<std::uint64_t>(number, infinite - 1)); }

Knowledge decided(bool is_win, Points zone) {
  return {.zone = zone, .win = is_win ? 0 : infinite, .loss = is_win ? infinite : 0};
}

/// Two to the power of so many sixty-fourths, near enough, and the same on every machine.
Number power_of_two(int exponent) {
  const auto bounded = static_cast<Number>(std::clamp(exponent, 0, 20 * 64));
  return (64 + bounded % 64) << bounded / 64 >> 6U;
}

}  // namespace

void LifeSearch::start(Fight& fight) {
  fight_ = &fight;
  table_.clear();
  for (auto& answers : answers_) answers.fill(no_spot);
}

std::optional<LifeSearch::Result> LifeSearch::recall(const Frame& frame, const Child& child) const {
  if (on_path_[child.key % on_path_.size()] > 0) {
    const auto same = std::ranges::find_if(frames_, [&child](const Frame& earlier) {
      return earlier.knowledge.key == child.key && earlier.situation.threat_balance() == child.threat_balance;
    });
    if (same != frames_.end())
      return Result{decided(frame.situation.to_move == attacker, fight_->window().all()),
                    static_cast<std::size_t>(same - frames_.begin())};
  }
  const Knowledge* known = table_.find(child.key, child.threat_balance);
  if (known == nullptr) return std::nullopt;
  const Knowledge* on_this_path = known->may_repeat && known->is_open()
                                      ? table_.find(mixed(frame.path_key ^ child.key), child.threat_balance)
                                      : nullptr;
  return on_this_path != nullptr ? Result{*on_this_path, 0} : Result{*known, never};
}

void LifeSearch::take_in(Frame& frame, Child& child, const Result& result) {
  const Knowledge& known = result.knowledge;
  child.win = known.loss;
  child.loss = known.win;
  Knowledge& own = frame.knowledge;
  if (child.win == 0) {
    own.zone = fight_->zone_before_win(frame.situation, frame.tactics, child.move, known.zone);
    own.move = child.move;
    own.win = 0;
    own.holds_for = known.holds_for;
    frame.first_repeated = result.first_repeated;
    answers_[frame.situation.to_move][frame.last_move] = child.move;
  } else if (child.loss == 0) {
    const Points zone = fight_->closed_zone(frame.situation, frame.situation.to_move,
                                            frame.tactics.vacant & ~frame.tactics.legal, known.zone);
    if ((zone & fight_->window().only(child.move)) == 0) {
      frame.must_play &= zone;
      frame.is_pass_refuted = true;
    }
    own.zone |= zone;
    own.holds_for = own.holds_for.shared_with(known.holds_for);
    frame.first_repeated = std::min(frame.first_repeated, result.first_repeated);
    frame.latest_answer = known.move;
    // A pass takes long to refute, but shows a reader nothing.
    if (const std::uint32_t resistance = child.move == no_spot ? 0 : known.work; resistance >= frame.longest_resistance)
      std::tie(frame.longest_resistance, own.move) = std::pair{resistance, child.move};
  }
}

bool LifeSearch::is_left_to_try(const Frame& frame, const Child& child) const {
  return child.move == no_spot ? !frame.is_pass_refuted : (frame.must_play & fight_->window().only(child.move)) != 0;
}

void LifeSearch::list_children(Frame& frame, const EyeRoom& room) {
  const Situation& situation = frame.situation;
  const Window& window = fight_->window();
  frame.tactics = fight_->tactics_of(situation);
  frame.must_play = fight_->moves_of(situation, frame.tactics, room) & ~(frames_.size() == 1 ? banned_ : 0);
  // The pass comes first, since its refutation rules out most of the others.
  children_.push_back({.move = no_spot});
  frame.is_pass_refuted = frames_.size() == 1 && banned_ != 0;
  for (Points moves = frame.must_play; moves != 0;) children_.push_back({.move = take_first(moves)});
  const std::span<Child> children = std::span{children_}.subspan(frame.first_child);
  for (Child& child : children) {
    const Situation next = fight_->after(situation, frame.tactics, child.move);
    child.threat_balance = next.threat_balance();
    table_.prefetch(child.key = next.key());
  }
  const auto is_wanted = [&](const Child& child) { return is_left_to_try(frame, child); };
  for (Child& child : children) {
    const std::optional<Result> known = is_wanted(child) ? recall(frame, child) : std::nullopt;
    child.is_new = !known;
    if (known) take_in(frame, child, *known);
    if (frame.knowledge.win == 0) return;
  }

  const Hints hints{frame.last_move, answers_[situation.to_move][frame.last_move],
                    frames_.size() > 1 ? frames_[frames_.size() - 2].latest_answer : no_spot};
  // Only a new child needs a score, and only to compare it with another.
  const bool has_choice =
      has_several(frame.must_play) &&
      std::ranges::any_of(children.subspan(1), [&](const Child& child) { return child.is_new && is_wanted(child); });
  const MoveScores scores =
      has_choice ? score_moves(window, situation, frame.tactics, room, hints, frame.must_play) : MoveScores{};
  int best = std::numeric_limits<int>::min();
  for (Points moves = frame.must_play; moves != 0;) best = std::max<int>(best, scores[take_first(moves)]);
  const Points left = frame.tactics.vacant & room.living_room;
  const int size = (std::popcount(low_half(left)) + std::popcount(high_half(left))) * per_vacant_point;
  const int lean = situation.to_move == attacker ? defender_lean : -defender_lean;
  frame.pass_after_failure = power_of_two(best_win + size + lean + pass_gap_after_failure * win_per_gap);
  for (Child& child : children) {
    if (!child.is_new || !is_wanted(child)) continue;
    const int gap = child.move == no_spot ? pass_gap : best - scores[child.move];
    child.win = power_of_two(best_win + size + lean + gap * win_per_gap);
    child.loss = power_of_two(best_loss + size - lean - gap * loss_per_gap);
  }
}

void LifeSearch::weigh(Frame& frame) {
  Knowledge& own = frame.knowledge;
  if (own.win == 0) {
    own.loss = infinite;
    return;
  }
  own.win = frame.second_best = infinite;
  std::uint64_t sum = 0;
  for (std::size_t index = frame.first_child; index < children_.size(); ++index) {
    Child& child = children_[index];
    if (!is_left_to_try(frame, child)) continue;
    if (child.move == no_spot && child.is_new && own.zone != 0)
      child.win = std::min(child.win, frame.pass_after_failure);
    frame.second_best = std::min(frame.second_best, std::max(child.win, own.win));
    if (child.win < own.win) std::tie(own.win, frame.best) = std::pair{child.win, index};
    sum += child.loss;
  }
  own.loss = capped(sum);
}

void LifeSearch::enter(const Situation& situation, Spot last_move, Number win_limit, Number loss_limit,
                       const NodeBudget& budget) {
  const std::uint64_t key = situation.key();
  const std::uint64_t path_key = mixed((frames_.empty() ? 0 : frames_.back().path_key) ^ key);
  Frame& frame = frames_.emplace_back(Frame{.situation = situation,
                                            .path_key = path_key,
                                            .first_child = children_.size(),
                                            .win_limit = win_limit,
                                            .loss_limit = loss_limit,
                                            .last_move = last_move,
                                            .first_repeated = never,
                                            .nodes_before = budget.used()});
  frame.knowledge.key = key;
  ++on_path_[key % on_path_.size()];
  const Knowledge* known = table_.find(key, situation.threat_balance());
  const EyeRoom room = fight_->eye_room_of(situation);
  if (const std::optional<Decision> decision =
          known != nullptr && known->is_open() ? std::nullopt : fight_->decide(situation, room)) {
    frame.knowledge = decided(decision->winner == situation.to_move, decision->zone);
    frame.knowledge.key = key;
    return;
  }
  if (known != nullptr)
    std::tie(frame.knowledge.work, frame.knowledge.may_repeat) = std::pair{known->work, known->may_repeat};
  list_children(frame, room);
  weigh(frame);
  // No line of a real problem is this long. It is left open, and made too costly to come back to.
  if (frames_.size() >= deepest && frame.knowledge.is_open()) frame.knowledge.win = frame.knowledge.loss = infinite - 1;
}

Balances LifeSearch::balances_of(const Frame& frame) {
  const Situation& situation = frame.situation;
  const Knowledge& known = frame.knowledge;
  const Balances as_searched{situation.threat_balance(), situation.threat_balance()};
  if (known.is_open()) return as_searched;
  const bool is_win = known.win == 0;
  // This pass ends the fight or costs the defender its threats, so here more threats may be worse.
  if (situation.to_move == defender && situation.passes == 1 && (!is_win || known.move == no_spot)) return as_searched;
  const bool ko_matters = situation.ko != no_spot && (!is_win || known.move == situation.ko);
  const Balances proved = ko_matters ? as_searched : known.holds_for;
  return is_win == (situation.to_move == attacker) ? Balances{.least = proved.least} : Balances{.most = proved.most};
}

LifeSearch::Result LifeSearch::leave(const NodeBudget& budget) {
  const Frame& frame = frames_.back();
  const std::size_t depth = frames_.size() - 1;
  Result result{frame.knowledge,
                frame.knowledge.is_open() || frame.first_repeated >= depth ? never : frame.first_repeated};
  Knowledge& knowledge = result.knowledge;
  knowledge.work = capped(knowledge.work + budget.used() - frame.nodes_before + 1);
  knowledge.holds_for = balances_of(frame);
  const std::int8_t balance = frame.situation.threat_balance();
  if (result.first_repeated != never) {
    Knowledge on_any_path{.key = knowledge.key, .work = knowledge.work, .move = knowledge.move, .may_repeat = true};
    Knowledge on_this_path = knowledge;
    on_this_path.key = frame.path_key;
    on_any_path.holds_for = on_this_path.holds_for = {balance, balance};
    table_.store(on_any_path, balance);
    table_.store(on_this_path, balance);
  } else if (depth > 0 || banned_ == 0) {
    table_.store(knowledge, balance);
  }
  --on_path_[knowledge.key % on_path_.size()];
  children_.resize(frame.first_child);
  frames_.pop_back();
  return result;
}

Knowledge LifeSearch::search(const Situation& root, NodeBudget& budget, Points banned) {
  banned_ = banned;
  enter(root, no_spot, infinite - 1, infinite - 1, budget);
  for (;;) {
    Frame& frame = frames_.back();
    const Knowledge& own = frame.knowledge;
    if (own.is_open() && own.win < frame.win_limit && own.loss < frame.loss_limit && budget.spend()) {
      const Child& child = children_[frame.best];
      const std::uint64_t second = frame.second_best;
      enter(fight_->after(frame.situation, frame.tactics, child.move), child.move,
            frame.loss_limit - (own.loss - child.loss),
            std::min(frame.win_limit, capped(second + second * slack / 16 + 1)), budget);
      continue;
    }
    const Result result = leave(budget);
    if (frames_.empty()) return result.knowledge;
    Child& child = children_[frames_.back().best];
    child.is_new = false;
    take_in(frames_.back(), child, result);
    weigh(frames_.back());
  }
}

std::vector<Spot> LifeSearch::line_from(Situation situation, Spot first) {
  constexpr std::size_t longest = 40;
  std::vector<Spot> line{first};
  while (line.size() < longest) {
    situation = fight_->after(situation, fight_->tactics_of(situation), line.back());
    const Knowledge* known = table_.find(situation.key(), situation.threat_balance());
    if (known == nullptr || known->is_open() || fight_->decide(situation, fight_->eye_room_of(situation))) break;
    line.push_back(known->move);
  }
  while (line.size() > 1 && line.back() == no_spot) line.pop_back();
  return line;
}

}  // namespace kifu::go::life
