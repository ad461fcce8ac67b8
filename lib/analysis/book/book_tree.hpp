#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/book/book.hpp"

namespace kifu {

/// An entry as it is shown, with the colours and the orientation of the board.
struct BookRow {
  /// From Black's side: centipawns, or in Go the chance to win in per cent.
  std::optional<double> mean_evaluation(GameKind game) const;

  const BookEntry* entry;
  BookMove move;
  Tally tally;
  std::optional<Color> side;
};

/// For the position on the board, most played first. The rows of one move stand together.
std::vector<BookRow> rows_at(const Book::Entries& entries, const BookBoard& board);

/// The moves that can be reached from the start. The lines after a position are shown only once, since a tree of every
/// order of moves would have no end.
class BookTree {
 public:
  struct Node {
    NodeId parent = no_node;
    BookMove move;
    /// One for each side of the book's player. A tenuki has none.
    std::vector<BookRow> rows;
    /// For a tenuki, how often the moves below it were played.
    std::uint64_t times = 0;
    /// The move as people read it.
    std::string label;
    /// Where the lines after its position are, if not below it.
    NodeId same_as = no_node;
    bool has_siblings = false;

    bool is_tenuki() const { return rows.empty(); }
  };

  /// With a side, only the games in which the book's player has it.
  BookTree(const Book& book, int depth, std::optional<Color> side = {});

  /// Calls `visit` with the board at each position of the tree and with its rows, depth first.
  using Visit = std::function<void(const BookBoard&, std::span<const BookRow>)>;
  void for_each_position(const Visit& visit) const;
  bool holds(const BookEntry& entry) const { return arrivals_.contains(entry.position); }

  /// Depth first, after the root. Throws `UsageError` if there are more than `most`.
  std::vector<Node> nodes(std::size_t most) const;

 private:
  class NodeMaker;

  /// The move below which the lines after a position are shown.
  struct Arrival {
    const BookEntry* by = nullptr;
    int depth = 0;
    /// The sum over the moves on the way.
    std::uint64_t games = 0;
  };

  std::uint64_t start_key() const;
  bool takes(const BookEntry& entry) const { return !side_ || entry.side == side_; }
  std::vector<BookRow> rows_of(std::uint64_t key, const BookBoard& board) const;
  bool leads_on(const BookRow& row) const;
  void visit_from(std::uint64_t key, BookBoard& board, const Visit& visit) const;

  const Book& book_;
  std::optional<Color> side_;
  std::unordered_map<std::uint64_t, Arrival> arrivals_;
};

}  // namespace kifu
