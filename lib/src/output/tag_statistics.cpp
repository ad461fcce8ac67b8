#include "output/tag_statistics.hpp"

#include <fmt/format.h>

#include <cmath>

#include "text/display.hpp"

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
  // A player gets an entry only with a move.
  std::array<Counts*, 2> sides{};
  tagger.tag(record.go, [&](const go::TaggedMove& tagged) {
    Counts*& counts = sides[index_of(tagged.move.color)];
    if (counts == nullptr)
      counts = &players_[std::string{tagged.move.color == Color::black ? record.info.black : record.info.white}];
    ++counts->moves;
    ++counts->as_name[static_cast<std::size_t>(tagged.naming.name())];
    for (const go::Tag tag : tagged.naming.tags()) ++counts->in_all[static_cast<std::size_t>(tag)];
  });
}

TagStatistics& TagStatistics::operator+=(const TagStatistics& other) {
  for (const auto& [name, counts] : other.players_) players_[name] += counts;
  return *this;
}

namespace {
constexpr std::array<std::string_view, 7> statistics_keys{"player", "tag",     "label", "count",
                                                          "share",  "applies", "moves"};
}

void TagStatistics::render(std::string& out, const std::string* player, const Counts& counts, RowFormat format,
                           Language language, go::TagSet wanted) {
  std::vector<std::size_t> order;
  for (std::size_t tag = 0; tag < go::tag_count; ++tag) {
    if (counts.in_all[tag] > 0 && (wanted.empty() || wanted.has(static_cast<go::Tag>(tag)))) order.push_back(tag);
  }
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t tag) { return counts.as_name[tag]; });
  if (format == RowFormat::text) {
    out += fmt::format("{}{}: {} moves\n    named  share  applies\n", out.empty() ? "" : "\n",
                       player != nullptr ? printable(*player) : "All players", counts.moves);
  }
  for (const std::size_t tag : order) {
    const go::TagInfo& info = go::all_tags()[tag];
    const double share =
        std::round(1e4 * static_cast<double>(counts.as_name[tag]) / static_cast<double>(counts.moves)) / 1e4;
    const std::array<Value, statistics_keys.size()> values{player != nullptr ? text_value(*player) : Value{},
                                                           info.id,
                                                           info.label(language),
                                                           number_value(counts.as_name[tag]),
                                                           share,
                                                           number_value(counts.in_all[tag]),
                                                           number_value(counts.moves)};
    if (format == RowFormat::jsonl) append_json_line(out, statistics_keys, values);
    if (format == RowFormat::csv) append_csv_line(out, values);
    if (format == RowFormat::text)
      out += fmt::format("{:9} {:5.1f}% {:8}  {}\n", counts.as_name[tag], share * 100, counts.in_all[tag],
                         info.label(language));
  }
}

std::string TagStatistics::render(RowFormat format, Language language, go::TagSet wanted) const {
  std::string out;
  if (format == RowFormat::csv) append_csv_header(out, statistics_keys);
  Counts all;
  for (const auto& [name, counts] : players_) all += counts;
  render(out, nullptr, all, format, language, wanted);
  for (const auto& [name, counts] : players_) {
    if (!name.empty()) render(out, &name, counts, format, language, wanted);
  }
  return out;
}

}  // namespace kifu
