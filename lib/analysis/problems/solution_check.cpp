#include "analysis/problems/solution_check.hpp"

#include <algorithm>

#include "analysis/problems/same_idea.hpp"
#include "board/shogi/mate.hpp"

namespace kifu::shogi {
namespace {

constexpr std::uint64_t first_allowance = 2'000;
/// For one question that cannot change the verdict.
constexpr std::uint64_t spare_allowance = 30'000;

/// How many of the moves are played until only futile blocks are left.
std::size_t moves_until_mate(Position position, Color attacker, std::span<const Move> moves) {
  for (std::size_t count = 0; count < moves.size(); position.play(moves[count++])) {
    if (position.to_move() != attacker && !answer_to_mate(position, true)) return count;
  }
  return moves.size();
}

}  // namespace

SolutionCheck::SolutionCheck(ProblemSearch& search, NodeBudget& budget, const Position& start, Color attacker,
                             std::vector<Move> moves)
    : search_{search}, budget_{budget}, attacker_{attacker}, moves_{std::move(moves)}, positions_{start} {
  // A record may play out the futile blocks.
  const std::size_t until_mate = moves_until_mate(start, attacker, moves_);
  while (moves_.size() >= until_mate + 2 && moves_.back().to == moves_[moves_.size() - 2].to)
    moves_.resize(moves_.size() - 2);
  for (const Move move : moves_) positions_.push_back(after(positions_.back(), move));
  for (const Position& position : positions_) boards_.emplace_back(position, attacker);
  ends_in_mate_ = !answer_to_mate(positions_.back(), true);
}

bool SolutionCheck::has(DefectKind kind) const { return std::ranges::count(slips_, kind, &Slip::kind) > 0; }

Answer SolutionCheck::noted(Answer answer, std::size_t index) {
  if (answer == Answer::open) open_at_ = std::min(open_at_.value_or(index), index);
  return answer;
}

std::vector<Move> SolutionCheck::other_moves(std::size_t index) const {
  std::vector<Move> others = search_.checks_or_evasions(positions_[index]);
  if (index < moves_.size())
    std::erase_if(others, [&](Move move) {
      return move == moves_[index] || are_mirrored(positions_[index], moves_[index], move);
    });
  return others;
}

Answer SolutionCheck::mates_after(std::size_t index, Move check) {
  return search_.mates(after(positions_[index], check), std::span{boards_}.first(index + 1));
}

void SolutionCheck::find_faults() {
  allowance_ = first_allowance;
  for (std::vector<Slip> known;; allowance_ *= 4) {
    search_.allow(allowance_);
    open_at_.reset();
    check_defences();
    for (std::size_t index = 0; index < moves_.size() && ends_in_mate_; ++index) {
      // Any last move will do, unless it is the only one.
      if (is_attack(index) && (moves_from(index) > 1 || index < 2)) check_attack(index);
    }
    // A round in which the nodes ran out cannot find again what the last one found.
    for (Slip& slip : known) {
      const auto is_same = [&](const Slip& other) {
        return other.index == slip.index && (other.line.front() == slip.line.front() || other.kind == slip.kind);
      };
      if (budget_.is_spent() && std::ranges::none_of(slips_, is_same)) slips_.push_back(std::move(slip));
    }
    if (!open_at_ || budget_.is_spent()) break;
    known = std::exchange(slips_, {});
  }
  if (ends_in_mate_ && !moves_.empty() && positions_.back().hand(attacker_) != PieceCounts{})
    slips_.push_back({DefectKind::leftover, moves_.size() - 1, {moves_.back()}});
  std::ranges::stable_sort(slips_, {}, &Slip::index);
}

/// From the end, so that each search can use the mates of the later ones.
void SolutionCheck::check_defences() {
  std::optional<Slip> escape;
  for (std::size_t index = moves_.size() + 1; index-- > 0;) {
    if (is_attack(index)) continue;
    const Position& position = positions_[index];
    const int left = moves_from(index);
    bool has_longer = false;
    for (const Move defence : other_moves(index)) {
      const Answer mates = search_.mates(after(position, defence));
      if (mates == Answer::no) {
        escape = index == 0 ? Slip{DefectKind::no_mate, 0, {defence}}
                            : Slip{DefectKind::failing_move, index - 1, {moves_[index - 1], defence}};
        break;
      }
      const Answer is_in_time = has_longer ? mates : search_.loses_within(position, defence, left);
      if (noted(is_in_time, index) != Answer::no || noted(mates, index) != Answer::yes) continue;
      slips_.push_back({DefectKind::longer_defence, index, {defence}});
      has_longer = true;
    }
  }
  if (!escape) return;
  if (search_.mates(positions_.front()) == Answer::no) escape->kind = DefectKind::no_mate;
  slips_ = {*escape};
  open_at_.reset();
}

void SolutionCheck::check_attack(std::size_t index) {
  for (const Move other : other_moves(index)) {
    if (noted(mates_after(index, other), index) != Answer::yes) continue;
    // Where the author's own move fails, the problem has another fault.
    if (noted(search_.mates(positions_[index + 1]), index) != Answer::yes) return;
    judge_other_mate(index, other);
    if (!slips_.empty() && slips_.back().index == index && is_fatal(slips_.back().kind)) return;
  }
}

void SolutionCheck::judge_other_mate(std::size_t index, Move other) {
  const Position next = after(positions_[index], other);
  const int left = moves_from(index) - 1;
  const Answer is_quicker = search_.mates_within(next, left - 2);
  if (is_quicker == Answer::yes && noted(search_.mates_within(positions_[index + 1], left - 2), index) == Answer::no)
    return slips_.push_back({DefectKind::shorter_mate, index, {other}});
  if (auto line = with_free_choice(positions_[index], std::span{moves_}.subspan(index), other)) {
    noted(is_quicker, index);
    return slips_.push_back({DefectKind::free_choice, index, std::move(*line)});
  }
  const MateAnswer& apart = mate_apart_from_solution(index, other);
  if (apart.verdict == MateVerdict::mate) {
    Slip& cook = slips_.emplace_back(Slip{DefectKind::cook, index, {other}});
    const auto end = apart.line.begin() + static_cast<std::ptrdiff_t>(moves_until_mate(next, attacker_, apart.line));
    cook.line.insert(cook.line.end(), apart.line.begin(), end);
    return;
  }
  noted(apart.verdict == MateVerdict::unknown ? Answer::open : is_quicker, index);
  if (apart.verdict == MateVerdict::unknown) return;
  const bool comes_later = std::ranges::count(std::span{moves_}.subspan(index), other) > 0;
  const bool is_as_quick = comes_later && search_.mates_within(next, left) == Answer::yes;
  slips_.push_back({is_as_quick ? DefectKind::move_order : DefectKind::detour, index, {other}});
}

const MateAnswer& SolutionCheck::mate_apart_from_solution(std::size_t index, Move other) {
  const Position next = after(positions_[index], other);
  MateAnswer& answer = mates_apart_[next.key()];
  if (answer.verdict != MateVerdict::unknown) return answer;
  MateQuestion question{next, attacker_, positions_};
  const auto solve = [&](NodeBudget& share) { return solver_.solve(question, share); };
  answer = budget_.with_at_most(allowance_, solve);
  if (answer.verdict != MateVerdict::mate) return answer;
  question.line = MateQuestion::Line::shortest;
  if (MateAnswer shorter = budget_.with_at_most(spare_allowance, solve);
      !shorter.line.empty() && shorter.line.size() < answer.line.size())
    answer = std::move(shorter);
  return answer;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the mate is long
bool SolutionCheck::can_keep_a_piece(const Position& position, int moves) {
  if (moves == 0) return position.hand(attacker_) != PieceCounts{};
  const bool attacks = position.to_move() == attacker_;
  for (const Move move : search_.best_moves(position, moves)) {
    if (can_keep_a_piece(after(position, move), moves - 1) == attacks) return attacks;
  }
  return !attacks;
}

void SolutionCheck::find_flaws() {
  if (!ends_in_mate_ || has(DefectKind::no_mate) || has(DefectKind::failing_move)) return;
  search_.allow(spare_allowance);
  for (std::size_t index = 0; index < moves_.size(); ++index) {
    const Position& position = positions_[index];
    const int left = moves_from(index);
    const auto is_long_last_move = [&](Move other) {
      return mates_after(index, other) == Answer::yes && search_.mates_within(after(position, other), 0) == Answer::no;
    };
    const auto is_equal_defence = [&](Move other) {
      return search_.loses_within(position, other, left - 2) == Answer::no &&
             search_.loses_within(position, other, left) == Answer::yes && !search_.is_futile(position, other, left) &&
             !search_.best_moves(after(position, other), left - 1).empty() &&
             !can_keep_a_piece(after(position, other), left - 1) && !budget_.is_spent();
    };
    for (const Move other : other_moves(index)) {
      if (is_attack(index) ? left == 1 && index > 1 && is_long_last_move(other) : left > 2 && is_equal_defence(other)) {
        slips_.push_back({is_attack(index) ? DefectKind::long_last_move : DefectKind::equal_defence, index, {other}});
        break;
      }
    }
  }
  std::ranges::stable_sort(slips_, {}, &Slip::index);
}

std::vector<Move> SolutionCheck::mating_line(const Position& position) {
  std::vector<Move> line;
  const std::optional<int> length = search_.length_of(position);
  if (length) {
    search_.for_each_best_line(position, *length, [&line](std::span<const Move> best) {
      line.assign(best.begin(), best.end());
      return false;
    });
  }
  if (!line.empty() || length == 0) return line;
  line = budget_
             .with_at_most(10 * spare_allowance,
                           [&](NodeBudget& share) { return solver_.solve({position, attacker_}, share); })
             .line;
  line.resize(moves_until_mate(position, attacker_, line));
  return line;
}

void SolutionCheck::complete_lines() {
  search_.allow(spare_allowance);
  for (Slip& slip : slips_) {
    const bool shows_mate = slip.kind == DefectKind::shorter_mate || slip.kind >= DefectKind::longer_defence;
    if (!shows_mate || slip.line.size() > 1 || slip.kind == DefectKind::free_choice) continue;
    const std::vector<Move> rest = mating_line(after(positions_[slip.index], slip.line.front()));
    slip.line.insert(slip.line.end(), rest.begin(), rest.end());
  }
}

std::optional<int> SolutionCheck::length() {
  // From the end, each search can use what the one before has shown.
  search_.allow(spare_allowance);
  for (std::size_t index = moves_.size(); index-- > 0;) {
    search_.mates_within(positions_[index], moves_from(index));
    search_.mates_within(positions_[index], moves_from(index) - 2);
  }
  search_.allow(budget_.left());
  return search_.length_of(positions_.front());
}

}  // namespace kifu::shogi
