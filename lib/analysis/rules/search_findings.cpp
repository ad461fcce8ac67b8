#include "analysis/rules/search_findings.hpp"

#include <fmt/ranges.h>

#include "record/rules/shogi_words.hpp"

namespace kifu::rules {

Finding at_turn(Finding finding, const Replay& game, const shogi::PlayedLine& line, std::size_t index,
                shogi::Move marked) {
  const shogi::Game& record = game.record().shogi;
  const NodeId last = line.nodes.empty() ? root_node : line.nodes.back();
  const NodeId ending = record.tree[last].first_child;
  if (index < line.nodes.size()) {
    finding.node = line.nodes[index];
  } else if (line.nodes.empty() && index > 0) {
    finding.node = root_node;
  } else {
    finding.node = ending == no_node ? last : ending;
  }
  finding.span = finding.node == root_node ? record.start_span : record.tree[finding.node].span;
  finding.move = finding.node == root_node && line.moves.empty() ? 0 : static_cast<int>(index) + 1;
  finding.position.emplace(line.positions[index]);
  return shogi::with_marks(std::move(finding), {marked.from, marked.is_pass() ? shogi::Square{} : marked.to});
}

std::string line_from_turn(const shogi::PlayedLine& line, std::size_t index, std::span<const shogi::Move> moves) {
  constexpr std::size_t most_shown = 15;
  const shogi::Square last = index > 0 ? line.moves[index - 1].to : shogi::Square{};
  return fmt::format(
      "{}{}", fmt::join(in_ki2(line.positions[index], moves.first(std::min(moves.size(), most_shown)), last), " "),
      moves.size() > most_shown ? " …" : "");
}

Phrase length_of(const shogi::Discovery& mate) {
  constexpr Wording<1> exactly{"a mate in {}", "{}手詰"};
  constexpr Wording<1> at_most{"a mate in at most {}", "{}手以内の詰み"};
  return say(mate.is_shortest ? exactly : at_most, mate.line.size());
}

}  // namespace kifu::rules
