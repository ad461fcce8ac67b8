#include "analysis/book/book_tree.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "base/failure.hpp"

namespace kifu {
namespace {

void sort_by_games(std::vector<BookRow>& rows) {
  const auto order_of = [&rows](const BookRow& row) {
    std::array<std::int64_t, 2> sums{};
    for (const BookRow& other : rows) {
      if (other.move == row.move) sums = {sums[0] - other.tally.games, sums[1] - other.tally.times};
    }
    return std::tuple{sums, row.move, row.side};
  };
  if (rows.size() < 2) return;
  std::vector<std::pair<decltype(order_of(rows.front())), BookRow>> ordered;
  ordered.reserve(rows.size());
  for (const BookRow& row : rows) ordered.emplace_back(order_of(row), row);
  std::ranges::sort(ordered, [](const auto& one, const auto& other) { return one.first < other.first; });
  std::ranges::transform(ordered, rows.begin(), [](const auto& each) { return each.second; });
}

BookRow row_of(const BookEntry& entry, const BookBoard& board) {
  const auto [move, is_swapped] = board.from_standard(entry.move);
  BookRow row{&entry, move, entry.tally, entry.side};
  if (is_swapped) row.tally.swap_colors();
  if (is_swapped && entry.side) row.side = opponent(*entry.side);
  return row;
}

}  // namespace

std::optional<double> BookRow::mean_evaluation(GameKind game) const {
  if (entry->evaluated == 0) return std::nullopt;
  const double mean = static_cast<double>(entry->evaluation_sum) / static_cast<double>(entry->evaluated);
  // Adding 0 turns -0 into 0.
  return (game == GameKind::shogi ? std::round(mean) : std::round(mean / 10) / 10) + 0.0;
}

std::vector<BookRow> rows_at(const Book::Entries& entries, const BookBoard& board) {
  std::vector<BookRow> rows;
  for (const BookEntry& entry : entries) rows.push_back(row_of(entry, board));
  sort_by_games(rows);
  return rows;
}

/// Breadth first, so each position goes below a shortest way to it, and of those below the most played.
BookTree::BookTree(const Book& book, int depth, std::optional<Color> side) : book_{book}, side_{side} {
  std::vector level{start_key()};
  arrivals_[level.front()] = {};
  const auto order_of = [](const Arrival& arrival) {
    return std::tuple{arrival.games, arrival.by->tally.games, arrival.by->position, arrival.by->move, arrival.by->side};
  };
  for (int moves = 1; moves < depth && !level.empty(); ++moves) {
    for (const std::uint64_t key : std::exchange(level, {})) {
      const std::uint64_t games = arrivals_[key].games;
      for (const BookEntry& entry : book.entries_at(key)) {
        if (!takes(entry) ||
            std::ranges::none_of(book.entries_at(entry.next), [this](const BookEntry& each) { return takes(each); }))
          continue;
        const Arrival arrival{&entry, moves, games + entry.tally.games};
        const auto [known, is_new] = arrivals_.try_emplace(entry.next, arrival);
        if (is_new) level.push_back(entry.next);
        if (known->second.depth == moves && order_of(arrival) > order_of(known->second)) known->second = arrival;
      }
    }
  }
}

/// Go stones do not say whose turn it is, so it is that of the side which has moved in more games.
std::uint64_t BookTree::start_key() const {
  const std::unique_ptr<BookBoard> board = BookBoard::create(book_.start());
  return std::max(board->key(Color::black), board->key(Color::white), [this](std::uint64_t one, std::uint64_t other) {
    std::int64_t lead = 0;
    for (const BookEntry& entry : book_.entries_at(one)) lead += entry.tally.games;
    for (const BookEntry& entry : book_.entries_at(other)) lead -= entry.tally.games;
    return lead < 0;
  });
}

std::vector<BookRow> BookTree::rows_of(std::uint64_t key, const BookBoard& board) const {
  std::vector<BookRow> rows = rows_at(book_.entries_at(key), board);
  std::erase_if(rows, [this](const BookRow& row) { return !takes(*row.entry); });
  if (side_) sort_by_games(rows);
  return rows;
}

bool BookTree::leads_on(const BookRow& row) const {
  const auto arrival = arrivals_.find(row.entry->next);
  return arrival != arrivals_.end() && arrival->second.by == row.entry;
}

void BookTree::for_each_position(const Visit& visit) const {
  visit_from(start_key(), *BookBoard::create(book_.start()), visit);
}

// NOLINTBEGIN(misc-no-recursion): no deeper than the book
void BookTree::visit_from(std::uint64_t key, BookBoard& board, const Visit& visit) const {
  const std::vector<BookRow> rows = rows_of(key, board);
  visit(board, rows);
  for (const BookRow& row : rows) {
    if (!leads_on(row)) continue;
    board.play(row.move);
    visit_from(row.entry->next, board, visit);
    board.take_back();
  }
}

class BookTree::NodeMaker {
 public:
  NodeMaker(const BookTree& tree, std::size_t most) : tree_{tree}, most_{most} {}

  std::vector<Node> make() && {
    nodes_.emplace_back();
    add_moves(root_node, tree_.start_key());
    for (Node& node : nodes_) {
      const auto found = node.is_tenuki() ? showing_.end() : showing_.find(node.rows.front().entry->next);
      if (found != showing_.end() && &nodes_[found->second] != &node) node.same_as = found->second;
    }
    return std::move(nodes_);
  }

 private:
  /// The rows of one move, or of all the moves below a tenuki.
  struct Branch {
    std::span<const BookRow> rows;
    bool is_tenuki = false;
  };

  static std::uint64_t sum_of(std::span<const BookRow> rows, std::uint32_t Tally::* count) {
    std::uint64_t sum = 0;
    for (const BookRow& row : rows) sum += row.tally.*count;
    return sum;
  }

  void add_moves(NodeId parent, std::uint64_t key) {
    showing_.emplace(key, parent);
    std::vector<BookRow> rows = tree_.rows_of(key, *board_);
    std::erase_if(rows, [this](const BookRow& row) { return !board_->can_record(row.move); });
    if (rows.empty()) return;
    const Color mover = parent == root_node ? rows.front().move.color() : opponent(nodes_[parent].move.color());
    const auto late =
        std::ranges::stable_partition(rows, [mover](const BookRow& row) { return row.move.color() == mover; });
    add_branches(parent, {rows.begin(), late.begin()}, late);
  }

  void add_branches(NodeId parent, std::span<const BookRow> rows, std::span<const BookRow> after_tenuki) {
    std::vector<Branch> branches;
    while (!rows.empty()) {
      const std::size_t count = rows.size() > 1 && rows[0].move == rows[1].move ? 2 : 1;
      branches.push_back({rows.first(count)});
      rows = rows.subspan(count);
    }
    if (!after_tenuki.empty()) {
      const std::uint64_t games = sum_of(after_tenuki, &Tally::games);
      const auto is_rarer = [games](const Branch& branch) { return sum_of(branch.rows, &Tally::games) < games; };
      branches.insert(std::ranges::find_if(branches, is_rarer), {after_tenuki, true});
    }
    for (const Branch& branch : branches) add_branch(parent, branch, branches.size() > 1);
  }

  void add_branch(NodeId parent, const Branch& branch, bool has_siblings) {
    if (nodes_.size() > most_)
      throw UsageError{
          {"the tree has more than {} moves; raise --min-games, lower --depth, or write jsonl",
           "木が{}手を超えています。--min-games を上げるか、--depth を下げるか、jsonl で書き出してください"},
          most_};
    const auto node = static_cast<NodeId>(nodes_.size());
    const BookMove move = branch.rows.front().move;
    if (branch.is_tenuki) {
      const BookMove pass{go::Move{go::Action::pass, opponent(move.color()), {}}};
      nodes_.push_back({parent, pass, {}, sum_of(branch.rows, &Tally::times), "", no_node, has_siblings});
      return add_branches(node, branch.rows, {});
    }
    nodes_.push_back(
        {parent, move, {branch.rows.begin(), branch.rows.end()}, 0, board_->label_of(move), no_node, has_siblings});
    if (std::ranges::none_of(branch.rows, [this](const BookRow& row) { return tree_.leads_on(row); })) return;
    board_->play(move);
    add_moves(node, branch.rows.front().entry->next);
    board_->take_back();
  }

  const BookTree& tree_;
  std::size_t most_;
  std::unique_ptr<BookBoard> board_ = BookBoard::create(tree_.book_.start());
  std::vector<Node> nodes_;
  /// The node below which the moves of each position are.
  std::unordered_map<std::uint64_t, NodeId> showing_;
};

// NOLINTEND(misc-no-recursion)

std::vector<BookTree::Node> BookTree::nodes(std::size_t most) const { return NodeMaker{*this, most}.make(); }

}  // namespace kifu
