#include "analysis/hints/hint_message.hpp"

#include <array>

namespace kifu {
namespace {

// {0} is the move's number, {1} its line, {2} the other move, {3} what follows.
constexpr Wording<4> if_replaced{"if move {0} (line {1}) is {2}, {3}", "{0}手目（{1}行目）が{2}なら、{3}"};
constexpr Wording<4> if_inserted{"if {2} is missing before move {0} (line {1}), {3}",
                                 "{0}手目（{1}行目）の前に{2}が抜けているなら、{3}"};
constexpr Wording<4> if_swapped{"if move {0} (line {1}) changes places with that side's next move, {2}, {3}",
                                "{0}手目（{1}行目）を同じ側の次の手{2}と入れ替えると、{3}"};
constexpr Wording<4> if_exchanged{"if move {0} (line {1}) changes places with the move after it, {2}, {3}",
                                  "{0}手目（{1}行目）を次の手{2}と入れ替えると、{3}"};
constexpr Wording<4> if_removed{"if move {0} (line {1}), {2}, is there twice by mistake, {3}",
                                "{0}手目（{1}行目）の{2}が重複なら、{3}"};
constexpr Wording<1> rest_is_legal{"the remaining {} moves are legal", "残りの{}手はすべて合法です"};
constexpr Words last_is_legal{"the remaining move is legal", "残りの1手も合法です"};
constexpr Words all_is_legal{"the whole line is legal", "手順はすべて合法です"};

}  // namespace

Phrase hint_message(const Hint& hint, std::uint64_t line) {
  constexpr std::array patterns{if_replaced, if_inserted, if_swapped, if_exchanged, if_removed};
  const Phrase rest = hint.moves_after > 1 ? say(rest_is_legal, hint.moves_after)
                                           : say(hint.moves_after == 1 ? last_is_legal : all_is_legal);
  return say(patterns.at(static_cast<std::size_t>(hint.kind)), hint.move, line, hint.spelling, rest);
}

}  // namespace kifu
