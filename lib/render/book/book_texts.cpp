#include "render/book/book_texts.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <tuple>

#include "analysis/review/peer_notes.hpp"
#include "render/book/book_words.hpp"
#include "render/continuation_values.hpp"
#include "render/rows.hpp"

namespace kifu {
namespace {

void hand_over_if_long(std::string& text, const TextSink& write) {
  if (text.size() < 1U << 16U) return;
  write(text);
  text.clear();
}

/// The entries of each position, in the order of their keys.
void for_each_group(const Book& book, const auto& visit) {
  for (auto next = book.entries().begin(); next != book.entries().end();) {
    const Book::Entries entries{next, std::find_if(next, book.entries().end(), [&](const BookEntry& entry) {
                                  return entry.position != next->position;
                                })};
    visit(entries);
    next = entries.end();
  }
}

/// A line is indented where it parts from another, and a dash marks its first move.
void append_outline(std::string& text, const std::vector<BookTree::Node>& nodes, const BookStart& start,
                    Language language, const TextSink& write) {
  std::vector<std::pair<std::size_t, int>> indents_and_numbers(nodes.size());
  for (NodeId id = root_node + 1; id < nodes.size(); ++id) {
    const BookTree::Node& node = nodes[id];
    const auto [above, number] = indents_and_numbers[node.parent];
    indents_and_numbers[id] = {above + (node.has_siblings ? 2 : 0), number + 1};
    fmt::format_to(std::back_inserter(text), "{:{}}{}{}. {}  {}\n", "", above, node.has_siblings ? "- " : "",
                   number + 1, label_of(node, language), fmt::join(notes_on(nodes, id, start, language), "; "));
    hand_over_if_long(text, write);
  }
}

}  // namespace

void write_outline(const Book& book, int depth, Language language, const TextSink& write) {
  // A corner has no sides of its own: its colours change as it is turned.
  const bool has_sides = book.entries().front().side && !book.start().is_corner;
  std::vector<std::vector<BookTree::Node>> trees;
  if (has_sides) {
    for (const Color side : both_colors) trees.push_back(BookTree{book, depth, side}.nodes(most_tree_moves));
  } else {
    trees.push_back(BookTree{book, depth}.nodes(most_tree_moves));
  }
  std::erase_if(trees, [](const auto& nodes) { return nodes.size() == 1; });
  std::string text;
  for (const std::vector<BookTree::Node>& nodes : trees) {
    if (&nodes != trees.data()) text += '\n';
    append_outline(text, nodes, book.start(), language, write);
  }
  write(std::move(text));
}

void write_book_rows(const Book& book, int depth, const TextSink& write) {
  const bool has_player = book.entries().front().side.has_value();
  std::vector<std::string_view> keys{"position"};
  keys.insert(keys.end(), continuation_keys.begin(), continuation_keys.end());
  keys.insert(keys.end(), {"evaluation", "side", "wins", "losses"});
  std::string text;
  const auto write_rows = [&](const BookBoard& board, std::span<const BookRow> rows) {
    const std::string position = board.position();
    RowWriter writer{text, {RowFormat::jsonl, keys}};
    for (const BookRow& row : rows) {
      const std::optional<double> mean = row.mean_evaluation(book.start().game);
      const Color side = row.side.value_or(Color::black);
      with_continuation_values(board.name_of(row.move), row.move.color(), row.tally, [&](const auto&... values) {
        has_player ? writer.add(position, values..., mean, name_of(side), row.tally.wins_of(side),
                                row.tally.wins_of(opponent(side)))
                   : writer.add(position, values..., mean);
      });
    }
    hand_over_if_long(text, write);
  };
  const BookTree tree{book, depth};
  tree.for_each_position(write_rows);
  // Games can also meet in a position by orders of moves that are each too rare for the book.
  const std::unique_ptr<BookBoard> board = BookBoard::create(book.start());
  for_each_group(book, [&](const Book::Entries& entries) {
    if (tree.holds(entries.front())) return;
    book.go_to(entries.front(), *board);
    write_rows(*board, rows_at(entries, *board));
  });
  write(std::move(text));
}

void write_engine_book(const Book& book, const TextSink& write) {
  const std::unique_ptr<BookBoard> board = BookBoard::create(book.start());
  std::vector<std::string> positions;
  for_each_group(book, [&](const Book::Entries& entries) {
    if (std::ranges::none_of(entries, &BookEntry::is_own_move)) return;
    book.go_to(entries.front(), *board);
    std::vector<BookRow> rows = rows_at(entries, *board);
    std::erase_if(rows, [&](const BookRow& row) { return !row.entry->is_own_move(); });
    const auto score_of = [](const BookRow& row) {
      return static_cast<int>(row.mean_evaluation(GameKind::shogi).value_or(0)) *
             (row.move.color() == Color::black ? 1 : -1);
    };
    std::ranges::sort(rows, std::greater{},
                      [&](const BookRow& row) { return std::tuple{row.tally.games, score_of(row), row.move}; });
    const std::uint32_t moves_before = std::ranges::min(entries, {}, &BookEntry::moves_before).moves_before;
    std::string& text = positions.emplace_back(fmt::format("sfen {} {}\n", board->position(), moves_before + 1));
    for (const BookRow& row : rows) {
      const std::string name = board->name_of(row.move);
      const BookEntry* reply = nullptr;
      for (const BookEntry& entry : book.entries_at(row.entry->next)) {
        if (entry.side == row.side &&
            (reply == nullptr || std::pair{entry.tally.games, entry.move} > std::pair{reply->tally.games, reply->move}))
          reply = &entry;
      }
      board->play(row.move);
      // By default, the engine refuses a move whose depth is under 16.
      fmt::format_to(std::back_inserter(text), "{} {} {} 32 {}\n", name,
                     reply != nullptr ? board->name_of(reply->move) : "none", score_of(row), row.tally.games);
      board->take_back();
    }
    text.shrink_to_fit();
  });
  std::ranges::sort(positions);
  std::string text = "#YANEURAOU-DB2016 1.00\n";
  for (const std::string& position : positions) hand_over_if_long(text += position, write);
  write(std::move(text));
}

void set_book_record(Record& record, const Book& book, int depth, const std::string& title, Language language) {
  const BookStart& start = book.start();
  const bool is_go = start.game == GameKind::go;
  const std::vector<BookTree::Node> nodes = BookTree{book, depth}.nodes(most_tree_moves);
  record.reset(start.game);
  add_to_node(record, root_node, {is_go ? "C" : "", {title}});
  record.go.size = start.size;
  for (const go::Move stone : start.stones)
    record.go.add_setup(root_node, {stone.point, stone.point, go::stone_of(stone.color), {}});
  if (is_go && !start.stones.empty() && nodes.size() > 1) {
    record.go.tree[root_node].step.stated_turn = nodes[1].move.color();
    add_to_node(record, root_node, {"PL", {nodes[1].move.color() == Color::black ? "B" : "W"}});
  }
  record.shogi.handicap = handicap_of(start.position);
  record.shogi.start = record.shogi.handicap != nullptr ? start_of(*record.shogi.handicap) : start.position;
  // The positions on the way to the present node.
  std::vector<shogi::Position> way{start.position};
  for (NodeId id = root_node + 1; id < nodes.size(); ++id) {
    const BookTree::Node& node = nodes[id];
    std::vector<std::string> notes = notes_on(nodes, id, start, language);
    if (is_go) {
      record.go.tree.add(node.parent, {.move = node.move.as_go()}, {});
      add_to_node(record, id, {"C", {fmt::format("{}", fmt::join(notes, "\n"))}});
      continue;
    }
    const int number = record.shogi.tree[node.parent].step.number + 1;
    way.resize(static_cast<std::size_t>(number));
    const shogi::Move move = node.move.as_shogi(way.back());
    way.push_back(way.back());
    way.back().play(move);
    record.shogi.tree.add(node.parent, {.move = as_written(move), .number = number}, {});
    for (std::string& note : notes) add_to_node(record, id, {"", {std::move(note)}});
  }
}

}  // namespace kifu
