#include "formats/csa/start.hpp"

#include <bit>

#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "board/shogi/notation.hpp"

namespace kifu::csa {
namespace {

using shogi::Kind;
using shogi::Square;

/// `82HI`. Its square is none for `00`, and for two characters that are no square.
struct Item {
  std::string_view text;
  Square square;
  Kind kind = Kind::none;
};

Item take_item(Scanner& scanner) {
  Item item{scanner.take(4)};
  if (item.text.size() == 4) {
    item.square = Square::at(item.text[0] - '0', item.text[1] - '0');
    item.kind = shogi::kind_from_csa(item.text.substr(2));
  }
  scanner.skip_blanks();
  return item;
}

}  // namespace

bool can_name_handicap(shogi::Position start) {
  start.set_to_move(Color::black);
  return start.key() != shogi::even_start().key();
}

bool StartReader::read(std::string_view statement) {
  if (game_.tree.size() > 1) return reading_.fail(msg::second_diagram, statement);
  const char kind = statement.size() > 1 ? statement[1] : ' ';
  const std::string_view items = trim(statement.substr(std::min<std::size_t>(2, statement.size())));
  const bool is_hand = kind == '+' || kind == '-';
  if (is_hand && items.empty()) return true;
  if (kind == 'I' && has_position_) return reading_.fail(msg::second_diagram, statement);
  if (!has_position_) {
    game_.start_span = reading_.span(statement);
    if (kind != 'I') game_.start = {};
  }
  has_position_ = true;
  if (kind == 'I') return read_removals(items);
  if (kind >= '1' && kind <= '9') return read_row(statement);
  if (is_hand) return read_placements(kind == '+' ? Color::black : Color::white, items);
  return reading_.fail(msg::unreadable_line, statement, excerpt(statement));
}

bool StartReader::read_removals(std::string_view items) {
  shogi::PieceCounts box;
  for (Scanner scanner{items}; !scanner.done();) {
    const Item item = take_item(scanner);
    if (!item.square || item.kind == Kind::none)
      return reading_.fail(msg::unreadable_part, items, term::handicap, excerpt(items));
    if (game_.start.at(item.square).kind() != item.kind) {
      return reading_.fail(msg::not_there_to_remove, item.text, item.text.substr(2), item.text.substr(0, 2));
    }
    game_.start.put(item.square, {});
    box.add(item.kind, 1);
  }
  game_.start.set_box(box);
  return true;
}

bool StartReader::read_row(std::string_view statement) {
  const int rank = statement[1] - '0';
  if ((rows_seen_ >> rank & 1U) != 0) return reading_.fail(msg::second_diagram, statement);
  rows_seen_ |= 1U << rank;
  Scanner scanner{statement.substr(2)};
  int file = 9;
  // Programs trim or collapse the blanks, so cells are found by their marks and not by their columns.
  for (scanner.skip_blanks(); file >= 1; scanner.skip_blanks(), --file) {
    shogi::Piece piece;
    if (!scanner.eat('*')) {
      const std::string_view cell = scanner.rest().substr(0, 3);
      const Kind kind =
          cell.starts_with('+') || cell.starts_with('-') ? shogi::kind_from_csa(cell.substr(1)) : Kind::none;
      if (kind == Kind::none) break;
      piece = {scanner.take(3)[0] == '+' ? Color::black : Color::white, kind};
    }
    game_.start.put(Square::at(file, rank), piece);
  }
  const bool is_small_board = scanner.done() && file >= 2 && file <= 6 &&
                              contains(reading_.text, 'P' + std::to_string(9 - file)) &&
                              !contains(reading_.text, "P9") && rank == 1;
  if (is_small_board) return reading_.fail(msg::other_shogi_board, statement);
  const bool ends_in_dot = scanner.eat('.');
  if (file != 0 || !scanner.done()) {
    return reading_.fail(msg::unreadable_part, statement, say(term::row_of_board, rank), excerpt(statement));
  }
  if (ends_in_dot || statement.size() != (statement.ends_with('*') ? 28 : 29))
    reading_.tolerate(msg::odd_row, statement);
  return true;
}

bool StartReader::read_placements(Color side, std::string_view items) {
  for (Scanner scanner{items}; !scanner.done();) {
    const std::string_view rest = scanner.rest();
    const Item item = take_item(scanner);
    if (item.text == "00AL") {
      takes_the_rest_ = side;
    } else if (item.text.starts_with("00") && item.kind != Kind::none && !is_promoted(item.kind)) {
      game_.start.add_to_hand(side, item.kind, 1);
    } else if (!item.square || item.kind == Kind::none) {
      return reading_.fail(msg::unreadable_part, rest, term::piece, excerpt(rest));
    } else if (!game_.start.at(item.square).empty()) {
      return reading_.fail(msg::square_filled_twice, item.text, item.text.substr(0, 2));
    } else {
      game_.start.put(item.square, {side, item.kind});
    }
  }
  return true;
}

bool StartReader::finish() {
  const int rows = std::popcount(rows_seen_);
  if (rows != 0 && rows != 9) return reading_.fail(msg::diagram_rows, game_.start_span, rows);
  if (takes_the_rest_) game_.start.add_rest_to_hand(*takes_the_rest_);
  const NodeId first = game_.tree[root_node].first_child;
  if (first == no_node && !has_position_)
    return reading_.fail(msg::cut_before, reading_.end(), term::start_or_first_move);
  if (!has_position_) reading_.findings.add(msg::no_position, game_.tree[first].span);
  if (!turn_) {
    reading_.findings.add(msg::turn_from_first_move, first == no_node ? game_.start_span : game_.tree[first].span);
    if (first != no_node) turn_ = game_.tree[first].step.move.side;
  }
  game_.start.set_to_move(turn_.value_or(Color::black));
  return true;
}

}  // namespace kifu::csa
