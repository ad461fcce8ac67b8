#include "formats/kif/notation.hpp"

#include <limits>

namespace kifu::kif {
namespace {

using shogi::Flank;
using shogi::Kind;
using shogi::Motion;
using shogi::Promotion;

/// The next character if it takes three bytes, as every character of the notation does; otherwise 0.
char32_t peek_wide(const Scanner& scanner) {
  const std::string_view text = scanner.rest();
  if (text.size() < 3 || (byte_of(text[0]) & 0xF0U) != 0xE0) return 0;
  return (byte_of(text[0]) & 0x0FU) << 12U | (byte_of(text[1]) & 0x3FU) << 6U | (byte_of(text[2]) & 0x3FU);
}

/// Consumes the wide character at the cursor, and passes on what it means.
template <typename Value>
Value taken(Scanner& scanner, Value value) {
  scanner.take(3);
  return value;
}

int kanji_digit(char32_t code) {
  switch (code) {
    case U'一': return 1;
    case U'二': return 2;
    case U'三': return 3;
    case U'四': return 4;
    case U'五': return 5;
    case U'六': return 6;
    case U'七': return 7;
    case U'八': return 8;
    case U'九': return 9;
    default: return 0;
  }
}

/// 1 to 9 in either width; 0 for anything else.
int take_arabic_digit(Scanner& scanner) {
  const char32_t code = peek_wide(scanner);
  if (code >= U'１' && code <= U'９') return taken(scanner, static_cast<int>(code - U'０'));
  return scanner.peek() >= '1' && scanner.peek() <= '9' ? scanner.take(1)[0] - '0' : 0;
}

shogi::Square take_square(Scanner& scanner, bool& is_odd) {
  Scanner ahead = scanner;
  is_odd = is_digit(ahead.peek());
  const int file = take_arabic_digit(ahead);
  int rank = kanji_digit(peek_wide(ahead));
  is_odd = is_odd || rank == 0;
  rank = rank == 0 ? take_arabic_digit(ahead) : taken(ahead, rank);
  const shogi::Square square = shogi::Square::at(file, rank);
  if (square) scanner = ahead;
  return square;
}

Kind simple_kind(char32_t code) {
  switch (code) {
    case U'歩': return Kind::pawn;
    case U'香': return Kind::lance;
    case U'桂': return Kind::knight;
    case U'銀': return Kind::silver;
    case U'金': return Kind::gold;
    case U'角': return Kind::bishop;
    case U'飛': return Kind::rook;
    case U'玉':
    case U'王': return Kind::king;
    case U'と': return Kind::tokin;
    case U'杏': return Kind::promoted_lance;
    case U'圭': return Kind::promoted_knight;
    case U'全': return Kind::promoted_silver;
    case U'馬': return Kind::horse;
    case U'龍':
    case U'竜': return Kind::dragon;
    default: return Kind::none;
  }
}

Flank take_flank(Scanner& scanner) {
  switch (peek_wide(scanner)) {
    case U'左': return taken(scanner, Flank::left);
    case U'直': return taken(scanner, Flank::straight);
    case U'右': return taken(scanner, Flank::right);
    default: return Flank::unstated;
  }
}

void take_modifiers(Scanner& scanner, ParsedMove& parsed) {
  shogi::WrittenMove& move = parsed.move;
  move.flank = take_flank(scanner);
  switch (peek_wide(scanner)) {
    case U'行':
    case U'入': parsed.oddity = &msg::odd_ki2_word; [[fallthrough]];
    case U'上': move.motion = taken(scanner, Motion::forward); break;
    case U'寄': move.motion = taken(scanner, Motion::sideways); break;
    case U'下': parsed.oddity = &msg::odd_ki2_word; [[fallthrough]];
    case U'引': move.motion = taken(scanner, Motion::backward); break;
    default: break;
  }
  if (move.flank == Flank::unstated) move.flank = take_flank(scanner);
  if (scanner.eat("成")) {
    move.promotion = Promotion::promotes;
  } else if (scanner.eat("不成")) {
    move.promotion = Promotion::declines;
  } else if (scanner.eat("生")) {
    move.promotion = Promotion::declines;
    parsed.oddity = &msg::odd_ki2_word;
  }
  move.is_drop = scanner.eat("打");
}

/// `(77)`. A time has a colon where the origin has its second digit or its `)`.
bool take_origin(Scanner& scanner, ParsedMove& parsed) {
  shogi::WrittenMove& move = parsed.move;
  Scanner ahead = scanner;
  if (ahead.peek() != '(') ahead.skip_blanks();
  if (ahead.peek() != '(' || !is_digit(ahead.peek(1)) || !is_digit(ahead.peek(2)) || ahead.peek(3) != ')') return true;
  const bool is_zero = ahead.peek(1) == '0' && ahead.peek(2) == '0';
  move.from = shogi::Square::at(ahead.peek(1) - '0', ahead.peek(2) - '0');
  if (!is_zero && (!move.from || move.is_drop)) return false;
  if (is_zero || move.flank != Flank::unstated || move.motion != Motion::unstated ||
      move.promotion == Promotion::declines) {
    parsed.oddity = &msg::odd_modifier;
  }
  move.is_drop = is_zero;
  ahead.take(4);
  scanner = ahead;
  return true;
}

/// `m:s` or `h:m:s`, in seconds.
std::optional<double> take_clock(Scanner& scanner) {
  double seconds = 0;
  for (int field = 1; field <= 3; ++field) {
    while (scanner.eat(' ')) {
    }
    const std::string_view start = scanner.rest();
    const std::optional<int> number = scanner.number();
    if (!number) return std::nullopt;
    if (scanner.eat('.') && is_digit(scanner.peek())) return seconds + (scanner = Scanner{start}).decimal().value_or(0);
    seconds += *number;
    if (!scanner.eat(':')) return field > 1 ? std::optional{seconds} : std::nullopt;
    seconds *= 60;
  }
  return std::nullopt;
}

std::int32_t clamped(double value) {
  return static_cast<std::int32_t>(std::min(value + 0.5, double{std::numeric_limits<std::int32_t>::max()}));
}

}  // namespace

std::optional<Color> take_side_mark(Scanner& scanner) {
  switch (peek_wide(scanner)) {
    case U'▲':
    case U'▼':
    case U'☗': return taken(scanner, Color::black);
    case U'△':
    case U'▽':
    case U'☖': return taken(scanner, Color::white);
    default: return std::nullopt;
  }
}

Kind take_kind(Scanner& scanner) {
  Scanner ahead = scanner;
  const bool is_turned = ahead.eat("成");
  const Kind kind = simple_kind(peek_wide(ahead));
  if (kind == Kind::none || (is_turned && !can_promote(kind))) return Kind::none;
  scanner = ahead;
  return taken(scanner, is_turned ? promoted(kind) : kind);
}

int take_count(Scanner& scanner) {
  if (const std::optional<int> number = scanner.number()) return *number;
  const auto take_digit = [&] {
    const int digit = kanji_digit(peek_wide(scanner));
    return digit == 0 ? 0 : taken(scanner, digit);
  };
  const int first = take_digit();
  return scanner.eat("十") ? std::max(first, 1) * 10 + take_digit() : first;
}

bool starts_like_move(std::string_view text) {
  Scanner scanner{text};
  bool is_odd = false;
  return scanner.eat_any({"同", "パス"}) || take_square(scanner, is_odd);
}

std::string_view without_move_number(std::string_view line) {
  Scanner scanner{line};
  return scanner.number() && is_space(scanner.peek()) ? trim_start(scanner.rest()) : line;
}

bool take_move(Scanner& scanner, ParsedMove& parsed) {
  shogi::WrittenMove& move = parsed.move;
  move.side = take_side_mark(scanner);
  if (move.side) scanner.skip_blanks();
  if (scanner.eat("パス")) {
    move = shogi::WrittenMove::pass(move.side);
    return true;
  }
  bool is_odd = false;
  move.to = take_square(scanner, is_odd);
  if (move.to && is_odd) parsed.oddity = &msg::odd_square;
  if (scanner.eat("同")) {
    if (move.to) parsed.oddity = &msg::odd_ki2_word;
    scanner.skip_blanks();
  } else if (!move.to) {
    return false;
  }
  move.kind = take_kind(scanner);
  if (move.kind == Kind::none) return false;
  if (scanner.peek() != '(') take_modifiers(scanner, parsed);
  return take_origin(scanner, parsed);
}

std::optional<ParsedTime> take_time(Scanner& scanner) {
  Scanner ahead = scanner;
  const std::optional<double> spent = ahead.eat('(') ? take_clock(ahead) : std::nullopt;
  if (!spent) return std::nullopt;
  ParsedTime time{clamped(*spent * 1000)};
  ahead.skip_blanks();
  if (ahead.eat('/')) {
    ahead.skip_blanks();
    if (ahead.peek() != ')') {
      const std::optional<double> total = take_clock(ahead);
      if (!total) return std::nullopt;
      time.total_seconds = clamped(*total);
      ahead.skip_blanks();
    }
  }
  if (!ahead.eat(')')) return std::nullopt;
  scanner = ahead;
  return time;
}

}  // namespace kifu::kif
