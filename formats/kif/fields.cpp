#include "formats/kif/fields.hpp"

#include "base/strings.hpp"
#include "board/shogi/resolve.hpp"
#include "formats/kif/spelling.hpp"

namespace kifu::kif {

std::string spell(const MoveToSpell& move) {
  const shogi::WrittenMove shortest = shogi::shortest_spelling(move.before, move.move);
  shogi::Entry entry{move.move, move.before.to_move()};
  entry.is_recapture = move.is_recapture;
  entry.declines = shortest.promotion == shogi::Promotion::declines;
  entry.flank = shortest.flank;
  entry.motion = shortest.motion;
  entry.says_drop = shortest.is_drop;
  return move.has_origins ? spell_kif_move(entry) : spell_ki2_move(entry);
}

Span number_of(std::string_view text, Span move) {
  std::string_view before = text.substr(0, move.begin);
  while (before.ends_with(' ') || before.ends_with('\t') || before.ends_with('.') || before.ends_with(wide_space)) {
    before.remove_suffix(before.ends_with(wide_space) ? wide_space.size() : 1);
  }
  const auto end = static_cast<std::uint32_t>(before.size());
  std::uint32_t begin = end;
  while (begin > 0 && is_digit(text[begin - 1])) --begin;
  if (begin == end) return {};
  while (begin > 0 && text[begin - 1] == ' ') --begin;
  return {begin, end};
}

Span total_of(std::string_view text, Span move) {
  const std::string_view rest = text.substr(move.end, 64);
  const std::size_t slash = rest.find_first_of("/\r\n");
  const std::size_t close = rest.find_first_of(")\r\n", slash);
  if (close == npos || rest[slash] != '/' || rest[close] != ')') return {};
  const std::string_view total = trim(rest.substr(slash + 1, close - slash - 1));
  const auto begin = static_cast<std::uint32_t>(offset_in(text, total));
  return {begin, begin + static_cast<std::uint32_t>(total.size())};
}

}  // namespace kifu::kif
