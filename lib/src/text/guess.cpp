#include "text/guess.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "text/character_cost.hpp"

namespace kifu {
namespace {

// All costs are in bits, so a lead of n makes one reading 2^n times as likely as another.
constexpr int too_close = 4;
constexpr int declaration_bonus = 18;
constexpr int valid_utf8_bonus = 12;
constexpr int ascii_cost = 4;

struct Candidate {
  Encoding encoding;
  int cost;
};

/// The start of `bytes` that holds about `count` bytes above ASCII. It ends where no character can be open.
std::string_view sample_of(std::string_view bytes, std::size_t count) {
  std::size_t at = 0;
  for (std::size_t seen = 0; seen < count && at < bytes.size(); ++seen) at += ascii_prefix(bytes.substr(at)) + 1;
  const std::size_t last = std::min(bytes.size(), at + 4096);
  while (at < last && byte_of(bytes[at]) >= '0') ++at;
  return bytes.substr(0, at);
}

struct Score {
  int cost = 0;
  int bytes = 0;
  bool decodes = true;
};

Score score(std::string_view bytes, Charset& charset) {
  Score total;
  for (std::size_t at = ascii_prefix(bytes); at < bytes.size(); at += ascii_prefix(bytes.substr(at))) {
    const Character character = charset.first(bytes.substr(at));
    total.cost += character_cost(charset.encoding(), character, bytes, at);
    total.bytes += character.length;
    total.decodes = total.decodes && character.valid;
    at += character.length;
    // Another reading may take this byte as the second half of a character, so it must not be free here.
    if (at < bytes.size() && is_ascii(bytes[at]) && !is_ascii(bytes[at - 1])) total.cost += ascii_cost;
  }
  return total;
}

/// A few GBK or EUC characters can pass for two-byte UTF-8 by chance; a three-byte character or a long text cannot.
bool is_utf8_beyond_doubt(std::string_view valid_utf8) {
  constexpr int enough_bytes = 11;
  int count = 0;
  for (std::size_t at = ascii_prefix(valid_utf8); at < valid_utf8.size(); at += ascii_prefix(valid_utf8.substr(at))) {
    if (byte_of(valid_utf8[at++]) >= 0xE0 || ++count > enough_bytes) return true;
  }
  return count == 0;
}

/// Servers cut names inside a character. No legacy text has so many whole CJK characters of UTF-8 by chance.
bool is_damaged_utf8(std::string_view bytes) {
  int whole = 0;
  int broken = 0;
  for (std::size_t at = ascii_prefix(bytes); at < bytes.size() && broken < 16; at += ascii_prefix(bytes.substr(at))) {
    const Character character = first_utf8(bytes.substr(at));
    if (!character.valid) ++broken;
    if (character.code >= 0x3040 && character.code < 0xD7A4) ++whole;
    at += character.length;
  }
  return broken < 16 && whole >= 3 + broken;
}

/// Spares most Shift_JIS shogi records the trial of every other encoding.
bool is_plain_japanese(std::string_view bytes, Charset& cp932) {
  const Score result = score(sample_of(bytes.substr(ascii_prefix(bytes)), 24), cp932);
  return result.decodes && result.bytes >= 24 && result.cost < result.bytes * 6;
}

bool same_text(std::string_view bytes, Charset& one, Charset& other) {
  std::string first;
  std::string second;
  one.decode(bytes, first);
  other.decode(bytes, second);
  return first == second;
}

}  // namespace

EncodingGuess guess_encoding(std::string_view bytes, const EncodingHints& hints, Charsets& charsets) {
  const std::string_view rest = bytes.substr(ascii_prefix(bytes));
  const bool is_utf8 = rest.empty() || (first_utf8(rest).valid && is_valid_utf8(rest));
  if (is_utf8 && (hints.declared == Encoding::utf8 || is_utf8_beyond_doubt(bytes))) return {Encoding::utf8, {}, true};
  if (!is_utf8 && hints.japanese && is_plain_japanese(bytes, charsets[Encoding::cp932])) return {Encoding::cp932};

  if (!is_utf8 && hints.declared.value_or(Encoding::utf8) == Encoding::utf8 && is_damaged_utf8(bytes))
    return {Encoding::utf8};

  const int abroad = hints.japanese ? 12 : 0;
  std::array<Candidate, 7> candidates{{
      {Encoding::utf8, is_utf8 ? -valid_utf8_bonus : 0},
      {Encoding::cp932, hints.japanese ? 0 : 1},
      {Encoding::gb18030, abroad},
      {Encoding::cp949, abroad + 1},
      {Encoding::latin1, abroad / 2 + 1},
      {Encoding::big5, abroad + 3},
      {Encoding::euc_jp, 5},
  }};
  const std::string_view sample = sample_of(bytes, 2048);
  for (Candidate& candidate : candidates) {
    const Score result = score(sample, charsets[candidate.encoding]);
    candidate.cost += result.cost;
    if (candidate.encoding != hints.declared) continue;
    // Editors write UTF-8 or Latin-1, their default, over whatever they loaded, so those labels say less.
    const bool is_default = candidate.encoding == Encoding::utf8 || candidate.encoding == Encoding::latin1;
    candidate.cost -= is_default || !result.decodes ? declaration_bonus / 3 : declaration_bonus;
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::cost);

  const Candidate best = candidates[0];
  EncodingGuess guess{best.encoding, {}, is_utf8 && best.encoding == Encoding::utf8};
  if (best.encoding == hints.declared) return guess;
  for (std::size_t rank = 1; rank < candidates.size() && candidates[rank].cost - best.cost < too_close; ++rank) {
    if (same_text(sample, charsets[best.encoding], charsets[candidates[rank].encoding])) continue;
    guess.rival = candidates[rank].encoding;
    break;
  }
  return guess;
}

}  // namespace kifu
