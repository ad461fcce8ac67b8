#include "render/tag_statistics.hpp"

#include <fmt/format.h>

#include <cmath>

#include "analysis/filters/chosen_players.hpp"
#include "base/display.hpp"

namespace kifu {

TagStatistics::Counts& TagStatistics::Counts::operator+=(const Counts& other) {
  moves += other.moves;
  for (std::size_t tag = 0; tag < go::tag_count; ++tag) {
    as_name[tag] += other.as_name[tag];
    in_all[tag] += other.in_all[tag];
  }
  return *this;
}

void TagStatistics::add(const Record& record, go::Tagger& tagger) {
  std::array<Counts, 2> sides{};
  tagger.tag(record.go, [&sides](const go::TaggedMove& tagged) {
    Counts& counts = sides[index_of(tagged.move.color)];
    ++counts.moves;
    ++counts.as_name[static_cast<std::size_t>(tagged.naming.name())];
    for (const go::Tag tag : tagged.naming.tags()) ++counts.in_all[static_cast<std::size_t>(tag)];
  });
  for (const Color color : both_colors) {
    const Counts& counts = sides[index_of(color)];
    const Player& player = record.info.player(color);
    if (counts.moves > 0 && (only_players_.empty() || is_named(player, only_players_)))
      players_[std::string{player.name()}] += counts;
  }
}

void TagStatistics::take_over(TagStatistics& other) {
  players_.merge(other.players_);
  for (const auto& [name, counts] : other.players_) players_[name] += counts;
  other.players_.clear();
}

namespace {
constexpr std::array<std::string_view, 7> statistics_keys{"player", "tag",     "label", "count",
                                                          "share",  "applies", "moves"};

void append_right_aligned(std::string& out, std::uint64_t number, std::size_t width) {
  const fmt::format_int digits{number};
  out.append(width - std::min(width, digits.size()), ' ').append(digits.data(), digits.size());
}

/// In whole numbers: an archive has some forty rows for each of thousands of players.
void append_text_row(std::string& out, std::uint64_t named, std::uint64_t moves, std::uint64_t applies,
                     std::string_view label) {
  const std::uint64_t per_mille = (2000 * named + moves) / (2 * moves);
  append_right_aligned(out, named, 9);
  append_right_aligned(out, per_mille / 10, 4);
  out += {'.', static_cast<char>('0' + per_mille % 10), '%', ' '};
  append_right_aligned(out, applies, 8);
  out.append("  ").append(label) += '\n';
}

}  // namespace

void TagStatistics::render(std::string& out, const std::string* player, const Counts& counts, RowFormat format,
                           Language language, go::TagSet wanted) {
  std::vector<std::size_t> order;
  for (std::size_t tag = 0; tag < go::tag_count; ++tag) {
    if (counts.in_all[tag] > 0 && (wanted.empty() || wanted.has(static_cast<go::Tag>(tag)))) order.push_back(tag);
  }
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t tag) { return counts.as_name[tag]; });
  if (format == RowFormat::text) {
    out += say_in(language, {"{}{}: {} moves\n    named  share  applies\n", "{}{}: {}手\n     名前   割合     該当\n"},
                  out.empty() ? "" : "\n",
                  player != nullptr ? printable(*player) : say_in(language, {"All players", "全対局者"}), counts.moves);
  }
  RowWriter rows{out, {format, statistics_keys}};
  for (const std::size_t tag : order) {
    const go::TagInfo& info = go::all_tags()[tag];
    if (format == RowFormat::text) {
      append_text_row(out, counts.as_name[tag], counts.moves, counts.in_all[tag], info.label(language));
      continue;
    }
    const double share =
        std::round(1e4 * static_cast<double>(counts.as_name[tag]) / static_cast<double>(counts.moves)) / 1e4;
    rows.add(player != nullptr ? text_cell(*player) : Cell{}, info.id, info.label(language), counts.as_name[tag], share,
             counts.in_all[tag], counts.moves);
  }
}

std::string TagStatistics::render(RowFormat format, Language language, go::TagSet wanted) const {
  std::string out = RowLayout{format, statistics_keys}.header_of_data();
  out.reserve(players_.size() * go::tag_count * 32);
  Counts all;
  for (const auto& [name, counts] : players_) all += counts;
  if (only_players_.empty()) render(out, nullptr, all, format, language, wanted);
  for (const auto& [name, counts] : players_) {
    if (!name.empty()) render(out, &name, counts, format, language, wanted);
  }
  return out;
}

}  // namespace kifu
