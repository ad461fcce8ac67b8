#include "convert/score.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "shogi/resolve.hpp"
#include "text/strings.hpp"

namespace kifu::shogi {
namespace {

/// A banner or an encoding line describes the old file and not the game, and would be untrue of the new one.
bool describes_the_file(std::string_view remark) {
  remark = trim(remark);
  return remark.starts_with("--") ||
         contains_any(remark.substr(0, 80), {"encoding=", "KIF version", "KI2 version", "棋譜ファイル", "enerated by"});
}

}  // namespace

void force(Position& position, const Entry& entry) {
  const Move move = entry.move;
  if (move.from) {
    position.put(move.from, {});
  } else if (!entry.lacks_origin && position.hand(entry.side)[unpromoted(move.kind)] > 0) {
    position.add_to_hand(entry.side, unpromoted(move.kind), -1);
  }
  if (entry.captured != Kind::none) position.add_to_hand(entry.side, unpromoted(entry.captured), 1);
  if (move.kind != Kind::none) position.put(move.to, {entry.side, move.kind_after()});
  position.set_to_move(opponent(entry.side));
}

class Score::Builder {
 public:
  struct State {
    Position position;
    NodeId entry = root_node;
    std::array<std::int64_t, 2> milliseconds{};
    /// The stops since the latest move have been merged into an ending.
    bool has_ended = false;
  };

  Builder(Score& score, const Record& record, const Replay& replay, const Strip& strip, Losses& losses)
      : score_{score}, record_{record}, replay_{replay}, strip_{strip}, losses_{losses}, state_{record.shogi.start} {}

  bool enter(NodeId node, int variation) {
    if (variation > 0 && strip_.variations) return false;
    const Step& step = record_.shogi.tree[node].step;
    if (step.is_move()) {
      add_move(node, step);
    } else if (step.is_stop() && !state_.has_ended) {
      add_ending(node, step, variation == 0);
    } else if (step.is_stop() && !step.stop.is_summary && step.stop.ending != score_.tree_[state_.entry].step.ending) {
      losses_.add(Loss::ending);
    }
    score_.entry_of_node_[node] = state_.entry;
    return true;
  }

  State mark() const { return state_; }
  void rewind(const State& state) { state_ = state; }

 private:
  void add(Entry& entry, const Step& step) {
    // Only JKF can branch off below an ending; the branch then stands beside it.
    if (score_.tree_[state_.entry].step.is_ending()) state_.entry = score_.tree_[state_.entry].parent;
    const Entry& parent = score_.tree_[state_.entry].step;
    entry.number = parent.number + 1;
    entry.is_recapture = entry.is_move() && parent.move.to == entry.move.to;
    if (step.milliseconds != no_time && !strip_.times) {
      std::int64_t& total = state_.milliseconds[index_of(entry.side)];
      total = step.total_seconds == no_time ? total + step.milliseconds : std::int64_t{step.total_seconds} * 1000;
      entry.milliseconds = step.milliseconds;
      entry.total_seconds =
          static_cast<std::int32_t>(std::min<std::int64_t>(total / 1000, std::numeric_limits<std::int32_t>::max()));
    }
    state_.entry = score_.tree_.add(state_.entry, entry, {});
  }

  void add_move(NodeId node, const Step& step) {
    Position& position = state_.position;
    const WrittenMove& written = step.move;
    Entry entry{replay_.move_at(node), written.side.value_or(position.to_move())};
    const bool is_legal = entry.is_move();
    entry.is_in_turn = entry.side == position.to_move();
    if (!is_legal) {
      position.set_to_move(entry.side);
      const Resolution resolution = resolve(position, written);
      entry.move = resolution.move;
      entry.lacks_origin = resolution.fault != Fault::none;
    }
    const Move move = entry.move;
    if (position.at(move.to).belongs_to(opponent(entry.side))) entry.captured = position.at(move.to).kind();
    if (entry.lacks_origin) {
      entry.flank = written.flank;
      entry.motion = written.motion;
      entry.declines = written.promotion == Promotion::declines;
    } else {
      const WrittenMove official = shortest_spelling(position, move);
      entry.flank = official.flank;
      entry.motion = official.motion;
      entry.says_drop = official.is_drop || (move.is_drop() && !is_legal);
      entry.declines = official.promotion == Promotion::declines;
    }
    if (is_legal) {
      position.play(move);
    } else {
      force(position, entry);
    }
    state_.has_ended = false;
    add(entry, step);
  }

  void add_ending(NodeId node, const Step& step, bool is_main_line) {
    const Game& game = record_.shogi;
    state_.has_ended = true;
    // Other programs stop reading a line at its ending, so one in the middle of a line has to go.
    for (NodeId later = node; later != no_node; later = game.tree[later].first_child) {
      if (game.tree[later].step.is_move()) return losses_.add(Loss::ending);
    }
    Entry entry;
    entry.side = state_.position.to_move();
    Result result = result_of_stops(game, node, entry.side);
    // The referee may have corrected the result. A winner that only the header 勝者 gives stays in that header.
    if (is_main_line && (result.winner != Winner::unknown || record_.field("勝者") == nullptr))
      result = record_.info.result;
    entry.ending = result.ending == Ending::unknown ? step.stop.ending : result.ending;
    entry.winner = result.winner;
    add(entry, step);
  }

  Score& score_;
  const Record& record_;
  const Replay& replay_;
  const Strip& strip_;
  Losses& losses_;
  State state_;
};

void Score::build(const Record& record, const Replay& replay, const Strip& strip, Losses& losses) {
  tree_.clear();
  entry_of_node_.assign(record.shogi.tree.size(), no_node);
  Builder builder{*this, record, replay, strip, losses};
  walk_lines(record.shogi.tree, builder);
  gather_notes(record, strip);
}

void Score::gather_notes(const Record& record, const Strip& strip) {
  notes_.clear();
  for (Property note : record.properties()) {
    const NodeId node = std::exchange(note.node, entry_of_node_[note.node]);
    if (note.kind == PropertyKind::field || note.node == no_node) continue;
    Entry& entry = tree_[note.node].step;
    if (note.kind == PropertyKind::ending_word) {
      if (entry.word.empty() && entry.ending == record.shogi.tree[node].step.stop.ending) entry.word = note.value;
    } else if (note.kind == PropertyKind::bookmark ? !strip.bookmarks : !strip.comments) {
      if (note.kind != PropertyKind::remark || !describes_the_file(note.value)) notes_.push_back(note);
    }
  }
  if (!std::ranges::is_sorted(notes_, {}, &Property::node)) std::ranges::stable_sort(notes_, {}, &Property::node);
  for (std::uint32_t index = 0; index < notes_.size(); ++index) {
    Entry& entry = tree_[notes_[index].node].step;
    if (entry.note_count++ == 0) entry.first_note = index;
  }
}

void Score::count_variations(Losses& losses) const {
  for (NodeId id = root_node; id < tree_.size(); ++id) {
    if (tree_[id].next_sibling != no_node) losses.add(Loss::variation);
  }
}

}  // namespace kifu::shogi
