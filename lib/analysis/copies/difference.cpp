#include "analysis/copies/difference.hpp"

#include <fmt/ranges.h>

#include <map>
#include <set>
#include <tuple>

#include "analysis/copies/outline.hpp"
#include "base/hash.hpp"
#include "board/shogi/notation.hpp"
#include "board/shogi/sfen.hpp"
#include "record/go_values.hpp"
#include "record/main_line.hpp"

namespace kifu {
namespace {

/// One of the two records.
struct Side {
  explicit Side(const Replay& replay) : game{replay}, outline{replay} {
    for (const NodeId id : main_line(outline.tree())) {
      if (outline[id].kind == Outline::Kind::move) moves.push_back(id);
    }
  }

  Phrase spelling(NodeId node) const {
    const Record& record = game.record();
    if (record.game == GameKind::go || !game.move_at(node).to || game.move_at(node).is_pass())
      return move_code::spelled(record.game, record.go.size, outline[node].move);
    return verbatim(to_japanese(game.move_at(node)));
  }

  const Replay& game;
  Outline outline;
  std::vector<NodeId> moves;
};

using Sides = std::array<Side, 2>;

std::size_t agreeing_run(const Sides& sides, std::size_t first, std::size_t second) {
  std::size_t length = 0;
  while (first + length < sides[0].moves.size() && second + length < sides[1].moves.size() &&
         move_code::agree(sides[0].game.record().game, sides[0].outline[sides[0].moves[first + length]].move,
                          sides[1].outline[sides[1].moves[second + length]].move))
    ++length;
  return length;
}

using Places = std::array<std::size_t, 2>;

/// The nearest moves from which the lines agree for a few moves, or both to their ends.
std::optional<Places> next_agreement(const Sides& sides, Places from) {
  constexpr std::size_t farthest = 60;
  constexpr std::size_t convincing_run = 3;
  for (std::size_t skipped = 1; skipped <= farthest; ++skipped) {
    for (std::size_t in_first = 0; in_first <= skipped; ++in_first) {
      const Places at{from[0] + in_first, from[1] + skipped - in_first};
      const std::size_t run = agreeing_run(sides, at[0], at[1]);
      const bool ends_both = at[0] + run == sides[0].moves.size() && at[1] + run == sides[1].moves.size();
      if (run >= convincing_run || (run > 0 && ends_both)) return at;
    }
  }
  return std::nullopt;
}

/// Empty if it cannot be reached by legal moves.
std::string position_text(const Side& side, std::size_t moves) {
  const Record& record = side.game.record();
  const int count = static_cast<int>(moves);
  if (record.game == GameKind::go) {
    const go::Reached reached = position_after(record.go, count);
    return reached.moves == count ? reached.board.rows() : "";
  }
  const shogi::Reached reached = position_after(record.shogi, count);
  return reached.moves == count ? to_sfen(reached.position) : "";
}

Difference::Parting parting_at(const Sides& sides, std::size_t shared) {
  Difference::Parting parting{static_cast<int>(shared) + 1, position_text(sides[0], shared)};
  for (std::size_t index = 0; index < 2; ++index) {
    const Side& side = sides[index];
    if (shared == side.moves.size()) continue;
    const NodeId node = side.moves[shared];
    const Record& record = side.game.record();
    parting.spellings[index] = side.spelling(node);
    if (record.game == GameKind::go) {
      const go::Move move = record.go.tree[node].step.move;
      parting.plays[index] = move.action == go::Action::play ? to_sgf(move.point) : "pass";
      if (move.action == go::Action::play && record.go.size == sides[0].game.record().go.size &&
          record.go.size.contains(move.point))
        parting.marks.push_back({move.point.x, move.point.y});
    } else {
      const shogi::WrittenMove& written = record.shogi.tree[node].step.move;
      const shogi::Move played = side.game.move_at(node);
      parting.plays[index] = played.to ? to_usi(played) : parting.spellings[index].english;
      if (!written.is_pass()) parting.marks.push_back({9 - written.to.file(), written.to.rank() - 1});
    }
  }
  return parting;
}

/// For each node, a number that the same place has in the other record too.
using Labels = std::array<std::vector<std::uint64_t>, 2>;

/// Labels the main moves that belong together, and says where the lines part and meet.
Labels align_main_lines(const Sides& sides, Difference& difference) {
  Labels labels;
  for (std::size_t index = 0; index < 2; ++index) {
    labels[index].resize(sides[index].outline.tree().size());
    for (const NodeId id : sides[index].moves) labels[index][id] = mixed(std::size_t{id} * 2 + index);
  }
  const Places ends{sides[0].moves.size(), sides[1].moves.size()};
  for (std::optional<Places> at = Places{}; at; at = next_agreement(sides, *at)) {
    const Places start = *at;
    for (std::size_t run = agreeing_run(sides, start[0], start[1]); run > 0; --run)
      labels[1][sides[1].moves[(*at)[1]++]] = labels[0][sides[0].moves[(*at)[0]++]];
    if (!difference.parting && *at != ends) {
      difference.parting = parting_at(sides, (*at)[0]);
    } else if (difference.parting && !difference.meeting) {
      const std::string position = position_text(sides[0], start[0]);
      difference.meeting = {{static_cast<int>(start[0]) + 1, static_cast<int>(start[1]) + 1},
                            !position.empty() && position == position_text(sides[1], start[1]),
                            (*at)[0] == ends[0] || (*at)[1] == ends[1]};
    }
  }
  return labels;
}

void label_other_nodes(const Outline& outline, std::vector<std::uint64_t>& labels) {
  for (NodeId id = root_node + 1; id < outline.tree().size(); ++id) {
    const Outline::Node& node = outline[id];
    if (node.is_main && node.kind == Outline::Kind::move) continue;
    // Writers give setup a node of its own.
    std::uint64_t label = labels[outline.tree()[id].parent];
    if (!node.is_main && node.more != 0) label = mixed(label + node.more);
    labels[id] = node.kind == Outline::Kind::move ? mixed(label + node.move + 1) : label;
  }
}

Phrase line_from(const Side& side, NodeId first) {
  constexpr int most_shown = 6;
  Phrase text;
  int count = 0;
  for (const NodeId id : NodeRange{side.outline.tree(), first}) {
    if (side.outline[id].kind == Outline::Kind::move && ++count <= most_shown)
      text.append({" ", " "}, side.spelling(id));
  }
  if (count > most_shown) text.append({" ", " "}, verbatim("..."));
  return text;
}

void find_own_variations(const Side& side, const std::vector<std::uint64_t>& labels,
                         const std::set<std::uint64_t>& other_labels, std::vector<Difference::Extra>& extras) {
  const auto& tree = side.outline.tree();
  for (NodeId id = root_node + 1; id < tree.size(); ++id) {
    const NodeId parent = tree[id].parent;
    const bool is_first_alone = side.outline[parent].is_main || other_labels.contains(labels[parent]);
    if (!side.outline[id].is_main && !other_labels.contains(labels[id]) && is_first_alone)
      extras.push_back(
          {"variation", side.outline[parent].number + 1, !side.outline[parent].is_main, line_from(side, id)});
  }
}

/// What the records say, other than headers, by place and text.
using Notes = std::map<std::pair<std::uint64_t, std::string>, Difference::Extra>;

std::string describe(const Result& result) {
  return std::string{trim(fmt::format("{} {}", name_of(result.winner), name_of(result.ending)))};
}

class StatementSorter {
 public:
  explicit StatementSorter(Difference& difference) : difference_{difference} {}

  void add(const Side& side, const std::vector<std::uint64_t>& labels, std::size_t index) {
    const Record& record = side.game.record();
    side.game.format().for_each_statement(record, [&](const Statement& said) {
      if (said.kind == Loss::program_note || (said.key == "L" && said.property->key == "LB")) return;
      const Outline::Node& node = side.outline[said.node];
      const bool is_mark = go::holds_points(said.key) || node.anchor != root_node;
      if (said.kind == Loss::time) {
        times_[index][{labels[said.node], std::string{said.key}}] = said.text;
      } else if (said.kind == Loss::header && !is_mark) {
        add_header(index, said.key, header_text(record, said));
        if (said.property != nullptr && said.property->key.ends_with('X')) respelled_[index].emplace(said.key);
      } else {
        const std::string text =
            said.kind == Loss::header ? fmt::format("{}[{}]", said.key, said.text) : std::string{said.text};
        notes_[index][{labels[said.node], text}] = {noun_for(said.kind), node.number, !node.is_main, verbatim(text)};
      }
    });
    add_header(index, "result", describe(record.info.result));
    for (NodeId id = root_node; id < record.shogi.tree.size(); ++id) {
      const shogi::Step& step = record.shogi.tree[id].step;
      if (step.milliseconds > 0)
        times_[index][{labels[id], step.is_move() ? "" : "end"}] = std::to_string(step.milliseconds);
    }
  }

  void finish(const std::array<std::set<std::uint64_t>, 2>& places) {
    std::set<std::uint64_t> timed_otherwise;
    for (std::size_t index = 0; index < 2; ++index) {
      for (const auto& [key, note] : notes_[index]) {
        if (!notes_[1 - index].contains(key)) difference_.extras[index].push_back(note);
      }
      std::ranges::stable_sort(difference_.extras[index], {}, &Difference::Extra::move);
      for (const auto& [key, time] : times_[index]) {
        const auto other = times_[1 - index].find(key);
        if (places[1 - index].contains(key.first) && (other == times_[1 - index].end() || other->second != time))
          timed_otherwise.insert(key.first);
      }
    }
    difference_.times = static_cast<int>(timed_otherwise.size());
    for (Difference::Header& header : difference_.headers) {
      for (std::size_t index = 0; index < 2; ++index) {
        std::set<std::string>& own = values_[index][header.key];
        const std::set<std::string>& other = values_[1 - index][header.key];
        if (respelled_[1 - index].contains(header.key) && !own.empty() && std::ranges::includes(other, own))
          own = other;
      }
      for (std::size_t index = 0; index < 2; ++index)
        header.values[index] = fmt::format("{}", fmt::join(values_[index][header.key], "; "));
    }
  }

 private:
  static std::string_view noun_for(Loss kind) {
    if (kind == Loss::header) return "mark";
    return kind == Loss::bookmark ? "bookmark" : "comment";
  }

  static std::string header_text(const Record& record, const Statement& said) {
    const bool is_komi = said.key == "KM" && record.info.komi && said.property->span.begin == record.info.komi_offset;
    return is_komi ? fmt::format("{}", *record.info.komi) : std::string{said.text};
  }

  void add_header(std::size_t index, std::string_view key, const std::string& text) {
    const std::string name{key};
    if (text.empty() && key == "result") return;
    if (!values_[0].contains(name) && !values_[1].contains(name)) difference_.headers.push_back({name});
    values_[index][name].insert(text.empty() ? "(no value)" : text);
  }

  Difference& difference_;
  std::array<std::map<std::string, std::set<std::string>>, 2> values_;
  /// The headers that a conversion has put in standard form, with the old words beside it.
  std::array<std::set<std::string>, 2> respelled_;
  std::array<Notes, 2> notes_;
  std::array<std::map<std::pair<std::uint64_t, std::string>, std::string>, 2> times_;
};

}  // namespace

bool Difference::is_none() const {
  const auto agrees = [](const Header& header) { return header.values[0] == header.values[1]; };
  return has_same_start && !parting && times == 0 && extras[0].empty() && extras[1].empty() &&
         std::ranges::all_of(headers, agrees);
}

Difference difference_of(const Replay& first, const Replay& second) {
  const Sides sides{Side{first}, Side{second}};
  const GameTrace first_trace = GameTrace::of(first);
  const GameTrace second_trace = GameTrace::of(second);
  Difference difference{first.record().game,
                        first_trace.facts.start == second_trace.facts.start &&
                            first_trace.facts.size == second_trace.facts.size &&
                            first_trace.setup == second_trace.setup,
                        {static_cast<int>(sides[0].moves.size()), static_cast<int>(sides[1].moves.size())}};
  Labels labels = align_main_lines(sides, difference);
  std::array<std::set<std::uint64_t>, 2> places;
  for (std::size_t index = 0; index < 2; ++index) {
    label_other_nodes(sides[index].outline, labels[index]);
    places[index] = {labels[index].begin(), labels[index].end()};
  }
  StatementSorter statements{difference};
  for (std::size_t index = 0; index < 2; ++index) {
    find_own_variations(sides[index], labels[index], places[1 - index], difference.extras[index]);
    statements.add(sides[index], labels[index], index);
  }
  statements.finish(places);
  return difference;
}

}  // namespace kifu
