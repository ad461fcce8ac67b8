#include "record/replay.hpp"

#include <algorithm>
#include <utility>

#include "board/shogi/start_faults.hpp"
#include "record/allowances.hpp"
#include "record/rules/fouls.hpp"

namespace kifu {
namespace {

/// False if no comment allows a foul that play can go on after.
bool note_allowed_fouls(Record& record) {
  const Allowances allowances{record};
  for (const auto& [node, id, comment] : allowances.entries()) {
    if (id == rules::ko.id) record.go.allowed_fouls.emplace(node, go::Fault::ko);
    if (id == rules::suicide.id) record.go.allowed_fouls.emplace(node, go::Fault::suicide);
    if (id == rules::dead_piece.id) record.shogi.allowed_fouls.emplace(node, shogi::Fault::dead_end);
    if (id == rules::double_pawn.id) record.shogi.allowed_fouls.emplace(node, shogi::Fault::double_pawn);
    if (id == rules::pawn_drop_mate.id) record.shogi.allowed_fouls.emplace(node, shogi::Fault::pawn_drop_mate);
  }
  return !record.go.allowed_fouls.empty() || !record.shogi.allowed_fouls.empty();
}

}  // namespace

struct Replay::GoVisitor : go::Visitor {
  Replay& replay;
  go::Stone last_mover = go::Stone::none;

  void after_move(const go::Ply& ply) {
    const go::Stone mover = go::stone_of(ply.step.move.color);
    if (std::exchange(last_mover, mover) == mover) replay.may_have_double_move_ = true;
  }

  void at_foul(const go::Ply& ply, const go::Foul& foul) const {
    replay.faults_ |= bit_of(foul.fault);
    if (ply.variation == 0 && !foul.is_allowed) replay.first_unplayed_ = ply.node;
  }
};

struct Replay::ShogiVisitor : shogi::Visitor {
  Replay& replay;
  const shogi::Game& game;

  bool at_node(const shogi::Ply& ply) const {
    if (!ply.step.is_move() && ply.step.is_stop()) note_moves_after(ply.node);
    return true;
  }

  void after_move(const shogi::Ply& ply) const {
    replay.moves_[ply.node] = ply.move;
    if (ply.move.is_pass()) replay.has_passes_ = true;
  }

  [[gnu::noinline]] void at_foul(const shogi::Ply& ply, const shogi::Foul& foul) const {
    replay.faults_ |= bit_of(foul.fault);
    if (ply.repeated_at > 0) replay.may_go_on_after_end_ = true;
    if (ply.variation > 0) return;
    if (is_recorded_foul(game, ply, foul))
      replay.record_->info.result = {win_for(opponent(foul.culprit)), Ending::foul};
    if (foul.is_allowed) {
      replay.first_allowed_foul_ = std::min(replay.first_allowed_foul_, ply.node);
    } else {
      replay.first_unplayed_ = ply.node;
      replay.line_end_ = {ply.position};
    }
  }

  [[gnu::noinline]] void at_end_of_line(const shogi::Ply& ply) const {
    if (ply.repeated_at > 0 && ply.repeated_at < ply.number) replay.may_go_on_after_end_ = true;
    if (ply.variation > 0) return;
    replay.line_end_ = {ply.position, last_move_until(game, ply.node), ply.number, ply.history.occurrence(),
                        ply.repeated_at > 0};
  }

  [[gnu::noinline]] void note_moves_after(NodeId stop) const {
    for (NodeId id = game.tree[stop].first_child; id != no_node; id = game.tree[id].next_sibling) {
      if (game.tree[id].step.is_move()) replay.may_go_on_after_end_ = true;
    }
  }
};

void Replay::check_shogi_start() {
  using namespace shogi;
  Game& game = record_->shogi;
  const Position& start = game.start;
  has_faulty_start_ = false;
  game.has_playable_start = true;
  if (start == even_start()) return;
  const auto note = [&](bool is_faulty, Fault fault) {
    has_faulty_start_ = has_faulty_start_ || is_faulty;
    if (is_faulty && !game.allowed_fouls.contains({root_node, fault})) game.has_playable_start = false;
  };
  note(!dead_pieces(start).empty(), Fault::dead_end);
  note(king_left_in_check(start) || !surplus_kinds(start).empty(), Fault::none);
  for (const Color side : both_colors) {
    note(!doubled_pawns(start, side).empty(), Fault::double_pawn);
    note(has_extra_king(start, side), Fault::none);
  }
}

// One function for the whole of an ordinary move takes half the instructions. What is rare is kept out of line.
[[gnu::flatten]] void Replay::walk() {
  faults_ = 0;
  first_unplayed_ = no_node;
  if (record_->game == GameKind::go) {
    may_have_double_move_ = false;
    GoVisitor visitor{{}, *this};
    go::for_each_position(record_->go, board_, visitor);
    return;
  }
  has_passes_ = may_go_on_after_end_ = false;
  first_allowed_foul_ = has_faulty_start_ ? root_node : no_node;
  moves_.assign(record_->shogi.tree.size(), {});
  ShogiVisitor visitor{{}, *this, record_->shogi};
  shogi::for_each_position(record_->shogi, history_, visitor);
}

void Replay::run(Record& record, std::string_view text, const Format& format) {
  record_ = &record;
  text_ = text;
  format_ = &format;
  const bool is_shogi = record.game == GameKind::shogi;
  const auto play = [&] {
    if (is_shogi) check_shogi_start();
    walk();
    has_played_ = !is_shogi || record.shogi.has_playable_start;
  };
  play();
  // Only a game with a fault pays for a look at its comments.
  if ((has_fouls() || !has_played_) && note_allowed_fouls(record)) play();
}

go::Board Replay::final_board() const {
  if (record_->go.tree.is_linear()) return board_;
  return main_line_board(record_->go, [](const go::Ply& /*ply*/) { return false; });
}

}  // namespace kifu
