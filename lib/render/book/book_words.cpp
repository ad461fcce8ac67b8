#include "render/book/book_words.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

#include "record/rules/words.hpp"

namespace kifu {
namespace {

std::string counts_of(const BookRow& row, const BookStart& start, Language language) {
  const Tally& tally = row.tally;
  const bool is_go = start.game == GameKind::go;
  const auto side_name = [&](Color side) { return (is_go ? msg::go_side(side) : msg::shogi_side(side)).in(language); };
  std::string text;
  const auto add = [&](std::string_view pattern, const auto&... values) {
    fmt::format_to(std::back_inserter(text), fmt::runtime(pattern), values...);
  };
  const auto in = [language]<std::size_t Count>(const Wording<Count>& words) { return words.in(language); };
  if (row.side) add(in(Wording<1>{"as {}: ", "{}のとき: "}), side_name(*row.side));
  add(in(tally.games == 1 ? Wording<1>{"{} game", "{}局"} : Wording<1>{"{} games", "{}局"}), tally.games);
  if (tally.times != tally.games) add(in(Wording<1>{" ({} times)", "（{}回）"}), tally.times);
  if (tally.black_wins + tally.white_wins + tally.draws > 0 && row.side) {
    add(in(Wording<2>{", won {}%, lost {}%", "、勝ち{}%、負け{}%"}), win_rate_of(tally, *row.side),
        win_rate_of(tally, opponent(*row.side)));
  } else if (tally.black_wins + tally.white_wins + tally.draws > 0) {
    add(in(Wording<4>{", {} wins {}%, {} {}%", "、{}勝率{}%、{}勝率{}%"}), side_name(Color::black),
        win_rate_of(tally, Color::black), side_name(Color::white), win_rate_of(tally, Color::white));
  }
  if (tally.first_date != 0) add(in(Wording<1>{", {}", "、{}年"}), years_of(tally));
  if (const std::optional<double> mean = row.mean_evaluation(start.game))
    add(in(is_go ? Wording<1>{", mean evaluation {}% for black", "、黒から見た評価の平均{}%"}
                 : Wording<1>{", mean evaluation {} for black", "、先手から見た評価の平均{}"}),
        *mean);
  return text;
}

}  // namespace

std::string label_of(const BookTree::Node& node, Language language) {
  if (!node.is_tenuki()) return node.label;
  return say_in(language, {"{} tenuki", "{} 手抜き"}, node.move.color() == Color::black ? "B" : "W");
}

std::vector<std::string> notes_on(std::span<const BookTree::Node> nodes, NodeId node, const BookStart& start,
                                  Language language) {
  const BookTree::Node& shown = nodes[node];
  if (shown.is_tenuki())
    return {say_in(language,
                   {"played elsewhere; the moves below followed {} times", "他所に打ち、以下の手が計{}回続いた"},
                   shown.times)};
  std::vector<std::string> notes;
  notes.reserve(shown.rows.size() + 1);
  for (const BookRow& row : shown.rows) notes.push_back(counts_of(row, start, language));
  if (shown.same_as == no_node) return notes;
  std::vector<std::string> way;
  for (NodeId id = shown.same_as; id != root_node; id = nodes[id].parent) way.push_back(label_of(nodes[id], language));
  std::ranges::reverse(way);
  notes.push_back(way.empty() ? say_in(language, {"the same position as at the start", "開始局面と同じ局面"})
                              : say_in(language, {"the same position as after {}", "{} と同じ局面"},
                                       fmt::format("{}", fmt::join(way, start.game == GameKind::go ? ", " : " "))));
  return notes;
}

}  // namespace kifu
