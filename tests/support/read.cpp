#include "support/read.hpp"

#include <gtest/gtest.h>

#include <utility>

#include "board/shogi/notation.hpp"
#include "board/shogi/sfen.hpp"
#include "document/checker.hpp"
#include "document/game_cutter.hpp"
#include "formats/format_table.hpp"
#include "render/reporter.hpp"

namespace kifu::testing {
namespace {

std::string spelling(const LoadedGame& game, NodeId id) {
  if (game.record.game == GameKind::go) {
    const go::Move move = game.record.go.tree[id].step.move;
    if (move.action == go::Action::none) return "";
    return (move.color == Color::black ? "B" : "W") + (move.action == go::Action::play ? go::to_sgf(move.point) : "");
  }
  const shogi::Step& step = game.record.shogi.tree[id].step;
  if (!step.is_move()) return "";
  const bool is_resolved = game.replay.has_played() && game.replay.move_at(id).to;
  return is_resolved ? shogi::to_usi(game.replay.move_at(id)) : "?";
}

template <typename Step>
void copy_tree(const LoadedGame& game, const Tree<Step>& tree, ReadGame& copy) {
  for (NodeId id = root_node + 1; id < tree.size(); ++id)
    copy.tree.push_back(fmt::format("{}:{}", tree[id].parent, spelling(game, id)));
  for (const NodeId id : main_line(tree)) {
    if (tree[id].step.is_move()) copy.line.push_back(spelling(game, id));
  }
}

ReadGame copy_of(const LoadedGame& game) {
  const Record& record = game.record;
  const GameInfo& info = record.info;
  ReadGame copy{std::string{record.format},
                std::string{record.encoding.name()},
                std::string{info.black.text},
                std::string{info.white.text},
                std::string{info.black.given_rank().text},
                std::string{info.event},
                info.date ? to_string(*info.date) : "",
                info.komi};
  copy.result = fmt::format("{} {}", name_of(info.result.winner), name_of(info.result.ending));
  if (info.result.margin) copy.result += fmt::format(" {}", *info.result.margin);
  CheckedGame checked = Checker{{}}.check(game);
  shorten_long_runs(checked.diagnostics);
  for (Diagnostic& diagnostic : checked.diagnostics) {
    copy.findings.push_back(diagnostic.finding);
    copy.places.push_back(diagnostic.begin);
    for (const LocatedHint& hint : std::exchange(diagnostic.hints, {})) copy.hints.push_back(hint.message.english);
  }
  text_reporter({}, false)->add(checked, copy.report);
  if (record.completeness == Completeness::foreign) return copy;

  copy.summary = summarise(record, game.replay);
  if (record.game == GameKind::go) {
    copy_tree(game, record.go.tree, copy);
  } else {
    copy_tree(game, record.shogi.tree, copy);
    for (NodeId id = root_node + 1; id < record.shogi.tree.size(); ++id)
      copy.times.push_back(record.shogi.tree[id].step.milliseconds);
  }
  constexpr std::array<std::string_view, 5> kinds{"", "comment", "bookmark", "remark", "ending"};
  for (const Property& property : record.properties()) {
    copy.properties.push_back(fmt::format(
        "{}:{}{}={}", property.node, kinds.at(static_cast<std::size_t>(property.kind)), property.key, property.value));
  }
  return copy;
}

}  // namespace

Strings ReadGame::found() const {
  Strings names;
  for (const Finding& finding : findings) {
    names.push_back(std::string{finding.rule->id} + (finding.move ? "@" + std::to_string(*finding.move) : ""));
  }
  return names;
}

bool ReadGame::has(std::string_view rule) const {
  return std::ranges::any_of(findings, [rule](const Finding& finding) { return finding.rule->id == rule; });
}

std::vector<ReadGame> read_all(std::string_view bytes, const ReadOptions& options) {
  RuleSelection rules = RuleSelection::defaults();
  rules.set(&rules::nonstandard, options.is_strict);
  for (const Rule* rule : {&rules::result_mismatch, &rules::bad_declaration, &rules::double_move, &rules::no_liberties,
                           &rules::handicap_mismatch})
    rules.set(rule, !options.ignores_suspects);
  GameReader reader{{rules, options.encoding}};
  GameCutter cutter{bytes, options.name, {all_formats(), nullptr, options.encoding}};
  std::vector<ReadGame> games;
  for (RawGame raw{options.name}; cutter.next(raw);) games.push_back(copy_of(reader.read(raw)));
  return games;
}

ReadGame read_one(std::string_view bytes, const ReadOptions& options) {
  std::vector<ReadGame> games = read_all(bytes, options);
  if (games.size() != 1) throw std::runtime_error{fmt::format("{} games in: {}", games.size(), bytes.substr(0, 400))};
  return std::move(games.front());
}

std::string found_in(std::string_view bytes) {
  std::string names;
  for (const std::string& name : read_one(bytes).found()) names += (names.empty() ? "" : " ") + name;
  return names;
}

std::string message_for(std::string_view bytes) {
  const ReadGame game = read_one(bytes);
  return game.findings.size() == 1 ? game.findings[0].message_in(Language::english)
                                   : fmt::format("{} findings", game.findings.size());
}

void expect_tolerated(std::string_view dialect, std::string_view clean) {
  SCOPED_TRACE(dialect);
  const ReadGame got = read_one(dialect);
  const ReadGame wanted = read_one(clean, {.is_strict = true});
  EXPECT_EQ(wanted.report, "");
  EXPECT_EQ(got.report, "");
  EXPECT_TRUE(read_one(dialect, {.is_strict = true}).has("nonstandard"));
  const auto facts = [](const ReadGame& game) {
    return std::tie(game.black, game.white, game.event, game.date, game.komi, game.result, game.summary.handicap,
                    game.summary.nodes, game.summary.start, game.summary.final, game.summary.hash);
  };
  EXPECT_EQ(facts(got), facts(wanted));
}

std::string diagram_of(std::string_view board) {
  const shogi::Position position = shogi::parse_sfen(std::string{board} + " b -").position;
  std::string text = "  ９ ８ ７ ６ ５ ４ ３ ２ １\n+---------------------------+\n";
  for (const shogi::Square square : shogi::all_squares) {
    if (square.file() == 9) text += '|';
    text.append(position.at(square).belongs_to(Color::white) ? "v" : " ")
        .append(names_of(position.at(square).kind()).diagram);
    if (square.file() == 1) text += '|' + shogi::kanji_number(square.rank()) + '\n';
  }
  return text + "+---------------------------+\n";
}

}  // namespace kifu::testing
