#include "jkf/writer.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "csa/endings.hpp"
#include "output/rows.hpp"
#include "shogi/notation.hpp"
#include "shogi_writing.hpp"

namespace kifu::jkf {
namespace {

using shogi::Entry;
using shogi::Kind;

class Writer {
 public:
  explicit Writer(const Writing& writing) : writing_{writing}, out_{writing.out}, tree_{writing.score.tree()} {}

  bool write() {
    write_header();
    write_initial();
    out_ += ",\n\"moves\":[\n";
    if (!write_lines()) return false;
    out_ += "\n]}\n";
    return true;
  }

 private:
  template <typename... Args>
  void put(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(out_), format, std::forward<Args>(args)...);
  }

  /// Starts a member of an object, or an element of an array, with the comma that it needs.
  void separate() {
    if (out_.back() != '{' && out_.back() != '[') out_ += ',';
  }

  void write_header() {
    const Record& record = writing_.record;
    std::vector<shogi::Field> fields = shogi::fields_of(record);
    if (const std::string_view handicap = shogi::handicap_header(record); !handicap.empty())
      fields.push_back({"手合割", handicap});
    const Entry* ending = shogi::main_ending(writing_.score);
    const std::string_view winner = shogi::winner_header(record);
    if (ending != nullptr && !winner.empty() && csa::word_for(*ending).empty()) fields.push_back({"勝者", winner});
    if (record.shogi.moves_before > 0) writing_.losses.add(Loss::header);

    out_ += "{\"header\":{";
    std::set<std::string_view> written;
    std::set<std::string_view> filled;
    for (const auto& [key, value] : fields) {
      if (!trim(value).empty()) filled.insert(key);
    }
    for (const auto& [key, value] : fields) {
      if (value.empty() && filled.contains(key)) continue;
      if (!written.insert(key).second) {
        if (!value.empty()) writing_.losses.add(Loss::header);
        continue;
      }
      separate();
      append_json_string(out_, key);
      out_ += ':';
      append_json_string(out_, value);
    }
    out_ += '}';
  }

  void write_initial() {
    const shogi::Game& game = writing_.record.shogi;
    if (shogi::starts_from_preset(game) || shogi::starts_even(game))
      return put(",\n\"initial\":{{\"preset\":\"{}\"}}", game.handicap != nullptr ? game.handicap->preset : "HIRATE");
    put(",\n\"initial\":{{\"preset\":\"OTHER\",\"data\":{{\"color\":{},\"board\":[", index_of(game.start.to_move()));
    for (int file = 1; file <= 9; ++file) {
      out_ += file == 1 ? "\n[" : ",\n[";
      for (int rank = 1; rank <= 9; ++rank) {
        const shogi::Piece piece = game.start.at(shogi::Square::at(file, rank));
        separate();
        out_ += piece.empty()
                    ? "{}"
                    : fmt::format(R"({{"color":{},"kind":"{}"}})", index_of(piece.color()), names_of(piece.kind()).csa);
      }
      out_ += ']';
    }
    out_ += "],\n\"hands\":[";
    for (const Color side : {Color::black, Color::white}) {
      separate();
      out_ += '{';
      for (const Kind kind :
           {Kind::pawn, Kind::lance, Kind::knight, Kind::silver, Kind::gold, Kind::bishop, Kind::rook, Kind::king}) {
        if (kind == Kind::king && game.start.hand(side)[kind] == 0) continue;
        separate();
        put("\"{}\":{}", names_of(kind).csa, game.start.hand(side)[kind]);
      }
      out_ += '}';
    }
    out_ += "]}}";
  }

  /// The entry of a first child holds its siblings' lines as forks, so it stays open until they are written.
  bool write_lines() {
    struct Open {
      NodeId holder;
      NodeId fork;
    };
    std::vector<Open> open;
    for (NodeId id = root_node;;) {
      if (!open_entry(id)) return false;
      if (is_first_child(id) && tree_[id].next_sibling != no_node) {
        out_ += ",\"forks\":[[\n";
        open.push_back({id, tree_[id].next_sibling});
        id = tree_[id].next_sibling;
        continue;
      }
      out_ += '}';
      id = tree_[id].first_child;
      bool starts_fork = false;
      while (id == no_node && !open.empty()) {
        id = open.back().fork = tree_[open.back().fork].next_sibling;
        starts_fork = id != no_node;
        if (starts_fork) break;
        out_ += "]]}";
        id = tree_[open.back().holder].first_child;
        open.pop_back();
      }
      if (id == no_node) return true;
      out_ += starts_fork ? "],[\n" : ",\n";
    }
  }

  bool is_first_child(NodeId id) const { return id != root_node && tree_[tree_[id].parent].first_child == id; }

  bool open_entry(NodeId id) {
    const Entry& entry = tree_[id].step;
    out_ += '{';
    if (entry.is_move() && !write_move(entry)) return false;
    if (entry.is_ending()) {
      // An entry needs something in it, and 中断 claims no winner.
      const std::string_view word = csa::word_for(entry);
      if (word.empty() || entry.word == "封じ手") writing_.losses.add(Loss::ending);
      put(R"("special":"{}")", word.empty() ? "CHUDAN" : word);
    }
    if (entry.milliseconds != shogi::no_time) {
      if (entry.milliseconds % 1000 != 0) writing_.losses.add(Loss::time_fraction);
      const int spent = entry.milliseconds / 1000;
      const int total = entry.total_seconds;
      put(R"(,"time":{{"now":{{"m":{},"s":{}}},"total":{{"h":{},"m":{},"s":{}}}}})", spent / 60, spent % 60,
          total / 3600, total / 60 % 60, total % 60);
    }
    write_comments(entry);
    return true;
  }

  void write_comments(const Entry& entry) {
    bool has_comments = false;
    for (const Property& note : writing_.score.notes_of(entry)) {
      if (note.kind != PropertyKind::comment) {
        shogi::count_note(note, writing_.losses);
        continue;
      }
      separate();
      if (!std::exchange(has_comments, true)) out_ += "\"comments\":[";
      append_json_string(out_, note.value);
    }
    if (has_comments) out_ += ']';
  }

  bool write_move(const Entry& entry) {
    const shogi::Move move = entry.move;
    if (entry.lacks_origin || move.kind == Kind::none) return writing_.refuse_move(entry);
    put(R"("move":{{"color":{})", index_of(entry.side));
    if (move.from) put(R"(,"from":{{"x":{},"y":{}}})", move.from.file(), move.from.rank());
    put(R"(,"to":{{"x":{},"y":{}}},"piece":"{}")", move.to.file(), move.to.rank(), names_of(move.kind).csa);
    if (entry.is_recapture) out_ += R"(,"same":true)";
    if (move.promotes || entry.declines) put(R"(,"promote":{})", move.promotes);
    if (entry.captured != Kind::none) put(R"(,"capture":"{}")", names_of(entry.captured).csa);
    std::string relative{" LCR"[static_cast<std::size_t>(entry.flank)], " UMD"[static_cast<std::size_t>(entry.motion)],
                         entry.says_drop ? 'H' : ' '};
    std::erase(relative, ' ');
    if (!relative.empty()) put(R"(,"relative":"{}")", relative);
    out_ += '}';
    return true;
  }

  const Writing& writing_;
  std::string& out_;
  const Tree<Entry>& tree_;
};

}  // namespace

bool write(const Writing& writing) { return Writer{writing}.write(); }

}  // namespace kifu::jkf
