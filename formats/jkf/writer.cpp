#include "formats/jkf/writer.hpp"

#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/json.hpp"
#include "board/shogi/notation.hpp"
#include "formats/csa/endings.hpp"
#include "formats/shogi_writing.hpp"
#include "record/headers/ratings.hpp"

namespace kifu::jkf {
namespace {

using shogi::Entry;
using shogi::Kind;

class Writer {
 public:
  explicit Writer(const Writing& writing) : writing_{writing}, json_{writing.out}, tree_{writing.resolved.tree()} {}

  bool write() {
    json_.open_object();
    write_header();
    write_initial();
    json_.break_line().open_array("moves");
    if (!write_lines()) return false;
    json_.break_line().close_array().close_object().end_line();
    return true;
  }

 private:
  void write_header() {
    const Record& record = writing_.record;
    std::vector<shogi::Field> fields = shogi::fields_of(record);
    if (const std::string_view handicap = shogi::handicap_header(record); !handicap.empty())
      fields.push_back({"手合割", handicap});
    const Entry* ending = shogi::main_ending(writing_.resolved);
    const std::string_view winner = shogi::winner_header(record);
    if (ending != nullptr && !winner.empty() && csa::word_for(*ending).empty()) fields.push_back({"勝者", winner});
    for (const Color side : both_colors) {
      if (const std::string_view rating = rating_in_remark(record, side); !rating.empty())
        fields.push_back({rating_header(side), rating});
    }
    if (record.shogi.moves_before > 0) writing_.losses.add(Loss::header);
    json_.open_object("header");
    std::set<std::string_view> written;
    std::set<std::string_view> filled;
    for (const auto& [key, value] : fields) {
      if (!trim(value).empty()) filled.insert(key);
    }
    for (const auto& [key, value] : fields) {
      if (value.empty() && filled.contains(key)) continue;
      if (written.insert(key).second) {
        json_.member(key, value);
      } else if (!value.empty()) {
        writing_.losses.add(Loss::header);
      }
    }
    json_.close_object();
  }

  void write_initial() {
    const shogi::Game& game = writing_.record.shogi;
    json_.break_line().open_object("initial");
    if (shogi::starts_from_preset(game) || shogi::starts_even(game)) {
      json_.member("preset", game.handicap != nullptr ? game.handicap->preset : "HIRATE");
    } else {
      json_.member("preset", "OTHER").open_object("data").member("color", index_of(game.start.to_move()));
      write_board(game.start);
      write_hands(game.start);
      json_.close_object();
    }
    json_.close_object();
  }

  void write_board(const shogi::Position& start) {
    json_.open_array("board");
    for (int file = 1; file <= 9; ++file) {
      json_.break_line().open_array();
      for (int rank = 1; rank <= 9; ++rank) {
        const shogi::Piece piece = start.at(shogi::Square::at(file, rank));
        json_.open_object();
        if (!piece.empty()) json_.member("color", index_of(piece.color())).member("kind", names_of(piece.kind()).csa);
        json_.close_object();
      }
      json_.close_array();
    }
    json_.close_array();
  }

  void write_hands(const shogi::Position& start) {
    json_.break_line().open_array("hands");
    for (const Color side : both_colors) {
      json_.open_object();
      for (const Kind kind :
           {Kind::pawn, Kind::lance, Kind::knight, Kind::silver, Kind::gold, Kind::bishop, Kind::rook, Kind::king}) {
        if (kind != Kind::king || start.hand(side)[kind] > 0) json_.member(names_of(kind).csa, start.hand(side)[kind]);
      }
      json_.close_object();
    }
    json_.close_array();
  }

  /// The entry of a first child holds its siblings' lines as forks, so it stays open until they are written.
  bool write_lines() {
    struct Open {
      NodeId holder;
      NodeId fork;
    };
    std::vector<Open> open;
    for (NodeId id = root_node; id != no_node;) {
      if (!open_entry(id)) return false;
      if (is_first_child(id) && tree_[id].next_sibling != no_node) {
        json_.open_array("forks").open_array();
        open.push_back({id, tree_[id].next_sibling});
        id = tree_[id].next_sibling;
        continue;
      }
      json_.close_object();
      for (id = tree_[id].first_child; id == no_node && !open.empty();) {
        json_.close_array();
        id = open.back().fork = tree_[open.back().fork].next_sibling;
        if (id != no_node) {
          json_.open_array();
          break;
        }
        json_.close_array().close_object();
        id = tree_[open.back().holder].first_child;
        open.pop_back();
      }
    }
    return true;
  }

  bool is_first_child(NodeId id) const { return id != root_node && tree_[tree_[id].parent].first_child == id; }

  bool open_entry(NodeId id) {
    const Entry& entry = tree_[id].step;
    json_.break_line().open_object();
    if (entry.is_move() && !write_move(entry)) return false;
    if (entry.is_ending()) {
      // An entry needs something in it, and 中断 claims no winner.
      const std::string_view word = csa::word_for(entry);
      if (word.empty() || entry.word == "封じ手" || entry.is_refused) writing_.losses.add(Loss::ending);
      json_.member("special", word.empty() ? "CHUDAN" : csa::word_before_v3(word, writing_.losses));
    }
    if (entry.milliseconds != shogi::no_time) write_time(entry);
    write_comments(entry);
    return true;
  }

  void write_time(const Entry& entry) {
    if (entry.milliseconds % 1000 != 0) writing_.losses.add(Loss::time_fraction);
    const int spent = entry.milliseconds / 1000;
    const int total = entry.total_seconds;
    json_.open_object("time").open_object("now").member("m", spent / 60).member("s", spent % 60).close_object();
    json_.open_object("total").member("h", total / 3600).member("m", total / 60 % 60).member("s", total % 60);
    json_.close_object().close_object();
  }

  void write_comments(const Entry& entry) {
    bool has_comments = false;
    for (const Property& note : writing_.resolved.notes_of(entry)) {
      if (note.kind != PropertyKind::comment) {
        shogi::count_note(note, writing_.losses);
        continue;
      }
      if (!std::exchange(has_comments, true)) json_.open_array("comments");
      json_.value(note.value);
    }
    if (has_comments) json_.close_array();
  }

  void write_square(std::string_view key, shogi::Square square) {
    json_.open_object(key).member("x", square.file()).member("y", square.rank()).close_object();
  }

  bool write_move(const Entry& entry) {
    const shogi::Move move = entry.move;
    if (entry.lacks_origin || entry.lacks_piece()) return writing_.refuse_move(entry);
    if (move.is_pass()) {
      json_.member("special", "PASS");
      return true;
    }
    json_.open_object("move").member("color", index_of(entry.side));
    if (move.from) write_square("from", move.from);
    write_square("to", move.to);
    json_.member("piece", names_of(move.kind).csa);
    if (entry.is_recapture) json_.member("same", true);
    if (move.promotes || entry.declines) json_.member("promote", move.promotes);
    if (entry.captured != Kind::none) json_.member("capture", names_of(entry.captured).csa);
    std::string relative{" LCR"[static_cast<std::size_t>(entry.flank)], " UMD"[static_cast<std::size_t>(entry.motion)],
                         entry.says_drop ? 'H' : ' '};
    std::erase(relative, ' ');
    if (!relative.empty()) json_.member("relative", relative);
    json_.close_object();
    return true;
  }

  const Writing& writing_;
  JsonWriter json_;
  const Tree<Entry>& tree_;
};

}  // namespace

bool write(const Writing& writing) { return Writer{writing}.write(); }

}  // namespace kifu::jkf
