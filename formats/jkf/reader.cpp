#include <deque>

#include "base/utf8.hpp"
#include "board/shogi/notation.hpp"
#include "formats/csa/endings.hpp"
#include "formats/jkf/jkf.hpp"
#include "formats/jkf/json.hpp"
#include "formats/shogi_headers.hpp"

namespace kifu::jkf {
namespace {

using shogi::Kind;
using Type = Json::Type;

shogi::Square square_of(const Json& place) {
  return shogi::Square::at(place["x"].integer(9).value_or(0), place["y"].integer(9).value_or(0));
}

std::size_t count_of(const Json& container) {
  std::size_t count = 0;
  for (auto at = container.begin(); at != container.end(); ++at) ++count;
  return count;
}

class Reader {
 public:
  explicit Reader(const Reading& reading) : reading_{reading}, game_{reading.record.shogi} {}

  bool read(const Json& root) {
    const Json& moves = root["moves"];
    if (moves.is_null() && root["header"].is_null() && root["initial"].is_null()) return reading_.fail_as_no_record();
    if (!read_header(root["header"]) || !read_initial(root["initial"])) return false;
    if (!moves.is(Type::array)) return wrong(moves.is_null() ? root : moves, "moves", term::an_array);
    count_unknown_keys(root, {"header", "initial", "moves"});
    return read_lines(moves);
  }

 private:
  /// A line of play whose entries are still to be read.
  struct Line {
    const Json* entries;
    NodeId parent;
  };

  bool wrong(const Json& value, std::string_view name, const Words& wanted) const {
    return reading_.fail(msg::bad_member, value.span, name, wanted);
  }

  void count_unknown_keys(const Json& object, std::initializer_list<std::string_view> known) const {
    for (const Json& member : object) {
      if (!member.is_null() && !is_one_of(member.key, known)) reading_.record.unkept.add(Loss::unknown_key);
    }
  }

  std::optional<Color> color_of(const Json& value) const {
    if (value.is(Type::boolean)) {
      reading_.findings.add(msg::boolean_color, value.span);
      return value.number == 1 ? Color::black : Color::white;
    }
    const std::optional<int> number = value.integer(1);
    return number ? std::optional{*number == 0 ? Color::black : Color::white} : std::nullopt;
  }

  bool read_header(const Json& header) const {
    if (!header.is(Type::object)) return header.is_null() || wrong(header, "header", term::an_object);
    for (const Json& member : header) {
      if (member.is_null()) continue;
      const std::string_view source = reading_.text.substr(member.span.begin, member.span.end - member.span.begin);
      if (!member.is(Type::string)) reading_.tolerate(msg::dialect_value, source, term::header, excerpt(member.key));
      reading_.record.add({root_node, PropertyKind::field, false, member.key,
                           member.is(Type::string) ? member.text : source, member.span});
    }
    return true;
  }

  bool read_initial(const Json& initial) {
    if (initial.is_null()) return true;
    const Json& preset = initial["preset"];
    game_.start_span = initial.span;
    if (!initial["data"].is_null()) return read_position(initial["data"]);
    if (preset.text == "HIRATE" || (initial.is(Type::object) && initial.size == 1)) return true;
    for (const shogi::Handicap& handicap : shogi::handicaps()) {
      if (preset.text.empty() || handicap.preset != preset.text) continue;
      game_.handicap = &handicap;
      game_.start = shogi::start_of(handicap);
      return true;
    }
    return reading_.fail(msg::unknown_handicap, preset.is_null() ? initial.span : preset.span, excerpt(preset.text));
  }

  bool read_position(const Json& data) {
    shogi::Position& position = game_.start = {};
    const std::optional<Color> turn = color_of(data["color"]);
    if (!turn) return wrong(data, "color", term::zero_or_one);
    position.set_to_move(*turn);
    if (const Property* declared = reading_.record.field("手合割"))
      game_.handicap = shogi::handicap_named(trim(declared->value));
    if (game_.handicap != nullptr) position.set_box(shogi::start_of(*game_.handicap).box());
    return read_board(data) && read_hands(data);
  }

  bool read_board(const Json& data) {
    const Json& board = data["board"];
    const std::size_t files = count_of(board);
    if (files >= 3 && files != 9 && count_of(*board.begin()) != 9)
      return reading_.fail(msg::other_shogi_board, board.span);
    if (files != 9) return wrong(data, "board", term::nine_by_nine);
    int file = 0;
    for (const Json& column : board) {
      if (count_of(column) != 9) return wrong(column, "board", term::nine_by_nine);
      ++file;
      int rank = 0;
      for (const Json& cell : column) {
        ++rank;
        if (cell.is_null() || (cell.is(Type::object) && cell["kind"].is_null())) continue;
        const Kind kind = shogi::kind_from_csa(cell["kind"].text);
        const std::optional<Color> color = color_of(cell["color"]);
        if (kind == Kind::none || !color) return wrong(cell, "board", term::board_cells);
        game_.start.put(shogi::Square::at(file, rank), {*color, kind});
      }
    }
    return true;
  }

  bool read_hands(const Json& data) {
    const Json& hands = data["hands"];
    if (hands.is_null()) return true;
    if (count_of(hands) != 2) return wrong(hands, "hands", term::two_objects);
    Color side = Color::black;
    for (const Json& hand : hands) {
      for (const Json& item : hand) {
        const Kind kind = shogi::kind_from_csa(item.key);
        const std::optional<int> count = item.integer(999);
        if (kind == Kind::none || is_promoted(kind) || !count) return wrong(item, "hands", term::piece_counts);
        game_.start.add_to_hand(side, kind, *count);
      }
      side = Color::white;
    }
    return true;
  }

  /// Whole lines are read in the order in which they are found, so a move comes before the forks that replace it.
  bool read_lines(const Json& moves) {
    lines_.push_back({&moves, root_node});
    for (; !lines_.empty(); lines_.pop_front()) {
      const Line line = lines_.front();
      NodeId node = line.parent;
      for (const Json& entry : *line.entries) {
        if (!entry.is(Type::object)) return wrong(entry, "moves", term::objects);
        if (&entry == &*moves.begin() && !entry["move"].is_null())
          reading_.findings.add(msg::move_in_first_entry, entry.span);
        if (!read_entry(entry, node)) return false;
      }
    }
    return true;
  }

  bool read_entry(const Json& entry, NodeId& node) {
    count_unknown_keys(entry, {"move", "special", "time", "comments", "forks"});
    count_unknown_keys(entry["move"], {"color", "from", "to", "piece", "promote", "same", "capture", "relative"});
    if (entry["time"]["now"].is_null() && !entry["time"]["total"].is_null()) reading_.record.unkept.add(Loss::time);
    const Json& forks = entry["forks"];
    if (!forks.is_null() && !forks.is(Type::array)) return wrong(forks, "forks", term::arrays);
    for (const Json& fork : forks) {
      if (!fork.is(Type::array)) return wrong(fork, "forks", term::arrays);
      lines_.push_back({&fork, node});
    }
    const shogi::Step& before = game_.tree[node].step;
    shogi::Step step;
    step.number = before.number + (before.is_stop() ? 0 : 1);
    read_time(entry["time"], step);
    if (const Json& move = entry["move"]; !move.is_null()) {
      if (!read_move(move, before.move.to, step.move)) return false;
      node = game_.tree.add(node, step, move.span);
    } else if (const Json& special = entry["special"]; special.text == "PASS") {
      step.move = shogi::WrittenMove::pass();
      node = game_.tree.add(node, step, special.span);
    } else if (!special.is_null()) {
      if (!special.is(Type::string)) return wrong(special, "special", term::special_word);
      const std::optional<shogi::Stop> stop = csa::ending_named(special.text);
      step.stop = stop.value_or(shogi::Stop{Ending::other});
      node = game_.tree.add(node, step, special.span);
      if (!stop) reading_.findings.add(msg::unknown_word, special.span, excerpt(special.text), "JKF");
      if (!stop || special.text == "MATTA")
        reading_.record.add({node, PropertyKind::ending_word, false, {}, special.text, special.span});
    } else if (node != root_node && entry.size > 1 && entry["comments"].is_null() && forks.is_null()) {
      return wrong(entry, "moves", term::move_entries);
    }
    return read_comments(entry["comments"], node);
  }

  bool read_comments(const Json& comments, NodeId node) const {
    if (!comments.is(Type::array)) return comments.is_null() || wrong(comments, "comments", term::strings);
    for (const Json& comment : comments) {
      if (!comment.is(Type::string)) return wrong(comment, "comments", term::strings);
      reading_.record.add({node, PropertyKind::comment, false, {}, comment.text, comment.span});
    }
    return true;
  }

  void read_time(const Json& time, shogi::Step& step) const {
    const auto seconds_in = [](const Json& clock) {
      return std::clamp(clock["h"].number * 3600 + clock["m"].number * 60 + clock["s"].number, 0.0, 2e6);
    };
    if (!time["now"].is_null()) step.milliseconds = static_cast<std::int32_t>(seconds_in(time["now"]) * 1000);
    if (time["total"].is_null()) return;
    step.total_seconds = static_cast<std::int32_t>(seconds_in(time["total"]));
    reading_.record.shogi.has_totals = true;
  }

  bool read_move(const Json& value, shogi::Square previous, shogi::WrittenMove& move) const {
    move.to = value["to"].is_null() && value["same"].number == 1 ? previous : square_of(value["to"]);
    if (!move.to || move.is_pass()) return wrong(value, "to", term::a_square);
    move.from = square_of(value["from"]);
    if (!move.from && !value["from"].is_null()) return wrong(value["from"], "from", term::a_square);
    move.kind = shogi::kind_from_csa(value["piece"].text);
    if (move.kind == Kind::none) return wrong(value, "piece", term::piece_name);
    move.side = color_of(value["color"]);
    if (!move.side && !value["color"].is_null()) return wrong(value["color"], "color", term::zero_or_one);
    if (const Json& promote = value["promote"]; promote.is(Type::boolean)) {
      move.promotion = promote.number == 1 ? shogi::Promotion::promotes : shogi::Promotion::declines;
    } else if (!promote.is_null()) {
      return wrong(promote, "promote", term::a_boolean);
    }
    move.is_drop = !move.from;
    return true;
  }

  const Reading& reading_;
  shogi::Game& game_;
  std::deque<Line> lines_;
};

}  // namespace

bool read(const Reading& reading) {
  const std::vector<Json> document = parse_json(reading);
  if (document.empty()) return false;
  const bool is_whole = Reader{reading}.read(document.front());
  if (reading.record.completeness != Completeness::foreign) shogi::read_game_info(reading);
  return is_whole;
}

}  // namespace kifu::jkf
