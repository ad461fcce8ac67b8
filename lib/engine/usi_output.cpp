#include "engine/usi_output.hpp"

#include <algorithm>
#include <charconv>

#include "base/scanner.hpp"
#include "board/shogi/resolve.hpp"
#include "board/shogi/sfen.hpp"

namespace kifu::engine {
namespace {

constexpr int most_usi_candidates = 600;
constexpr std::size_t longest_usi_line = 256;

int usi_integer_within(std::string_view word, int least, int most) {
  return static_cast<int>(std::clamp<std::int64_t>(usi_integer(word).value_or(least), least, most));
}

std::string_view first_usi_word(std::string_view text) { return Scanner{text}.word(); }

}  // namespace

std::optional<std::int64_t> usi_integer(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  std::int64_t value = 0;
  const char* const last = std::to_address(word.end());
  const auto [end, error] = std::from_chars(std::to_address(word.begin()), last, value);
  return error == std::errc{} && end == last ? std::optional{value} : std::nullopt;
}

std::optional<UsiOption> parse_usi_option(std::string_view line) {
  Scanner scanner{line};
  if (scanner.word() != "option" || scanner.word() != "name") return std::nullopt;
  const std::size_t end = scanner.rest().find(" type ");
  if (end == npos) return std::nullopt;
  UsiOption option;
  option.name = trim(scanner.take(end));
  scanner.word();
  option.type = scanner.word();
  for (std::string_view word = scanner.word(); !word.empty(); word = scanner.word()) {
    if (word == "min") option.least = usi_integer(scanner.word());
    if (word == "max") option.most = usi_integer(scanner.word());
  }
  return option;
}

std::optional<shogi::Move> legal_usi_move(const shogi::Position& position, std::string_view word) {
  const std::optional<shogi::WrittenMove> written = shogi::parse_usi_move(word);
  if (!written || written->is_pass()) return std::nullopt;
  const auto [move, fault] = shogi::resolve(position, *written);
  if (fault != shogi::Fault::none || shogi::judge(position, move) != shogi::Fault::none) return std::nullopt;
  return move;
}

bool UsiAnswer::read(std::string_view line) {
  Scanner scanner{line};
  const std::string_view command = scanner.word();
  if (command == "info") read_info(scanner.rest());
  if (command != "bestmove") return false;
  best_move_ = scanner.word();
  return true;
}

void UsiAnswer::read_info(std::string_view rest) {
  Scanner scanner{rest};
  std::optional<Score> score;
  Bound bound = Bound::exact;
  int rank = 1;
  std::string_view word = scanner.word();
  for (; !word.empty() && word != "pv" && word != "string"; word = scanner.word()) {
    if (word == "depth") {
      depth_ = std::max(depth_, usi_integer_within(scanner.word(), 0, 1000));
    } else if (word == "nodes") {
      const std::int64_t nodes = std::max<std::int64_t>(usi_integer(scanner.word()).value_or(0), 0);
      nodes_ = std::max(nodes_, static_cast<std::uint64_t>(nodes));
    } else if (word == "multipv") {
      rank = usi_integer_within(scanner.word(), 1, most_usi_candidates);
    } else if (word == "score") {
      const std::string_view unit = scanner.word();
      score = score_of(unit, scanner.word());
    } else if (word == "lowerbound") {
      bound = Bound::lower;
    } else if (word == "upperbound") {
      bound = Bound::upper;
    }
  }
  if (!score) return;
  score->bound = bound;
  if (word == "pv") score->moves = scanner.rest().substr(0, 6 * longest_usi_line);
  Candidate& candidate = candidates_[rank];
  candidate.bounded.reset();
  (bound == Bound::exact ? candidate.exact : candidate.bounded) = std::move(score);
}

std::optional<UsiAnswer::Score> UsiAnswer::score_of(std::string_view unit, std::string_view amount) {
  const std::optional<std::int64_t> number = usi_integer(amount);
  Score score;
  if (unit == "cp" && number) {
    score.centipawns = usi_integer_within(amount, -winning_score, winning_score);
    return score;
  }
  if (unit != "mate" || !(number || amount == "+" || amount == "-")) return std::nullopt;
  score.centipawns = amount.starts_with('-') || amount == "0" ? -winning_score : winning_score;
  if (number.value_or(0) != 0) score.mate = std::abs(usi_integer_within(amount, -9999, 9999));
  return score;
}

/// A search that was cut off on a bound keeps its last exact score, unless the bound rules that out.
UsiAnswer::Score UsiAnswer::Candidate::settled() const {
  if (!bounded || !exact) return bounded.value_or(exact.value_or(Score{}));
  const bool is_ruled_out = bounded->bound == Bound::lower ? exact->centipawns < bounded->centipawns
                                                           : exact->centipawns > bounded->centipawns;
  Score score = is_ruled_out ? *bounded : *exact;
  const bool is_same_move = first_usi_word(exact->moves) == first_usi_word(bounded->moves);
  score.moves = is_same_move && exact->moves.size() > bounded->moves.size() ? exact->moves : bounded->moves;
  return score;
}

Continuation UsiAnswer::continuation_of(const Score& score, shogi::Position position) {
  const int black_sign = position.to_move() == Color::black ? 1 : -1;
  Continuation continuation;
  continuation.value.centipawns = score.centipawns * black_sign;
  for (Scanner scanner{score.moves}; continuation.line.size() < longest_usi_line;) {
    const std::optional<shogi::Move> move = legal_usi_move(position, scanner.word());
    if (!move) break;
    continuation.line.push_back(shogi::to_usi(*move));
    position.play(*move);
  }
  std::optional<int> plies = score.mate;
  // Some engines give a mate only as a huge score. Its line may still show how long it is.
  const auto length = static_cast<int>(continuation.line.size());
  if (!plies && length > 0 && score.centipawns == (length % 2 == 1 ? winning_score : -winning_score) &&
      !shogi::first_legal_move(position))
    plies = length;
  if (plies) continuation.mate = *plies * black_sign * (score.centipawns > 0 ? 1 : -1);
  return continuation;
}

std::optional<Assessment> UsiAnswer::assessment(const shogi::Position& position, int candidates) const {
  const bool is_move = !is_one_of(best_move_, {"resign", "win"});
  if (is_move && !legal_usi_move(position, best_move_)) return std::nullopt;
  const Color mover = position.to_move();
  if (best_move_ == "win" && !position.king(mover).in_promotion_zone(mover)) return std::nullopt;
  std::vector<Score> scores;
  if (candidates_.contains(1)) {
    for (const auto& [rank, candidate] : candidates_) scores.push_back(candidate.settled());
  }
  if (best_move_ == "win") scores = {Score{.centipawns = winning_score}};
  if (is_move && !scores.empty()) {
    const auto best = std::ranges::find(scores, best_move_, [](const Score& one) { return first_usi_word(one.moves); });
    if (best == scores.end()) {
      scores.front().moves = best_move_;
    } else {
      std::rotate(scores.begin(), best, best + 1);
    }
  }

  Assessment result{{}, nodes_, depth_};
  for (const Score& score : scores) {
    if (std::ssize(result.continuations) >= std::max(candidates, 1)) break;
    Continuation next = continuation_of(score, position);
    // Ranks that were last reported at different depths can name the same move.
    const auto hides_next = [&next](const Continuation& known) {
      return next.line.empty() || known.line.empty() || known.line.front() == next.line.front();
    };
    if (std::ranges::none_of(result.continuations, hides_next)) result.continuations.push_back(std::move(next));
  }
  return result;
}

}  // namespace kifu::engine
