#include "analysis/merge/text_merger.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/display.hpp"
#include "base/hash.hpp"
#include "record/go_values.hpp"
#include "record/point_mentions.hpp"
#include "record/reshaping.hpp"

namespace kifu {
namespace {

std::uint64_t digest_of(const Saying& saying) {
  return hash_of(fmt::format("{}\n{}", saying.key, fmt::join(saying.lines, "\n")));
}

/// A node has one verdict on its move, and one on its position.
const Saying* find_rival(const Sayings& sayings, const Saying& wanted) {
  const auto group_of = [](std::string_view key) {
    if (is_one_of(key, {"TE", "BM", "IT", "DO"})) return 1;
    return is_one_of(key, {"DM", "GB", "GW", "UC"}) ? 2 : 0;
  };
  if (const Saying* same = find_like(sayings, wanted); same != nullptr || group_of(wanted.key) == 0) return same;
  const auto found =
      std::ranges::find(sayings, group_of(wanted.key), [&](const Saying& saying) { return group_of(saying.key); });
  return found == sayings.end() ? nullptr : &*found;
}

bool holds_all(const Sayings& held, const Sayings& wanted) {
  return std::ranges::all_of(wanted, [&held](const Saying& saying) {
    const Saying* like = find_like(held, saying);
    return like != nullptr && like->holds(saying);
  });
}

/// What is seen together in a node: its comment and its markup.
Sayings diagram_in(Sayings sayings) {
  std::erase_if(sayings, [](const Saying& saying) { return saying.role() != Role::comment && !saying.is_markup(); });
  return sayings;
}

std::string_view words_for_turn(go::Symmetry symmetry) {
  constexpr std::array<std::string_view, go::Symmetry::count> turns{"",
                                                                    "mirrored from left to right",
                                                                    "mirrored from top to bottom",
                                                                    "rotated by 180 degrees",
                                                                    "mirrored in the diagonal from the top left",
                                                                    "rotated by 90 degrees anticlockwise",
                                                                    "rotated by 90 degrees clockwise",
                                                                    "mirrored in the diagonal from the top right"};
  std::size_t index = 0;
  while (go::Symmetry{static_cast<int>(index)} != symmetry) ++index;
  return turns.at(index);
}

}  // namespace

TextMerger::TextMerger(Record& record, const Replay& own, const Outline& outline, const MergeSource& source)
    : record_{record},
      outline_{outline},
      source_{source},
      other_{source.game.record()},
      held_{sayings_of(own, outline, [&outline](NodeId ending) { return outline[ending].opens_a_variation; })} {
  for (const auto& [node, sayings] : held_) {
    for (const Saying& saying : sayings) {
      in_notes_.emplace(outline[node].host, digest_of(saying));
      for (const std::string& line : saying.lines) {
        if (const std::size_t end = line.rfind(" (from "); end != npos)
          noted_.emplace(outline[node].host, line.substr(0, end));
      }
    }
  }
}

std::vector<Conflict> TextMerger::merge(const Outline& other, std::span<const NodeId> places) {
  places_ = places;
  const auto stands_apart = [&](NodeId ending) {
    return record_.shogi.tree[places[other.tree()[ending].parent]].first_child != places[ending];
  };
  for (const auto& [node, sayings] : sayings_of(source_.game, other, stands_apart))
    merge_node(sayings, places[node], other[node].host != node && places[node] < outline_.tree().size());
  add_notes();
  std::size_t index = 0;
  std::erase_if(record_.properties_to_change(),
                [&](const Property& /*property*/) { return replaced_.contains(index++); });
  return std::move(conflicts_);
}

const Sayings& TextMerger::held_at(NodeId node) const {
  static const Sayings nothing;
  const auto found = held_.find(node);
  return found == held_.end() ? nothing : found->second;
}

/// Whether the host, or its notes, say all that already.
bool TextMerger::is_shown(const Sayings& sayings, NodeId host) const {
  const auto is_in_notes = [&](const Saying& saying) { return in_notes_.contains({host, digest_of(saying)}); };
  return std::ranges::all_of(sayings, is_in_notes) || holds_all(held_at(host), sayings);
}

/// A comment on "the marked stones" or on "A" is true only beside its own marks.
bool TextMerger::would_mix_markup(const Sayings& sayings, NodeId node) const {
  const Sayings& held = held_at(node);
  const auto is_new_markup = [&held](const Saying& saying) { return saying.is_markup() && !holds_all(held, {saying}); };
  return std::ranges::any_of(held, &Saying::is_markup) && std::ranges::any_of(sayings, is_new_markup) &&
         !holds_all(sayings, diagram_in(held));
}

void TextMerger::merge_node(const Sayings& sayings, NodeId node, bool is_note) {
  const Sayings apart = is_note ? sayings : diagram_in(sayings);
  const bool is_there = is_shown(apart, node);
  const bool stays_apart = is_note || (!is_there && would_mix_markup(sayings, node));
  if (stays_apart && !is_there) notes_[outline_[node].last_note].push_back(apart);
  Sayings here;
  std::ranges::copy_if(sayings, std::back_inserter(here), [&](const Saying& said) {
    return !is_note && (!(is_there || stays_apart) || find_like(apart, said) == nullptr) && !is_shown({said}, node);
  });
  for (const Saying& said : here) add(said, node);
  say_how_it_was_turned(sayings, node);
}

void TextMerger::add(const Saying& said, NodeId node) {
  const Saying* held = find_rival(held_at(node), said);
  if (said.is_text()) return add_text(said, held, node);
  // No comment can put a program's analysis right, so that of a turned source is left out, and the caller sees it.
  const auto is_turned_analysis = [&](std::size_t index) {
    return said.key != "N" && go::mentions_points(other_.properties()[index], other_.go.size);
  };
  if (source_.turned_by == go::Symmetry{0} || std::ranges::none_of(said.properties, is_turned_analysis))
    add_value(said, held, node);
}

void TextMerger::add_text(const Saying& said, const Saying* held, NodeId node) {
  const bool is_longer = held != nullptr && said.holds(*held);
  if (is_longer) replaced_.insert(held->properties.begin(), held->properties.end());
  const std::size_t first = record_.properties().size();
  adopt(said, node);
  if (record_.game == GameKind::go) return;
  // In shogi a text may go on after the ending, and the other text must not come between its parts.
  const NodeId earliest = held == nullptr || is_longer ? node : record_.properties()[held->properties.back()].node;
  for (std::size_t index = 0; index < said.properties.size() && first + index < record_.properties().size(); ++index) {
    const NodeId place = places_[other_.properties()[said.properties[index]].node];
    const bool is_ending_of_node = place != node && record_.shogi.tree[node].first_child == place;
    record_.properties_to_change()[first + index].node = std::max(earliest, is_ending_of_node ? place : node);
  }
}

void TextMerger::add_value(const Saying& said, const Saying* held, NodeId node) {
  const bool is_go = record_.game == GameKind::go;
  if (is_go && said.is_markup()) {
    const std::set<std::string_view> known = held == nullptr
                                                 ? std::set<std::string_view>{}
                                                 : std::set<std::string_view>{held->lines.begin(), held->lines.end()};
    for (const std::string& value : said.lines) {
      if (!known.contains(value)) add_property(node, said.key, value);
    }
    return;
  }
  if (held != nullptr && node == root_node) {
    if (said.is_vaguer_than(*held)) return;
    if (held->is_vaguer_than(said)) return refine(said, *held, node);
  }
  // Private properties, which have longer names, may have several values.
  if (held == nullptr || (is_go && (said.key.size() > 2 || settles_unknown(said, *held)))) return adopt(said, node);
  if (said.kind != Loss::time && !(is_go && add_old_words(said, *held))) note_conflict(said, *held, node);
}

/// The better value takes the place of the other.
void TextMerger::refine(const Saying& said, const Saying& held, NodeId node) {
  std::vector<Property>& properties = record_.properties_to_change();
  const std::size_t first = properties.size();
  adopt(said, node);
  if (properties.size() == first) return;
  std::swap(properties[held.properties[0]], properties[first]);
  replaced_.insert(first);
  replaced_.insert(held.properties.begin() + 1, held.properties.end());
}

/// Other words for what a header means already, or for a komi that is not known, are no conflict.
bool TextMerger::add_old_words(const Saying& said, const Saying& held) {
  const std::string key = said.key + 'X';
  const bool is_unknown_komi = said.role() == Role::komi && !other_.info.komi;
  if (!go::keeps_old_words(said.key) || !(is_unknown_komi || held.lines == std::vector{said.lines[0]})) return false;
  for (const std::string& words : said.lines) {
    if (std::ranges::count(held.lines, words) == 0) add_property(root_node, key, words);
  }
  return true;
}

/// A komi or result that was written as not known steps aside, into a private property.
bool TextMerger::settles_unknown(const Saying& said, const Saying& held) {
  const bool settles = said.role() == Role::komi ? !record_.info.komi && other_.info.komi
                                                 : said.role() == Role::result && record_.info.result == Result{} &&
                                                       other_.info.result != Result{};
  if (!settles) return false;
  for (const std::size_t index : held.properties) {
    Property& unknown = record_.properties_to_change()[index];
    unknown.key = record_.keep(said.key + 'X');
    unknown.is_source = false;
  }
  return true;
}

void TextMerger::adopt(const Saying& said, NodeId node) {
  if (said.role() == Role::date && other_.info.date) record_.info.date = other_.info.date;
  for (const std::size_t index : said.properties) {
    const Property& given = other_.properties()[index];
    Property property{node, given.kind, given.continues, record_.keep(std::string{given.key}),
                      record_.keep(std::string{given.value})};
    property.is_source = given.is_source;
    if (given.is_source && said.role() == Role::komi) record_.info.komi = other_.info.komi;
    if (given.is_source && said.role() == Role::result) record_.info.result = other_.info.result;
    record_.add(property);
  }
}

void TextMerger::add_property(NodeId node, std::string_view key, std::string_view text) {
  record_.add(
      {node, PropertyKind::field, false, record_.keep(std::string{key}), record_.keep(go::escaped_value(text))});
}

/// False if a comment has the note already, from whichever source.
bool TextMerger::note(NodeId node, const std::string& text) {
  if (!noted_.emplace(node < outline_.tree().size() ? outline_[node].host : node, text).second) return false;
  merge_notes_.emplace_back(node, fmt::format("{} (from {})", text, printable(source_.name)));
  return true;
}

void TextMerger::say_how_it_was_turned(const Sayings& sayings, NodeId node) {
  if (source_.turned_by == go::Symmetry{0}) return;
  const auto mentions_points = [this](std::size_t index) {
    return go::mentions_points(other_.properties()[index], other_.go.size);
  };
  for (const Saying& saying : sayings) {
    if (std::ranges::none_of(saying.properties, mentions_points)) continue;
    const std::string opening = fmt::format("The text \"{}\" names points as they lay before its record was {}",
                                            printable(excerpt(saying.lines[0])), words_for_turn(source_.turned_by));
    note(node, opening);
  }
}

void TextMerger::note_conflict(const Saying& said, const Saying& held, NodeId node) {
  std::vector<std::string> values = said.lines;
  if (go::holds_points(said.key)) values = {fmt::format("{}", fmt::join(said.lines, " "))};
  const std::string* noted = nullptr;
  for (const std::string& value : values) {
    if (held.key == said.key && std::ranges::count(held.lines, value) > 0) continue;
    if (note(node, fmt::format("{}: {}", said.key, printable(value)))) noted = &value;
  }
  if (noted != nullptr) conflicts_.push_back({said.key, held.lines.back(), *noted, node == root_node});
}

/// In a shogi record without moves, the comment on the start may go on after the ending.
NodeId TextMerger::comment_end_of(NodeId node) const {
  if (record_.game == GameKind::go) return node;
  const NodeId next = record_.shogi.tree[node].first_child;
  const auto is_there = [next](const Property& note) {
    return note.node == next && note.kind == PropertyKind::comment;
  };
  const bool goes_on = next != no_node && record_.shogi.tree[next].step.is_stop();
  return goes_on && std::ranges::any_of(record_.properties(), is_there) ? next : node;
}

void TextMerger::add_notes() {
  for (const auto& [node, text] : merge_notes_) add_comment(record_, comment_end_of(node), text);
  if (notes_.empty()) return;
  std::vector<NodeId> counts(record_.go.tree.size());
  for (const auto& [node, notes] : notes_) counts[node] = static_cast<NodeId>(notes.size());
  const std::vector<NodeId> numbers = insert_empty_nodes(record_, counts);
  held_.clear();
  for (const auto& [before, notes] : notes_) {
    NodeId node = numbers[before];
    for (const Sayings& sayings : notes) {
      if (++node == record_.go.tree.size()) return;
      for (const Saying& said : sayings) add(said, node);
    }
  }
}

}  // namespace kifu
