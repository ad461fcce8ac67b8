#include "analysis/contents/difference.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "analysis/contents/held_difference.hpp"
#include "analysis/contents/places.hpp"
#include "base/hash.hpp"
#include "board/shogi/notation.hpp"
#include "board/shogi/sfen.hpp"
#include "record/main_line.hpp"
#include "record/point_mentions.hpp"

namespace kifu {
namespace {

/// One of the two records.
struct Side {
  explicit Side(const ComparedGame& compared) : game{compared.replay}, transcript{game, compared.findings, {}} {
    for (const Transcript::Node& node : transcript.nodes) {
      if (!node.is_main || node.kind != StepKind::move) continue;
      moves.push_back(node.source);
      codes.push_back(move_code::of(game, node.source));
    }
  }

  Phrase spelling(NodeId node) const {
    const Record& record = game.record();
    if (record.game == GameKind::go || !game.move_at(node).to || game.move_at(node).is_pass())
      return move_code::spelled(record.game, record.go.size, move_code::of(game, node),
                                move_code::piece_of(game, node));
    return verbatim(to_japanese(game.move_at(node)));
  }

  const Replay& game;
  Transcript transcript;
  /// Those of the main line.
  std::vector<NodeId> moves;
  std::vector<MoveCode> codes;
};

using ExtraKind = Difference::Extra::Kind;
using Sides = std::array<Side, 2>;

std::size_t agreeing_run(const Sides& sides, std::size_t first, std::size_t second) {
  std::size_t length = 0;
  while (first + length < sides[0].moves.size() && second + length < sides[1].moves.size() &&
         move_code::agree(sides[0].game.record().game, sides[0].codes[first + length], sides[1].codes[second + length]))
    ++length;
  return length;
}

using Indexes = std::array<std::size_t, 2>;

/// The nearest moves from which the lines agree for a few moves, or both to their ends.
std::optional<Indexes> next_agreement(const Sides& sides, Indexes from) {
  constexpr std::size_t farthest = 60;
  constexpr std::size_t convincing_run = 3;
  for (std::size_t skipped = 1; skipped <= farthest; ++skipped) {
    for (std::size_t in_first = 0; in_first <= skipped; ++in_first) {
      const Indexes at{from[0] + in_first, from[1] + skipped - in_first};
      const std::size_t run = agreeing_run(sides, at[0], at[1]);
      const bool ends_both = at[0] + run == sides[0].moves.size() && at[1] + run == sides[1].moves.size();
      if (run >= convincing_run || (run > 0 && ends_both)) return at;
    }
  }
  return std::nullopt;
}

/// Nothing if it cannot be reached by legal moves.
std::optional<AnyPosition> position_in(const Side& side, std::size_t moves) {
  const Record& record = side.game.record();
  const int count = static_cast<int>(moves);
  if (record.game == GameKind::go) {
    const go::Reached reached = position_after(record.go, count);
    return reached.moves == count ? std::optional<AnyPosition>{reached.board} : std::nullopt;
  }
  const shogi::Reached reached = position_after(record.shogi, count);
  return reached.moves == count ? std::optional<AnyPosition>{reached.position} : std::nullopt;
}

Difference::Parting parting_at(const Sides& sides, std::size_t shared) {
  Difference::Parting parting{static_cast<int>(shared) + 1, position_in(sides[0], shared)};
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
      if (!written.is_pass()) parting.marks.push_back(mark_of(written.to));
    }
  }
  return parting;
}

/// For each move of the main lines, a number that the same move has in the other record too.
using Labels = std::array<std::vector<std::uint64_t>, 2>;

/// Labels the main moves that belong together, and says where the lines part and meet.
Labels align_main_lines(const Sides& sides, Difference& difference) {
  Labels labels;
  for (std::size_t index = 0; index < 2; ++index) {
    for (const NodeId id : sides[index].moves) labels[index].push_back(mixed(std::size_t{id} * 2 + index + 2));
  }
  const Indexes ends{sides[0].moves.size(), sides[1].moves.size()};
  for (std::optional<Indexes> at = Indexes{}; at; at = next_agreement(sides, *at)) {
    const Indexes start = *at;
    for (std::size_t run = agreeing_run(sides, start[0], start[1]); run > 0; --run)
      labels[1][(*at)[1]++] = labels[0][(*at)[0]++];
    if (!difference.parting && *at != ends) {
      difference.parting = parting_at(sides, (*at)[0]);
    } else if (difference.parting && !difference.meeting) {
      const std::optional<AnyPosition> position = position_in(sides[0], start[0]);
      difference.meeting = {{static_cast<int>(start[0]) + 1, static_cast<int>(start[1]) + 1},
                            position && position == position_in(sides[1], start[1]),
                            (*at)[0] == ends[0] || (*at)[1] == ends[1]};
    }
  }
  return labels;
}

/// The first moves of the line that starts at a node.
Phrase line_from(const Side& side, std::size_t first) {
  constexpr int most_shown = 6;
  const Nodes nodes{side.game.record()};
  Phrase text;
  int count = 0;
  for (const NodeId id : NodeRange{nodes, side.transcript.nodes[first].source}) {
    if (!nodes[id].is_move()) continue;
    text.append({" ", " "}, ++count <= most_shown ? side.spelling(id) : verbatim("..."));
    if (count > most_shown) break;
  }
  return text;
}

void find_own_variations(const Side& side, const Places& own, const Places& other,
                         std::vector<Difference::Extra>& extras) {
  const std::set<std::uint64_t> shared{other.of_nodes.begin(), other.of_nodes.end()};
  const std::vector<Transcript::Node>& nodes = side.transcript.nodes;
  std::set<std::uint64_t> reordered;
  for (const auto& [place, lines] : own.forks) {
    const auto there = other.forks.find(place);
    if (there != other.forks.end() && lines != there->second && lines.size() == there->second.size() &&
        std::ranges::all_of(lines, [&shared](std::uint64_t line) { return shared.contains(line); }))
      reordered.insert(*std::ranges::mismatch(lines, there->second).in1);
  }
  for (std::size_t index = 1; index < nodes.size(); ++index) {
    const Transcript::Node& parent = nodes[nodes[index].parent];
    const bool is_first_alone =
        !shared.contains(own.of_nodes[index]) && (parent.is_main || shared.contains(own.of_nodes[nodes[index].parent]));
    const bool is_step = nodes[index].kind != StepKind::note || nodes[index].opens_a_variation;
    if (!nodes[index].is_main && is_step && (is_first_alone || reordered.contains(own.of_nodes[index])))
      extras.push_back({is_first_alone ? ExtraKind::variation : ExtraKind::order, parent.number + 1, !parent.is_main,
                        line_from(side, index)});
  }
}

bool have_same_start(const Replay& first, const Replay& second) {
  std::array traces{GameTrace::of(first), GameTrace::of(second)};
  for (GameTrace& trace : traces)
    std::erase_if(trace.setup,
                  [](MoveCode code) { return code >= move_code::of(go::Point{}, GameTrace::later_setup); });
  return traces[0].facts.start == traces[1].facts.start && traces[0].facts.size == traces[1].facts.size &&
         traces[0].setup == traces[1].setup;
}

/// What a reader has no place for cannot be compared, so only the same text is known to have the same.
void find_unread(const Sides& sides, Difference& difference) {
  const auto without_blanks = [](const Side& side) {
    std::string text{side.game.text()};
    std::erase_if(text, is_space);
    return text;
  };
  for (std::size_t index = 0; index < 2; ++index) {
    const Losses& unkept = sides[index].game.record().unkept;
    if (!unkept.empty() && without_blanks(sides[0]) != without_blanks(sides[1]))
      difference.extras[index].push_back({ExtraKind::unread, 0, false, unkept.describe()});
  }
}

}  // namespace

bool Difference::is_none() const {
  return has_same_start && !parting && times == 0 && extras[0].empty() && extras[1].empty() &&
         std::ranges::none_of(headers, &Header::differs);
}

Difference difference_of(const ComparedGame& first, const ComparedGame& second, bool is_turned) {
  const Sides sides{Side{first}, Side{second}};
  Difference difference{have_same_start(first.replay, second.replay),
                        {static_cast<int>(sides[0].moves.size()), static_cast<int>(sides[1].moves.size())}};
  const Labels labels = align_main_lines(sides, difference);
  std::array places{Places::of(sides[0].transcript, labels[0]), Places{}};
  places[1] = Places::of(sides[1].transcript, labels[1], places.data());
  for (std::size_t index = 0; index < 2; ++index)
    find_own_variations(sides[index], places[index], places[1 - index], difference.extras[index]);
  compare_holdings({sides[0].transcript, places[0]}, {sides[1].transcript, places[1]}, difference);
  find_unread(sides, difference);
  if (is_turned && go::mentions_points(second.replay.record()))
    difference.extras[1].push_back({ExtraKind::comment,
                                    0,
                                    false,
                                    {"(its text names points as they lay before it was turned)",
                                     "（コメントなどの位置の記述は、回転する前の向きのものです）"}});
  for (std::vector<Difference::Extra>& extras : difference.extras)
    std::ranges::stable_sort(extras, {}, &Difference::Extra::move);
  return difference;
}

}  // namespace kifu
