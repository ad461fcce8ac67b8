#include "analysis/contents/contents.hpp"

#include <algorithm>
#include <numeric>

#include "analysis/contents/places.hpp"
#include "analysis/identity/game_hash.hpp"
#include "base/display.hpp"
#include "base/hash.hpp"
#include "base/runs.hpp"
#include "record/go_values.hpp"
#include "record/headers/placeholder.hpp"
#include "record/headers/plain_value.hpp"
#include "record/point_mentions.hpp"

namespace kifu {
namespace {

constexpr std::uint64_t with_kind(std::uint64_t hash, Loss kind) {
  return hash << 8U | static_cast<std::uint64_t>(kind);
}
constexpr Loss kind_in(std::uint64_t item) { return static_cast<Loss>(item & 0xFFU); }

std::uint64_t place_of_key(std::uint64_t place, std::string_view key) { return mixed(place) + hash_of(key); }

bool is_in_order_among(const std::vector<std::uint64_t>& wanted, const std::vector<std::uint64_t>& all) {
  auto next = wanted.begin();
  for (const std::uint64_t member : all) next += next != wanted.end() && *next == member ? 1 : 0;
  return next == wanted.end();
}

/// A year or a month has one spelling here, so that a whole day can hold it.
std::uint64_t hash_of_value(std::string_view key, const std::string& value) {
  const std::optional<Date> date = role_of(key) == Role::date ? parse_date(value).date : std::nullopt;
  return hash_of(date && date->day == 0 && is_plain_date(value, *date) ? to_string(*date) : printable(value));
}

/// What a header says in passing: a moment gives its time, day, month and year, and a result its winner.
std::vector<std::string> parts_of_header(std::string_view key, const std::string& value) {
  if (role_of(key) == Role::result) return {value.substr(0, value.find('+') + 1)};
  const std::optional<Date> date =
      role_of(key) == Role::date || key == "終了日時" ? parse_date(value).date : std::nullopt;
  if (!date) return {};
  return {to_string(Date{date->year}), to_string(Date{date->year, date->month}), value.substr(0, value.find(' ')),
          value.substr(value.find(' ') + 1)};
}

}  // namespace

Contents::Contents(const Replay& game, std::span<const Finding> findings, TranscriptOptions options)
    : game_{game_hash(game)} {
  const Record& record = game.record();
  if (record.game == GameKind::go) options.symmetry = hashed_symmetry(record.go);
  const Transcript transcript{game, findings, options};
  Places places = Places::of(transcript);
  for (std::size_t index = 0; index < transcript.nodes.size(); ++index) {
    const std::uint64_t place = places.of_nodes[index];
    // The game hash stands for the moves of the main line.
    if (!transcript.nodes[index].is_main) add(Loss::variation_move, place);
    for (const Holding& holding : transcript.nodes[index].holdings) {
      if (holding.form == Holding::Form::text) {
        add_text(holding, place);
        continue;
      }
      std::uint64_t slot = place_of_key(place + (holding.part == Holding::Part::words ? 1 : 0), holding.key);
      for (const std::string& value : holding.values)
        add(holding.kind, holding.form == Holding::Form::list ? slot++ : slot, hash_of(value));
    }
  }
  for (auto& [place, lines] : places.forks) add_sequence(Loss::variation_order, place, std::move(lines));
  // Such text is true of one orientation only.
  if (record.game == GameKind::go && go::mentions_points(record, options.stripped))
    add(Loss::comment, index_of(options.symmetry.right()), index_of(options.symmetry.ahead()));
  sort();
}

Contents Contents::of_copy(const Replay& game, const Strip& stripped) {
  Contents contents;
  contents.add_by_moves(game, stripped, false);
  return contents;
}

Contents Contents::of_merged(const Replay& game) {
  Contents contents;
  contents.add_by_moves(game, {}, true);
  return contents;
}

void Contents::add_by_moves(const Replay& game, const Strip& stripped, bool is_merged) {
  const Transcript transcript{game, {}, {.stripped = stripped, .is_for_merge = true, .is_merged = is_merged}};
  const std::vector<std::uint64_t> places = Places::by_moves(transcript).of_nodes;
  for (std::size_t index = 0; index < places.size(); ++index) {
    add(Loss::move, places[index]);
    for (const Holding& holding : transcript.nodes[index].holdings) {
      const std::uint64_t place = go::is_game_info(holding.key) ? places[0] : places[index];
      if (holding.form == Holding::Form::text) {
        add_text(holding, place);
        if (is_merged) add_conflict_notes(holding, place, places[0]);
      } else if (is_merged || holding.part != Holding::Part::meaning_of_words) {
        add_values(holding, place, is_merged);
      }
    }
  }
  sort();
}

void Contents::add_values(const Holding& holding, std::uint64_t node, bool is_merged) {
  const std::uint64_t place = place_of_key(node, holding.key);
  const bool is_header = holding.kind == Loss::header;
  for (const std::string& value : holding.values) {
    // A header that only says "not known" is held by any value.
    const bool is_unknown = is_header && is_placeholder(role_of(holding.key), value);
    if (is_unknown || (is_header && is_merged)) add(holding.kind, place);
    if (is_unknown) continue;
    add(holding.kind, place, is_header ? hash_of_value(holding.key, value) : hash_of(printable(value)));
    if (!is_header || !is_merged) continue;
    for (const std::string& part : parts_of_header(holding.key, value)) add(holding.kind, place, hash_of(part));
  }
}

void Contents::add_conflict_notes(const Holding& comment, std::uint64_t place, std::uint64_t start) {
  for (const std::string_view line : comment.values) {
    const std::size_t colon = line.find(": ");
    const std::size_t end = line.rfind(" (from ");
    if (colon == npos || end == npos || end < colon + 2) continue;
    const std::string_view key = line.substr(0, colon);
    std::string_view values = line.substr(colon + 2, end - colon - 2);
    do {
      const std::string_view value = go::holds_points(key) ? take_field(values, ' ') : std::exchange(values, {});
      for (const Loss kind : {Loss::header, Loss::mark, Loss::bookmark})
        add(kind, place_of_key(go::is_game_info(key) ? start : place, key), hash_of_value(key, std::string{value}));
    } while (!values.empty());
  }
}

void Contents::add(Loss kind, std::uint64_t place, std::uint64_t value) {
  items_.push_back(with_kind(mixed(mixed(place) + value), kind));
}

void Contents::add_sequence(Loss kind, std::uint64_t place, std::vector<std::uint64_t> members) {
  std::uint64_t digest = 0;
  for (const std::uint64_t member : members) digest = mixed(digest + member);
  constexpr std::size_t longest_scanned = 64;
  std::vector<std::uint32_t> by_member(members.size() > longest_scanned ? members.size() : 0);
  std::iota(by_member.begin(), by_member.end(), 0);
  std::ranges::sort(by_member, {}, [&members](std::uint32_t index) { return members[index]; });
  sequences_.push_back({with_kind(place, kind), digest, std::move(members), std::move(by_member)});
}

void Contents::add_text(const Holding& text, std::uint64_t place) {
  std::vector<std::uint64_t> lines(text.values.size());
  std::ranges::transform(text.values, lines.begin(), hash_of);
  add_sequence(text.kind, place_of_key(place, text.key), std::move(lines));
}

void Contents::sort() {
  std::ranges::sort(items_);
  items_.erase(std::ranges::unique(items_).begin(), items_.end());
  items_.shrink_to_fit();
  std::ranges::sort(sequences_);
}

std::uint64_t Contents::digest() const {
  std::uint64_t digest = hash_of(game_);
  for (const std::uint64_t item : items_) digest = mixed(digest + item);
  for (const Sequence& sequence : sequences_) digest = mixed(mixed(digest + sequence.place) + sequence.digest);
  return digest;
}

/// It tries only where a rare one of the first lines stands, since a merged text may have thousands of others.
bool Contents::Sequence::holds(const std::vector<std::uint64_t>& wanted) const {
  constexpr std::size_t most_tried = 16;
  if (wanted.empty()) return true;
  const auto member_at = [this](std::uint32_t index) { return members[index]; };
  for (std::size_t anchor = 0; anchor < std::min(wanted.size(), most_tried) && !by_member.empty(); ++anchor) {
    const auto places = std::ranges::equal_range(by_member, wanted[anchor], {}, member_at);
    if (places.size() > most_tried) continue;
    return std::ranges::any_of(places, [&](std::size_t at) {
      return at >= anchor && at - anchor + wanted.size() <= members.size() &&
             std::ranges::equal(wanted, std::span{members}.subspan(at - anchor, wanted.size()));
    });
  }
  return has_run(members, wanted);
}

bool Contents::holds(const Sequence& sequence) const {
  if (std::ranges::binary_search(sequences_, sequence)) return true;
  const std::vector<std::uint64_t>& wanted = sequence.members;
  const auto there = std::ranges::equal_range(sequences_, sequence.place, {}, &Sequence::place);
  if (kind_in(sequence.place) == Loss::variation_order)
    return std::ranges::any_of(there, [&](const Sequence& fork) { return is_in_order_among(wanted, fork.members); });
  return std::ranges::any_of(there, [&](const Sequence& text) { return text.holds(wanted); });
}

Losses Contents::missing_from(const Contents& other) const {
  Losses missing;
  if (game_ != other.game_) missing.add(Loss::move);
  for (const std::uint64_t item : items_) {
    if (!std::ranges::binary_search(other.items_, item)) missing.add(kind_in(item));
  }
  // A variation that is missing has no place in the order either.
  const bool lacks_variations = missing.count_of(Loss::variation_move) > 0;
  for (const Sequence& sequence : sequences_) {
    const Loss kind = kind_in(sequence.place);
    if ((kind != Loss::variation_order || !lacks_variations) && !other.holds(sequence)) missing.add(kind);
  }
  return missing;
}

}  // namespace kifu
