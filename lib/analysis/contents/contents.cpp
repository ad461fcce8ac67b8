#include "analysis/contents/contents.hpp"

#include <algorithm>
#include <functional>

#include "analysis/contents/places.hpp"
#include "analysis/identity/game_hash.hpp"
#include "base/display.hpp"
#include "base/hash.hpp"
#include "record/go_values.hpp"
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
        for (const std::string& value : holding.values)
          add(holding.kind, place_of_key(place, holding.key), hash_of(printable(value)));
      }
    }
  }
  sort();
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
        add(kind, place_of_key(go::is_game_info(key) ? start : place, key), hash_of(value));
    } while (!values.empty());
  }
}

void Contents::add(Loss kind, std::uint64_t place, std::uint64_t value) {
  items_.push_back(with_kind(mixed(mixed(place) + value), kind));
}

void Contents::add_sequence(Loss kind, std::uint64_t place, std::vector<std::uint64_t> members) {
  std::uint64_t digest = 0;
  for (const std::uint64_t member : members) digest = mixed(digest + member);
  sequences_.push_back({with_kind(place, kind), digest, std::move(members)});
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

bool Contents::holds(const Sequence& sequence) const {
  if (std::ranges::binary_search(sequences_, sequence)) return true;
  const std::vector<std::uint64_t>& wanted = sequence.members;
  const auto there = std::ranges::equal_range(sequences_, sequence.place, {}, &Sequence::place);
  if (kind_in(sequence.place) == Loss::variation_order)
    return std::ranges::any_of(there, [&](const Sequence& fork) { return is_in_order_among(wanted, fork.members); });
  const std::boyer_moore_searcher searcher{wanted.begin(), wanted.end()};
  return std::ranges::any_of(there, [&](const Sequence& text) {
    return std::search(text.members.begin(), text.members.end(), searcher) != text.members.end();
  });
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
