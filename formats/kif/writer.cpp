#include "formats/kif/writer.hpp"

#include <fmt/compile.h>

#include "base/utf8.hpp"
#include "formats/kif/endings.hpp"
#include "formats/kif/headers.hpp"
#include "formats/kif/spelling.hpp"
#include "formats/shogi_writing.hpp"
#include "formats/usi/writer.hpp"

namespace kifu::kif {
namespace {

using shogi::Entry;

/// Columns in a Japanese font, where ▲ is wide too.
std::size_t columns_of(std::string_view text) {
  return count_characters(text) * 2 - static_cast<std::size_t>(std::ranges::count_if(text, is_ascii));
}

class Writer {
 public:
  Writer(const Writing& writing, bool is_ki2)
      : writing_{writing},
        out_{writing.out},
        tree_{writing.resolved.tree()},
        is_ki2_{is_ki2},
        names_{writing.record.shogi.handicap != nullptr || writing.record.field("下手") != nullptr},
        line_end_{writing.options.encoding == Encoding::cp932 ? "\r\n" : "\n"} {}

  /// A variation branches from the line written last, so the branch points of a line are taken from last to first.
  bool write(bool declares_encoding) {
    if (declares_encoding)
      line(fmt::format("#{} version=2.0 encoding={}", is_ki2_ ? "KI2" : "KIF", writing_.options.encoding.label()));
    write_head();
    std::vector<NodeId> waiting;
    for (NodeId first = tree_[root_node].first_child;;) {
      for (NodeId id = first; id != no_node; id = tree_[id].first_child) {
        if (tree_[id].next_sibling != no_node) waiting.push_back(tree_[id].next_sibling);
        if (!write_entry(id)) return false;
      }
      end_move_line();
      if (waiting.empty()) return true;
      first = waiting.back();
      waiting.pop_back();
      line("");
      line(fmt::format("変化：{}手", tree_[first].step.number));
    }
  }

 private:
  void line(std::string_view text) { out_.append(text).append(line_end_); }

  void end_move_line() {
    if (moves_on_line_ > 0) line("");
    moves_on_line_ = 0;
  }

  void write_head() {
    std::vector<shogi::Field> fields = shogi::fields_of(writing_.record);
    const Entry* ending = shogi::main_ending(writing_.resolved);
    const std::string_view winner = shogi::winner_header(writing_.record);
    if (ending != nullptr && !winner.empty() && spell_ending_phrase(*ending, names_).empty())
      fields.push_back({"勝者", winner});
    for (const auto& [key, value] : fields) {
      if (is_one_of(key, {"盤面反転", "盤面回転"}) && value.empty()) {
        line(key);
      } else if (is_plain_key(key)) {
        line(fmt::format("{}：{}", key, shogi::on_one_line(value)));
      } else {
        writing_.losses.add(Loss::header);
      }
    }
    write_start();
    line(is_ki2_ ? "" : "手数----指手---------消費時間--");
    write_notes(root_node);
  }

  void write_start() {
    const shogi::Game& game = writing_.record.shogi;
    // Programs disagree on whether a KI2 variation's number counts the moves before the diagram.
    Losses variations;
    writing_.resolved.count_variations(variations);
    const int moves_before = is_ki2_ && !variations.empty() ? 0 : game.moves_before;
    if (moves_before != game.moves_before) writing_.losses.add(Loss::header);

    if (moves_before == 0 && shogi::starts_even(game)) return line("手合割：平手");
    const std::string_view handicap = shogi::handicap_header(writing_.record);
    if (!handicap.empty()) line("手合割：" + shogi::on_one_line(handicap));
    if (moves_before == 0 && shogi::starts_from_preset(game)) return;
    const std::string diagram = spell_diagram(game.start, moves_before, names_);
    for (std::string_view rows = diagram; !rows.empty();) line(take_field(rows, '\n'));
  }

  /// 81Dojo ends a game with a comment. Where no such ending follows, a blank in front keeps the comment a comment.
  bool would_end_the_game(NodeId id, std::string_view comment) const {
    const std::optional<shogi::Stop> stop = ending_in_comment(trim_end(comment));
    const NodeId next = tree_[id].first_child;
    return stop && (next == no_node || tree_[next].step.ending != stop->ending || tree_[next].next_sibling != no_node);
  }

  void write_notes(NodeId id) {
    for (const Property& note : writing_.resolved.notes_of(tree_[id].step)) {
      end_move_line();
      const char mark = note.kind == PropertyKind::comment ? '*' : '#';
      for (const std::string_view text : shogi::lines_of(note.value)) {
        out_ += note.kind == PropertyKind::bookmark ? '&' : mark;
        if (tree_[id].step.is_move() && would_end_the_game(id, text)) out_ += ' ';
        line(text);
      }
    }
  }

  bool write_entry(NodeId id) {
    const Entry& entry = tree_[id].step;
    if (is_ki2_ && entry.milliseconds > 0) writing_.losses.add(Loss::time);
    if (!entry.is_move()) {
      write_ending(id);
      return true;
    }
    if (entry.lacks_piece() || (entry.lacks_origin && !is_ki2_)) return writing_.refuse_move(entry);
    if (is_ki2_) {
      // Kifu for JS takes the wrong square for a 同 that opens a variation.
      Entry spelt = entry;
      spelt.is_recapture = entry.is_recapture && tree_[tree_[id].parent].first_child == id;
      write_ki2_move(spelt);
    } else {
      write_numbered(id, spell_kif_move(entry));
    }
    write_notes(id);
    return true;
  }

  void write_ki2_move(const Entry& entry) {
    constexpr std::size_t cell = 12;
    if (moves_on_line_ == 6) end_move_line();
    if (moves_on_line_++ > 0) out_.append(cell - std::min(cell, last_columns_), ' ');
    const std::string text = spell_ki2_move(entry);
    last_columns_ = columns_of(text);
    out_ += text;
  }

  void write_numbered(NodeId id, std::string_view text) {
    constexpr std::size_t cell = 12;
    const Entry& entry = tree_[id].step;
    const fmt::format_int number{entry.number};
    out_.append(4 - std::min<std::size_t>(4, number.size()), ' ').append(number.data(), number.size()) += ' ';
    out_ += text;
    const bool has_branch = tree_[id].next_sibling != no_node;
    if (entry.milliseconds != shogi::no_time || has_branch)
      out_.append(cell + 1 - std::min(cell, columns_of(text)), ' ');
    if (entry.milliseconds != shogi::no_time) {
      if (entry.milliseconds % 1000 != 0) writing_.losses.add(Loss::time_fraction);
      const int spent = entry.milliseconds / 1000;
      const int total = entry.total_seconds;
      std::array<char, 40> time{};
      const char* end = fmt::format_to(time.data(), FMT_COMPILE("({:2}:{:02}/{:02}:{:02}:{:02})"), spent / 60,
                                       spent % 60, total / 3600, total / 60 % 60, total % 60);
      out_.append(time.data(), static_cast<std::size_t>(end - time.data()));
    }
    line(has_branch ? "+" : "");
  }

  void write_ending(NodeId id) {
    Entry entry = tree_[id].step;
    if (entry.is_refused) {
      entry.ending = Ending::foul;
      writing_.losses.add(Loss::ending);
    }
    std::string_view word = spell_ending_word(entry);
    std::string phrase = spell_ending_phrase(entry, names_);
    if (phrase.empty()) {
      writing_.losses.add(Loss::ending);
      // Among alternatives something has to hold the place, or the tree would change.
      const bool has_siblings = tree_[id].next_sibling != no_node || tree_[tree_[id].parent].first_child != id;
      word = has_siblings ? "中断" : "";
      phrase = word;
    }
    end_move_line();
    const std::string summary = fmt::format("まで{}手で{}", entry.number - 1, phrase);
    const bool is_numbered = !is_ki2_ && !word.empty();
    if (!is_ki2_ && !is_numbered && entry.milliseconds > 0) writing_.losses.add(Loss::time);
    if (is_numbered) write_numbered(id, word);
    // Kifu for JS refuses anything after the closing line, and a closing line for a rare ending.
    write_notes(id);
    const bool is_rare = entry.ending == Ending::declaration || entry.ending == Ending::forfeit ||
                         entry.ending == Ending::move_limit || entry.ending == Ending::other || entry.word == "封じ手";
    if (is_numbered ? !is_rare : !phrase.empty()) line(summary);
  }

  const Writing& writing_;
  std::string& out_;
  const Tree<Entry>& tree_;
  bool is_ki2_;
  SideNames names_;
  std::string_view line_end_;
  int moves_on_line_ = 0;
  std::size_t last_columns_ = 0;
};

}  // namespace

bool write_kif(const Writing& writing) { return Writer{writing, false}.write(true); }

// Kifu for JS refuses a declaration in KI2, so there is one only where the extension would mislead.
bool write_ki2(const Writing& writing) {
  return Writer{writing, true}.write(writing.options.encoding != Encoding::cp932);
}
bool write_ki2u(const Writing& writing) {
  return Writer{writing, true}.write(writing.options.encoding != Encoding::utf8);
}

bool write_bod(const Writing& writing) {
  const std::optional<usi::ChosenPosition> chosen = usi::choose_position(writing);
  if (chosen) writing.out += spell_diagram(chosen->position, chosen->moves_played, {});
  return chosen.has_value();
}

}  // namespace kifu::kif
