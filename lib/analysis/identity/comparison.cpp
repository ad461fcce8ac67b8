#include "analysis/identity/comparison.hpp"

#include <algorithm>
#include <span>

#include "analysis/filters/folded_name.hpp"

namespace kifu {
namespace {

/// Games between other players can follow each other for fewer moves than this.
std::size_t longest_opening(GameKind game) { return game == GameKind::go ? 30 : 60; }

std::vector<MoveCode> turned_codes(std::vector<MoveCode> codes, go::Symmetry symmetry, const GameTrace& trace) {
  if (trace.facts.game == GameKind::go) {
    for (MoveCode& code : codes) code = move_code::turned(code, symmetry, trace.facts.size);
  }
  return codes;
}

bool starts_alike(const GameTrace& original, const GameTrace& copy, go::Symmetry symmetry) {
  if (original.facts.start != copy.facts.start || original.facts.size != symmetry(copy.facts.size)) return false;
  std::vector<MoveCode> setup = turned_codes(copy.setup, symmetry, copy);
  std::ranges::sort(setup);
  return setup == original.setup;
}

int symmetry_count(GameKind game) { return game == GameKind::go ? go::Symmetry::count : 1; }

/// Two lines of moves, the second of which is turned only as far as it is looked at.
struct Pairing {
  const GameTrace& first;
  const GameTrace& second;
  go::Symmetry symmetry;

  bool agree(std::size_t in_first, std::size_t in_second) const {
    const GameKind game = first.facts.game;
    const MoveCode code = second.moves[in_second];
    return move_code::agree(game, first.moves[in_first],
                            game == GameKind::go ? move_code::turned(code, symmetry, second.facts.size) : code);
  }

  std::size_t run_from(std::size_t in_first, std::size_t in_second) const {
    const std::size_t most = std::min(first.moves.size() - in_first, second.moves.size() - in_second);
    std::size_t length = 0;
    while (length < most && agree(in_first + length, in_second + length)) ++length;
    return length;
  }
};

struct Alignment {
  int edits;
  /// How many moves agree after the last edit.
  std::size_t closing_run;
};

/// Ukkonen's edit distance: for each number of edits, how far each diagonal reaches. It ends with either line.
std::optional<Alignment> align(const Pairing& lines, int most) {
  const auto first_size = std::ssize(lines.first.moves);
  const auto second_size = std::ssize(lines.second.moves);
  constexpr std::ptrdiff_t unreached = -2;
  // By diagonal, which is the place in the first line less that in the second: the place in the second.
  std::vector<std::ptrdiff_t> reach(2 * static_cast<std::size_t>(most) + 3, unreached);
  const auto on = [&](int diagonal) -> std::ptrdiff_t& { return *(reach.begin() + diagonal + most + 1); };
  on(0) = -1;
  for (int edits = 0; edits <= most; ++edits) {
    std::optional<Alignment> found;
    std::ptrdiff_t left = unreached;
    for (int diagonal = -edits; diagonal <= edits; ++diagonal) {
      const std::ptrdiff_t start = std::max({on(diagonal) + 1, left, on(diagonal + 1) + 1});
      left = on(diagonal);
      if (start < 0 || start + diagonal < 0) continue;
      const std::size_t run =
          lines.run_from(static_cast<std::size_t>(start + diagonal), static_cast<std::size_t>(start));
      on(diagonal) = start + static_cast<std::ptrdiff_t>(run);
      const bool has_ended = on(diagonal) == second_size || on(diagonal) + diagonal == first_size;
      if (has_ended && (!found || run > found->closing_run)) found = {edits, run};
    }
    if (found) return found;
  }
  return std::nullopt;
}

/// Latin, other alphabets, Chinese and Japanese, or Korean.
int script_of(std::string_view name) {
  const char32_t code = first_utf8(name).code;
  if (code < 0x250) return 0;
  if (code < 0x2E80) return 1;
  return code >= 0xAC00 && code <= 0xD7A3 ? 3 : 2;
}

bool names_differ(const std::string& one_name, const std::string& other_name) {
  if (one_name == other_name) return false;
  const std::string one = folded_name(one_name);
  const std::string other = folded_name(other_name);
  return !contains(one, other) && !contains(other, one) && script_of(one) == script_of(other);
}

bool headers_tell_apart(const GameTrace& one, const GameTrace& other) {
  const std::optional<Date>& date = one.facts.date;
  const std::optional<Date>& other_date = other.facts.date;
  const auto differs = [](int part, int other_part) { return part != 0 && other_part != 0 && part != other_part; };
  if (date && other_date &&
      (date->year != other_date->year || differs(date->month, other_date->month) ||
       differs(date->day, other_date->day)))
    return true;
  return names_differ(one.players[0], other.players[0]) || names_differ(one.players[1], other.players[1]);
}

/// Lines from a book of openings begin alike, and stop anywhere.
bool is_opening_study(const GameTrace& trace) {
  return !trace.facts.has_own_start && trace.moves.size() < longest_opening(trace.facts.game) &&
         trace.facts.winner == Winner::unknown && trace.players[0].empty() && trace.players[1].empty();
}

/// A game that leaves another and then ends is a game of its own, unless both end there or little else is left.
bool ends_like_a_copy(const Alignment& alignment, const GameTrace& longer, const GameTrace& shorter) {
  constexpr std::size_t clear_return = 3;
  if (alignment.edits == 0 || alignment.closing_run >= clear_return) return true;
  const std::size_t length = shorter.moves.size();
  const std::size_t opening = longest_opening(longer.facts.game);
  if (longer.facts.game == GameKind::go && length >= 2 * opening) return true;
  return alignment.edits <= 2 && (length == longer.moves.size() || length >= opening + 10);
}

bool is_reordered(std::span<const MoveCode> original, std::span<const MoveCode> copy, GameKind game) {
  if (copy.size() > original.size()) return false;
  std::vector<MoveCode> lost;
  std::vector<MoveCode> found;
  for (std::size_t at = 0; at < copy.size(); ++at) {
    if (move_code::agree(game, original[at], copy[at])) continue;
    // What is left of a move in another place: its point in Go, its destination in shogi.
    const MoveCode bits = game == GameKind::go ? 0xFFF : move_code::destination_bits;
    lost.push_back(original[at] & bits);
    found.push_back(copy[at] & bits);
  }
  if (lost == found && game == GameKind::shogi) return false;
  std::ranges::sort(lost);
  std::ranges::sort(found);
  return lost.size() > 1 && lost == found;
}

}  // namespace

int most_edits(GameKind game, std::size_t moves) {
  if (moves < 12) return 0;
  if (moves < 24) return 2;
  return 4 + static_cast<int>(std::min<std::size_t>(moves, 400) / (game == GameKind::go ? 25 : 60));
}

std::optional<int> distance_as_copies(const GameTrace& one, const GameTrace& other) {
  const bool is_longer = one.moves.size() >= other.moves.size();
  const GameTrace& longer = is_longer ? one : other;
  const GameTrace& shorter = is_longer ? other : one;
  const GameKind game = one.facts.game;
  const std::size_t length = shorter.moves.size();
  int most = most_edits(game, length);
  if (game != other.facts.game || !may_be_cut_from(length, longer.moves.size())) return std::nullopt;
  if (!one.facts.has_own_start && (length == 0 || (most == 0 && length != longer.moves.size()))) return std::nullopt;
  if (is_opening_study(longer) && length != longer.moves.size()) return std::nullopt;
  std::optional<int> distance;
  for (int turn = 0; turn < symmetry_count(game) && most >= 0; ++turn) {
    const go::Symmetry symmetry{turn};
    const std::optional<Alignment> found =
        starts_alike(longer, shorter, symmetry) ? align({longer, shorter, symmetry}, most) : std::nullopt;
    if (!found || !ends_like_a_copy(*found, longer, shorter)) continue;
    distance = found->edits;
    most = found->edits - 1;
  }
  const bool may_be_opening = !one.facts.has_own_start && length < longest_opening(game);
  return distance && may_be_opening && headers_tell_apart(one, other) ? std::nullopt : distance;
}

Comparison compare(const GameTrace& original, const GameTrace& copy) {
  const GameKind game = original.facts.game;
  const int most = most_edits(game, std::min(original.moves.size(), copy.moves.size()));
  Comparison best;
  std::tuple best_score{false, false, -most - 2, std::size_t{0}};
  for (int turn = 0; turn < symmetry_count(game); ++turn) {
    const Pairing lines{original, copy, go::Symmetry{turn}};
    const bool has_same_start = starts_alike(original, copy, lines.symmetry);
    const std::optional<Alignment> found = align(lines, most);
    const std::size_t shared = lines.run_from(0, 0);
    const std::tuple score{has_same_start, original.facts.size == lines.symmetry(copy.facts.size),
                           found ? -found->edits : -most - 1, shared};
    if (score <= best_score) continue;
    best_score = score;
    best = {lines.symmetry, has_same_start, shared};
  }
  if (best.shared == copy.moves.size()) {
    best.relation = best.shared == original.moves.size() ? Relation::same : Relation::shorter;
  } else if (is_reordered(original.moves, turned_codes(copy.moves, best.symmetry, copy), game)) {
    best.relation = Relation::reordered;
  }
  return best;
}

}  // namespace kifu
