#include "analysis/contents/held_difference.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace kifu {
namespace {

using HoldingKey = std::tuple<std::uint64_t, Loss, std::string_view, bool>;

HoldingKey key_of(std::uint64_t place, const Holding& holding) {
  return {place, holding.kind, holding.key, holding.part == Holding::Part::words};
}

std::map<HoldingKey, const Holding*> holdings_in(const PlacedTranscript& record) {
  std::map<HoldingKey, const Holding*> holdings;
  for (std::size_t index = 0; index < record.transcript.nodes.size(); ++index) {
    for (const Holding& holding : record.transcript.nodes[index].holdings)
      holdings.emplace(key_of(record.places.of_nodes[index], holding), &holding);
  }
  return holdings;
}

Difference::Extra::Kind extra_kind_for(Loss kind) {
  using Kind = Difference::Extra::Kind;
  switch (kind) {
    case Loss::comment:
    case Loss::remark: return Kind::comment;
    case Loss::bookmark: return Kind::bookmark;
    case Loss::setup: return Kind::setup;
    case Loss::ending: return Kind::ending;
    case Loss::move: return Kind::move;
    case Loss::odd_number: return Kind::number;
    default: return Kind::mark;
  }
}

/// The values that only the first has, or else the stretch in which their order differs.
std::vector<std::string> own_values(const Holding& holding, const Holding* other) {
  std::vector<std::string> own = holding.values;
  if (other == nullptr) return own;
  const std::set<std::string_view> known{other->values.begin(), other->values.end()};
  const std::set<std::string_view> mine{own.begin(), own.end()};
  if (holding.form == Holding::Form::set || mine != known) {
    std::erase_if(own, [&known](const std::string& value) { return known.contains(value); });
    return own;
  }
  const auto [first, others_first] = std::ranges::mismatch(holding.values, other->values);
  const auto last = std::mismatch(holding.values.rbegin(), std::make_reverse_iterator(first), other->values.rbegin(),
                                  std::make_reverse_iterator(others_first));
  return {first, last.first.base()};
}

class HoldingSorter {
 public:
  explicit HoldingSorter(Difference& difference) : difference_{difference} {}

  void add(const PlacedTranscript& own, const PlacedTranscript& other, std::size_t side) {
    const std::map<HoldingKey, const Holding*> others = holdings_in(other);
    const std::set<std::uint64_t> shared{other.places.of_nodes.begin(), other.places.of_nodes.end()};
    for (std::size_t index = 0; index < own.transcript.nodes.size(); ++index) {
      const Transcript::Node& node = own.transcript.nodes[index];
      const std::uint64_t place = own.places.of_nodes[index];
      for (const Holding& holding : node.holdings) {
        const auto found = others.find(key_of(place, holding));
        const Holding* like = found == others.end() ? nullptr : found->second;
        const bool differs = like == nullptr || like->values != holding.values;
        if (index == 0 && (holding.kind == Loss::header || holding.key == "result")) {
          add_header(holding, side, differs);
        } else if (differs && (holding.kind == Loss::time || holding.kind == Loss::time_fraction)) {
          if (shared.contains(place) || node.kind == StepKind::note) timed_otherwise_.insert(place);
        } else if (differs && !is_shown_by_moves(holding, node)) {
          add_extras(holding, like, node, side);
        }
      }
    }
    difference_.times = static_cast<int>(timed_otherwise_.size());
  }

 private:
  /// After one wrong move the rest of a line is not played, and each of its moves would be listed.
  bool is_shown_by_moves(const Holding& holding, const Transcript::Node& node) const {
    if (holding.kind == Loss::move) return difference_.parting || !difference_.has_same_start;
    return holding.kind == Loss::setup && node.is_main && node.number == 0 && !difference_.has_same_start;
  }

  void add_header(const Holding& holding, std::size_t side, bool differs) {
    const auto [known, is_new] = header_rows_.try_emplace(holding.key, difference_.headers.size());
    Difference::Header& header =
        is_new ? difference_.headers.emplace_back(Difference::Header{holding.key}) : difference_.headers[known->second];
    header.differs = header.differs || differs;
    if (holding.part == Holding::Part::meaning_of_words) return;
    for (const std::string& value : holding.values)
      header.values[side].append(header.values[side].empty() ? "" : "; ").append(value.empty() ? "(no value)" : value);
  }

  void add_extras(const Holding& holding, const Holding* other, const Transcript::Node& node, std::size_t side) {
    const bool is_bare = holding.key.empty() || is_one_of(holding.key, {"C", "N", "OUTSIDE"});
    std::vector<std::string> values = own_values(holding, other);
    if (holding.kind == Loss::setup && !values.empty()) values = {fmt::format("{}", fmt::join(values, "]["))};
    for (const std::string& value : values)
      difference_.extras[side].push_back({extra_kind_for(holding.kind), node.number, !node.is_main,
                                          verbatim(is_bare ? value : fmt::format("{}[{}]", holding.key, value))});
  }

  Difference& difference_;
  std::map<std::string, std::size_t> header_rows_;
  std::set<std::uint64_t> timed_otherwise_;
};

}  // namespace

void compare_holdings(const PlacedTranscript& first, const PlacedTranscript& second, Difference& difference) {
  HoldingSorter sorter{difference};
  sorter.add(first, second, 0);
  sorter.add(second, first, 1);
}

}  // namespace kifu
