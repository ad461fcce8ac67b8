#include "analysis/book/book.hpp"

#include <algorithm>
#include <memory_resource>
#include <span>
#include <unordered_map>
#include <vector>

#include "analysis/book/repeat_filter.hpp"
#include "base/hash.hpp"

namespace kifu {
namespace {

/// One move of a stored line.
struct Occurrence {
  std::uint64_t position;
  std::uint64_t next;
  /// Of the entry that it belongs to.
  std::uint64_t key;
  std::size_t line_start;
  std::uint32_t moves_before;
  std::uint16_t step;
  TurnedMove standard;
  std::optional<Color> side;
  PackedEvaluation evaluation;
};

/// Calls `visit(const LineStore::Game&, std::vector<Occurrence>&)` for each game.
void for_each_game(const LineStore& store, BookBoard& board, const auto& visit) {
  auto line = store.lines.begin();
  auto move = store.moves.begin();
  auto evaluation = store.evaluations.begin();
  std::size_t line_start = 0;
  std::vector<Occurrence> occurrences;
  for (const LineStore::Game& game : store.games) {
    occurrences.clear();
    for (int count = 0; count < game.line_count; ++count, line_start += line++->length) {
      board.go_to_start();
      std::uint64_t position = board.key(move->color());
      for (std::uint16_t step = 0; step < line->length; ++step, ++move) {
        TurnedMove standard = board.to_standard(*move);
        standard.is_swapped = standard.is_swapped != line->is_swapped;
        const std::optional<Color> side = game.side && standard.is_swapped ? opponent(*game.side) : game.side;
        const std::uint64_t key = mixed(position + mixed(standard.move.code() * 2 + (side == Color::white ? 1 : 0)));
        board.play(*move);
        const std::uint64_t next = board.key(opponent(move->color()));
        occurrences.push_back({position, next, key, line_start, line->moves_before + step, step, standard, side,
                               game.has_evaluations ? *evaluation++ : no_evaluation});
        position = next;
      }
    }
    visit(game, occurrences);
  }
}

/// A line that comes back to a position has already counted there.
bool is_return(const std::vector<Occurrence>& occurrences, std::size_t index) {
  const Occurrence& last = occurrences[index];
  return std::ranges::count(std::span{occurrences}.subspan(index - last.step, last.step), last.position,
                            &Occurrence::position) > 0;
}

class Counter {
 public:
  void add(const Occurrence& occurrence, const GameFacts& game, std::uint32_t game_number) {
    const auto [found, is_new] = places_.try_emplace(occurrence.key, nullptr);
    if (is_new) {
      found->second = &entries.emplace_back(BookEntry{.position = occurrence.position,
                                                      .next = occurrence.next,
                                                      .witness = occurrence.line_start & ((1ULL << 48U) - 1),
                                                      .witness_length = occurrence.step,
                                                      .moves_before = occurrence.moves_before,
                                                      .move = occurrence.standard.move,
                                                      .side = occurrence.side});
    }
    BookEntry& entry = *found->second;
    entry.tally.add(game, occurrence.standard.is_swapped, std::exchange(entry.last_game, game_number) != game_number);
    entry.moves_before = std::min(entry.moves_before, occurrence.moves_before);
    constexpr int most_evaluated = (1 << 23) - 1;
    if (occurrence.evaluation == no_evaluation || entry.evaluated == most_evaluated) return;
    entry.evaluation_sum += occurrence.evaluation;
    ++entry.evaluated;
  }

  std::deque<BookEntry> entries;

 private:
  /// The heap would add a third to each node of the map.
  std::pmr::unsynchronized_pool_resource pool_;
  std::pmr::unordered_map<std::uint64_t, BookEntry*> places_{&pool_};
};

std::deque<BookEntry> count_entries(const LineStore& store, BookBoard& board, std::uint32_t least_games) {
  const bool wants_single_games = least_games <= 1;
  RepeatFilter filter{wants_single_games ? 0 : store.moves.size(), least_games};
  if (!wants_single_games) {
    for_each_game(store, board, [&](const LineStore::Game& /*game*/, const std::vector<Occurrence>& occurrences) {
      for (const Occurrence& occurrence : occurrences) filter.add(occurrence.key);
    });
  }
  Counter counter;
  std::uint32_t game_number = 0;
  std::vector<const Occurrence*> of_white;
  for_each_game(store, board, [&](const LineStore::Game& game, const std::vector<Occurrence>& occurrences) {
    ++game_number;
    of_white.clear();
    for (std::size_t index = 0; index < occurrences.size(); ++index) {
      const Occurrence& each = occurrences[index];
      if ((!wants_single_games && !filter.may_have_repeated(each.key)) || is_return(occurrences, index)) continue;
      // As in `Continuations`, a game in which both players have made one move counts for its own Black.
      const bool is_by_white = (each.standard.move.color() == Color::white) != each.standard.is_swapped;
      is_by_white ? of_white.push_back(&each) : counter.add(each, game.facts, game_number);
    }
    for (const Occurrence* each : of_white) counter.add(*each, game.facts, game_number);
  });
  return std::move(counter.entries);
}

}  // namespace

Book::Book(BookStart start, LineStore lines, std::uint32_t least_games) : start_{std::move(start)} {
  entries_ = count_entries(lines, *BookBoard::create(start_), least_games);
  moves_ = std::move(lines.moves);
  std::erase_if(entries_, [least_games](const BookEntry& entry) { return entry.tally.games < least_games; });
  std::ranges::sort(entries_, {}, &BookEntry::position);
}

Book::Entries Book::entries_at(std::uint64_t position) const {
  const auto first = std::ranges::lower_bound(entries_, position, {}, &BookEntry::position);
  return {first,
          std::find_if(first, entries_.end(), [position](const BookEntry& each) { return each.position != position; })};
}

void Book::go_to(const BookEntry& entry, BookBoard& board) const {
  board.go_to_start();
  const auto first = moves_.begin() + static_cast<std::ptrdiff_t>(entry.witness);
  std::for_each(first, first + static_cast<int>(entry.witness_length), [&](BookMove move) { board.play(move); });
  board.turn_to_standard();
}

}  // namespace kifu
