#include "formats/csa/writer.hpp"

#include <fmt/format.h>

#include "base/utf8.hpp"
#include "board/shogi/notation.hpp"
#include "formats/csa/endings.hpp"
#include "formats/csa/headers.hpp"
#include "formats/csa/start.hpp"
#include "formats/shogi_writing.hpp"

namespace kifu::csa {
namespace {

using shogi::Entry;
using shogi::Kind;

char sign_of(Color side) { return side == Color::black ? '+' : '-'; }

class Writer {
 public:
  explicit Writer(const Writing& writing) : writing_{writing}, out_{writing.out}, game_{writing.record.shogi} {}

  bool write() {
    out_ += writing_.options.csa_v3 ? "V3.0\n" : "V2.2\n";
    write_headers();
    write_position();
    const Tree<Entry>& tree = writing_.resolved.tree();
    for (const NodeId id : main_line(tree)) {
      const Entry& entry = tree[id].step;
      if (entry.is_move() && !write_move(entry)) return false;
      if (entry.is_ending()) write_ending(entry);
      write_notes(entry);
    }
    writing_.resolved.count_variations(writing_.losses);
    // With no declaration the format means Shift_JIS. To a reader of V2.2 the line is a comment.
    const Encoding encoding = writing_.options.encoding;
    if (writing_.options.csa_v3 || (encoding != Encoding::cp932 && ascii_prefix(out_) != out_.size())) {
      out_.insert(0, declaration_of(encoding));
    }
    return true;
  }

 private:
  void write_headers() {
    const GameInfo& info = writing_.record.info;
    if (!info.black.text.empty()) out_.append("N+").append(shogi::on_one_line(info.black.text)) += '\n';
    if (!info.white.text.empty()) out_.append("N-").append(shogi::on_one_line(info.white.text)) += '\n';
    std::vector<shogi::Field> fields = shogi::fields_of(writing_.record);
    const Entry* ending = shogi::main_ending(writing_.resolved);
    if (ending != nullptr && word_of(*ending).empty())
      fields.push_back({"勝者", shogi::winner_header(writing_.record)});

    std::string comments;
    const bool has_start_time = writing_.record.field("開始日時") != nullptr;
    for (const shogi::Field& field : fields) {
      std::string value = shogi::on_one_line(field.value);
      if (value.empty()) continue;
      if (is_one_of(field.key, {"先手", "下手", "後手", "上手"})) {
        if (trim(field.value) != info.black.text && trim(field.value) != info.white.text)
          writing_.losses.add(Loss::header);
        continue;
      }
      const std::string_view key =
          key_for(field.key == "対局日" && !has_start_time ? "開始日時" : field.key, value, writing_.options.csa_v3);
      if (key == "$NOTE") value = escaped_note(value);
      if (key == "$START_TIME" || key == "$END_TIME") {
        write_time_header(key, value, comments);
      } else if (!key.empty()) {
        out_.append(key).append(":").append(value) += '\n';
      } else if (is_comment_key(field.key)) {
        comments.append("'").append(field.key).append("：").append(value) += '\n';
      } else {
        writing_.losses.add(Loss::header);
      }
    }
    out_ += comments;
    if (game_.moves_before > 0) writing_.losses.add(Loss::header);
  }

  /// CSA allows one spelling. A text that says more, or names no day, is kept beside it in a comment.
  void write_time_header(std::string_view key, const std::string& value, std::string& comments) {
    std::string standard = standard_time(value);
    if (standard.empty()) {
      comments += fmt::format("'{}：{}\n", key == "$START_TIME" ? "対局日" : "終了日", value);
      const Date date = parse_date(value).date.value_or(Date{});
      if (date.day == 0) return;
      standard = fmt::format("{:04}/{:02}/{:02}", date.year, date.month, date.day);
    }
    out_.append(key).append(":").append(standard) += '\n';
  }

  /// shogi-server's ways to write a disconnection and a refused declaration, where its summary is still there to say
  /// so.
  std::string_view word_of(const Entry& ending) const {
    const auto has_summary = [&](std::string_view start) {
      return std::ranges::any_of(writing_.resolved.notes_of(ending), [start](const Property& note) {
        return note.kind == PropertyKind::remark && note.value.starts_with(start);
      });
    };
    if (ending.ending == Ending::forfeit && has_summary("summary:abnormal")) return "TORYO";
    return ending.is_refused && has_summary("summary:illegal kachi") ? "KACHI" : word_for(ending);
  }

  void write_position() {
    const shogi::Position& start = game_.start;
    const shogi::Handicap* handicap = shogi::handicap_of(start);
    bool keeps_handicap = handicap == game_.handicap;
    if ((handicap != nullptr && handicap->pieces == shogi::Handicap::Pieces::in_box) ||
        start.key() == shogi::even_start().key()) {
      out_ += "PI";
      for (std::string_view removed = handicap != nullptr ? handicap->removed : ""; !removed.empty();
           removed.remove_prefix(2)) {
        const shogi::Square square = shogi::Square::at(removed[0] - '0', removed[1] - '0');
        out_.append(removed.substr(0, 2)).append(names_of(shogi::even_start().at(square).kind()).csa);
      }
      out_ += '\n';
    } else {
      write_board();
      if (!keeps_handicap && game_.handicap != nullptr && can_name_handicap(start)) {
        out_.append("'").append(handicap_comment).append(game_.handicap->name) += '\n';
        keeps_handicap = true;
      }
    }
    if (!keeps_handicap) writing_.losses.add(Loss::header);
    out_ += {sign_of(start.to_move()), '\n'};
  }

  void write_board() {
    const shogi::Position& start = game_.start;

    for (const shogi::Square square : shogi::all_squares) {
      if (square.file() == 9) out_ += fmt::format("P{}", square.rank());
      const shogi::Piece piece = start.at(square);
      out_ += piece.empty() ? " * " : sign_of(piece.color()) + std::string{names_of(piece.kind()).csa};
      if (square.file() == 1) out_ += '\n';
    }
    for (const Color side : both_colors) {
      if (start.hand(side) == shogi::PieceCounts{}) continue;
      out_ += {'P', sign_of(side)};
      for (const Kind kind : shogi::base_kinds) {
        for (int count = 0; count < start.hand(side)[kind]; ++count) out_.append("00").append(names_of(kind).csa);
      }
      out_ += '\n';
    }
  }

  bool write_move(const Entry& entry) {
    const shogi::Move move = entry.move;
    if (entry.lacks_origin || entry.lacks_piece()) return writing_.refuse_move(entry);
    if (move.is_pass()) {
      out_.append(1, entry.is_in_turn ? '%' : sign_of(entry.side)).append("PASS\n");
      write_time(entry);
      return true;
    }
    const auto digit = [](int value) { return static_cast<char>('0' + value); };
    const std::string_view piece = names_of(move.kind_after()).csa;
    const std::array<char, 8> text{sign_of(entry.side),
                                   digit(move.from ? move.from.file() : 0),
                                   digit(move.from ? move.from.rank() : 0),
                                   digit(move.to.file()),
                                   digit(move.to.rank()),
                                   piece[0],
                                   piece[1],
                                   '\n'};
    out_.append(text.data(), text.size());
    write_time(entry);
    return true;
  }

  void write_time(const Entry& entry) {
    if (entry.milliseconds == shogi::no_time) return;
    const fmt::format_int seconds{entry.milliseconds / 1000};
    (out_ += 'T').append(seconds.data(), seconds.size());
    if (const int fraction = entry.milliseconds % 1000; fraction != 0 && writing_.options.csa_v3) {
      out_ += fmt::format(".{:03}", fraction);
    } else if (fraction != 0) {
      writing_.losses.add(Loss::time_fraction);
    }
    out_ += '\n';
  }

  void write_ending(const Entry& entry) {
    const std::string_view word = word_of(entry);
    if (word.empty() || entry.word == "封じ手" || (entry.is_refused && word != "KACHI"))
      writing_.losses.add(Loss::ending);
    if (word.empty()) return;
    out_.append("%").append(writing_.options.csa_v3 ? word : word_before_v3(word, writing_.losses)) += '\n';
    write_time(entry);
  }

  void write_notes(const Entry& entry) {
    for (const Property& note : writing_.resolved.notes_of(entry)) {
      if (note.kind == PropertyKind::bookmark) {
        writing_.losses.add(Loss::bookmark);
        continue;
      }
      for (const std::string_view text : shogi::lines_of(note.value)) {
        // A remark must not turn into a comment, a handicap, or a server's verdict in the middle of the game.
        const bool would_change = text.starts_with('*') || text.starts_with(handicap_comment) ||
                                  (text.starts_with("summary:") && (!entry.is_ending() || word_of(entry).empty()));
        const std::string_view remark_mark = would_change ? "' " : "'";
        out_.append(note.kind == PropertyKind::comment ? "'*" : remark_mark).append(text) += '\n';
      }
    }
  }

  const Writing& writing_;
  std::string& out_;
  const shogi::Game& game_;
};

}  // namespace

std::string declaration_of(const Encoding& encoding) {
  return fmt::format("'CSA encoding={}\n", encoding == Encoding::cp932 ? "SHIFT_JIS" : encoding.name());
}

bool write(const Writing& writing) { return Writer{writing}.write(); }

}  // namespace kifu::csa
