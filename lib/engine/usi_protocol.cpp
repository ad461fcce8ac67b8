#include "engine/usi_protocol.hpp"

#include <algorithm>
#include <cmath>

#include "base/display.hpp"
#include "base/utf8.hpp"
#include "board/shogi/legality.hpp"
#include "engine/engine.hpp"

namespace kifu::engine {
namespace {

constexpr int pieces_in_a_set = 40;
constexpr std::size_t most_offered_options = 1000;
/// How far moves that come without a score are followed.
constexpr std::size_t most_unscored_moves = 4;
/// The speed that is assumed of an engine that can only search by time.
constexpr std::uint64_t nodes_per_millisecond = 500;

/// GPS Shogi searches about 5,000 nodes at depth 4, and three times as many for each further ply.
int depth_for(std::uint64_t nodes) {
  return 4 + static_cast<int>(std::lround(std::log(static_cast<double>(nodes) / 5000) / std::log(3)));
}

int piece_count(const shogi::Position& position) {
  using enum shogi::Kind;
  int count = 0;
  for (const shogi::Kind kind : {pawn, lance, knight, silver, gold, bishop, rook, king})
    count += position.count_anywhere(kind) - position.box()[kind];
  return count;
}

Assessment assessment_of_mated(Color loser) {
  Continuation end;
  end.value.centipawns = loser == Color::black ? -winning_score : winning_score;
  end.mate = 0;
  return {{end}};
}

/// Makes it an assessment of the position before those moves.
Assessment preceded_by(const std::vector<std::string>& moves, Assessment assessment) {
  if (moves.empty() || assessment.continuations.empty()) return assessment;
  assessment.continuations.resize(1);
  Continuation& best = assessment.continuations.front();
  best.line.insert(best.line.begin(), moves.begin(), moves.end());
  if (best.mate) *best.mate += static_cast<int>(moves.size()) * (best.value.centipawns > 0 ? 1 : -1);
  return assessment;
}

}  // namespace

UsiProtocol::UsiProtocol(Channel& channel, std::string_view line, const std::vector<Option>& chosen,
                         std::chrono::milliseconds patience)
    : channel_{channel}, patience_{patience} {
  constexpr std::string_view name_start = "id name ";
  for (std::size_t offered = 0; line != "usiok"; line = channel_.next_line()) {
    if (line.starts_with(name_start))
      name_ = printable(first_characters(escape_invalid_utf8(trim(line.substr(name_start.size()))), 80));
    std::optional<UsiOption> option = parse_usi_option(line);
    if (option && ++offered <= most_offered_options) options_.add(std::move(*option));
  }
  if (options_.find("LimitDepth") != nullptr)
    limit_ = is_chosen(chosen, "LimitDepth") ? Limit::chosen_depth : Limit::depth;
  channel_.send(options_.first_settings(chosen));
  begin_game();
}

/// Some engines forget what they have searched at `isready`, and others at `usinewgame`.
void UsiProtocol::begin_game() {
  channel_.allow(4 * patience_);
  channel_.send("isready\n");
  for (std::string_view line; line != "readyok";) line = channel_.next_line();
  channel_.send("usinewgame\n");
}

void UsiProtocol::try_node_limit() {
  if (limit_ != Limit::nodes) return;
  channel_.allow(patience_ / 3);
  channel_.send("position startpos moves 1g1f 9c9d 5i5h\ngo nodes 100\n");
  for (UsiAnswer answer; !answer.read(channel_.next_line());) {
  }
}

std::vector<Assessment> UsiProtocol::assess(const Replay& replay, std::span<const Search> searches) {
  const ShogiPositions positions{replay};
  // GPS Shogi takes such a position, but scores it as if nothing were missing.
  if (name_.starts_with("gpsshogi") && piece_count(replay.record().shogi.start) < pieces_in_a_set) {
    throw EngineFailure{say({"GPS Shogi cannot judge a game without all the pieces, such as a handicap game",
                             "GPS将棋は駒落ちなど駒の足りない対局を評価できません"})};
  }
  begin_game();
  std::vector<Assessment> results;
  std::size_t unscored = 0;
  for (const Search& search : searches) {
    const shogi::Position* position = positions.at(search.moves_played);
    results.push_back(position != nullptr ? assess_one(positions, *position, search) : Assessment{});
    if (position != nullptr && results.back().continuations.empty()) ++unscored;
  }
  if (2 * unscored > results.size())
    channel_.give_up(say({"the engine gives no scores", "エンジンが評価値を返しません"}));
  return results;
}

Assessment UsiProtocol::assess_one(const ShogiPositions& positions, shogi::Position position, const Search& search) {
  // An only move or a book move may come without a score. It is worth what the position after it is.
  for (std::vector<std::string> followed; followed.size() <= most_unscored_moves;) {
    if (!shogi::first_legal_move(position)) return preceded_by(followed, assessment_of_mated(position.to_move()));
    const UsiAnswer answer = run_search(positions.command(search.moves_played, followed), search);
    std::optional<Assessment> assessment = answer.assessment(position, search.candidates);
    if (!assessment)
      channel_.give_up(say({"the engine's best move is not legal", "エンジンの最善手が合法手ではありません"}));
    if (assessment->nodes == 0) assessment->nodes = search.nodes;
    const std::optional<shogi::Move> best = legal_usi_move(position, answer.best_move());
    if (!assessment->continuations.empty() || !best) return preceded_by(followed, std::move(*assessment));
    followed.push_back(answer.best_move());
    position.play(*best);
  }
  return {};
}

UsiAnswer UsiProtocol::run_search(std::string_view position_command, const Search& search) {
  const std::uint64_t nodes = std::clamp<std::uint64_t>(search.nodes, 1, std::uint64_t{1} << 40);
  std::string lines;
  if (std::exchange(candidates_, search.candidates) != search.candidates)
    lines += options_.setting("MultiPV", candidates_) + options_.setting("USI_MultiPV", candidates_);
  if (limit_ == Limit::depth) lines += options_.setting("LimitDepth", depth_for(nodes));
  lines.append(position_command).append("\n");
  // Long enough for a slow engine that says nothing until it is done.
  std::chrono::milliseconds allowed = patience_ + patience_ * static_cast<std::int64_t>(nodes / 1'000'000);
  if (limit_ == Limit::nodes) {
    lines += fmt::format("go nodes {}\n", nodes);
  } else {
    // With a limit of depth, the time only ends a search that has run away.
    const auto time =
        limit_ == Limit::time ? static_cast<std::int64_t>(nodes / nodes_per_millisecond) + 10 : 2 * allowed.count();
    lines += fmt::format("go btime 0 wtime 0 byoyomi {}\n", time);
    allowed += std::chrono::milliseconds{time};
  }
  channel_.allow(allowed);
  channel_.send(lines);
  UsiAnswer answer;
  for (std::uint64_t done = 0; !answer.read(channel_.next_line());) {
    // A slower engine gets more time for each further hundredth of its work.
    if (answer.nodes() <= done + nodes / 100 || answer.nodes() > nodes) continue;
    done = answer.nodes();
    channel_.allow(allowed);
  }
  return answer;
}

}  // namespace kifu::engine
