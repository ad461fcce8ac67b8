#include "engine/shogi_positions.hpp"

#include "board/shogi/legality.hpp"
#include "board/shogi/sfen.hpp"
#include "board/shogi/start_faults.hpp"
#include "engine/engine.hpp"
#include "record/legal_line.hpp"

namespace kifu::engine {
namespace {

/// Enough to see a repetition coming, while a long game costs no more for each position than a short one.
constexpr std::size_t remembered_plies = 32;

/// Empty if it is fit. Engines crash on such positions, or silently search another.
Phrase why_unfit(const shogi::Position& position) {
  for (const Color side : both_colors) {
    if (!position.king(side) || shogi::has_extra_king(position, side))
      return say({"each side needs one king", "双方に玉が1枚ずつ必要です"});
    if (!shogi::doubled_pawns(position, side).empty()) return say({"it has a double pawn", "二歩があります"});
  }
  if (!shogi::dead_pieces(position).empty()) return say({"a piece can never move", "行き所のない駒があります"});
  if (!shogi::surplus_kinds(position).empty()) return say({"it has too many pieces", "駒が多すぎます"});
  if (shogi::king_left_in_check(position)) return say({"a king can be captured", "玉を取れる状態です"});
  return {};
}

}  // namespace

ShogiPositions::ShogiPositions(const Replay& replay) {
  const shogi::Position& start = replay.record().shogi.start;
  if (const Phrase reason = why_unfit(start); !reason.empty())
    throw EngineFailure{
        say({"an engine cannot search the start position: {}", "開始局面をエンジンで解析できません: {}"}, reason)};
  stages_.push_back({start, ""});
  for (const Turn& turn : LegalLine{replay}) {
    const Stage& last = stages_.back();
    const bool is_legal = last.is_fit && !turn.is_pass && shogi::judge(turn.before, turn.move) == shogi::Fault::none;
    stages_.push_back(is_legal ? Stage{turn.after, turn.play(), last.origin}
                               : Stage{turn.after, "", stages_.size(), why_unfit(turn.after).empty()});
  }
}

const shogi::Position* ShogiPositions::at(int moves_played) const {
  const auto index = static_cast<std::size_t>(moves_played);
  return index < stages_.size() && stages_[index].is_fit ? &stages_[index].position : nullptr;
}

std::string ShogiPositions::command(int moves_played, const std::vector<std::string>& further) const {
  const auto last = static_cast<std::size_t>(moves_played);
  const std::size_t first = std::max(stages_.at(last).origin, last - std::min(last, remembered_plies));
  std::string text = fmt::format("position sfen {} 1", shogi::to_sfen(stages_[first].position));
  if (first < last || !further.empty()) text += " moves";
  for (std::size_t index = first + 1; index <= last; ++index) text.append(" ").append(stages_[index].move);
  for (const std::string& move : further) text.append(" ").append(move);
  return text;
}

}  // namespace kifu::engine
