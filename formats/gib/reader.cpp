#include <fmt/format.h>

#include <array>
#include <map>
#include <vector>

#include "base/lines.hpp"
#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "formats/gib/gib.hpp"
#include "formats/go_server.hpp"
#include "formats/sgf/game_info.hpp"
#include "record/headers/checks.hpp"

namespace kifu::gib {
namespace {

using sgf::add_root_property;

/// The `\[KEY=value\]` entries of the header.
class Header {
 public:
  explicit Header(std::string_view text) : none_{text.substr(0, 0)} {
    for (std::size_t at = text.find("\\["); at != npos; at = text.find("\\[")) {
      gaps_.push_back(text.substr(0, at));
      text.remove_prefix(at + 2);
      std::string_view entry = text.substr(0, text.find("\\]"));
      text.remove_prefix(entry.size());
      const std::string_view key = take_field(entry, '=');
      entries_.emplace(key, trim(entry));
    }
    gaps_.push_back(text);
  }

  std::string_view operator[](std::string_view key) const {
    const auto found = entries_.find(key);
    return found == entries_.end() ? none_ : found->second;
  }

  const std::map<std::string_view, std::string_view>& entries() const { return entries_; }

  /// What stands before, between and after the entries.
  const std::vector<std::string_view>& gaps() const { return gaps_; }

  /// An item of a comma-separated entry, by the start of its text.
  std::string_view item(std::string_view key, std::string_view prefix) const {
    for (std::string_view items = (*this)[key]; !items.empty();) {
      const std::string_view item = trim(take_field(items, ','));
      if (item.starts_with(prefix)) return item.substr(prefix.size());
    }
    return none_;
  }

  /// A fact that `GAMEINFOMAIN` and `GAMETAG` both give, and old files in an entry of its own.
  std::string_view fact(const std::string& name, std::string_view tag) const {
    std::string_view value = item("GAMEINFOMAIN", name + ':');
    if (value.empty()) value = item("GAMETAG", tag);
    return value.empty() ? (*this)["GAME" + name] : value;
  }

 private:
  std::string_view none_;
  std::vector<std::string_view> gaps_;
  std::map<std::string_view, std::string_view> entries_;
};

void add_player(const Reading& reading, std::string_view text, std::string_view fallback, Color side) {
  const std::string_view whole = text.empty() ? fallback : text;
  const Player player = player_with_rank_in_brackets(whole);
  add_root_property(reading, side == Color::black ? "BR" : "WR", player.rank.text, whole);
  add_root_property(reading, side == Color::black ? "PB" : "PW", player.text, player.text);
}

void add_result(const Reading& reading, const Header& header) {
  constexpr std::array<std::string_view, 9> by_code{"B+", "W+", "0", "B+R", "W+R", "B+F", "W+F", "B+T", "W+T"};
  const std::string_view code_text = header.fact("GRLT", "W");
  const std::optional<int> code = whole_number(code_text);
  if (!code) {
    const std::optional<Result> result = go::parse_result(header["GAMERESULT"]);
    if (result) add_root_property(reading, "RE", go::standard_result(*result), header["GAMERESULT"]);
  } else if (*code < std::ssize(by_code)) {
    std::string result{by_code[static_cast<std::size_t>(*code)]};
    const int tenths = whole_number(header.fact("ZIPSU", "Z")).value_or(0);
    if (*code < 2 && tenths > 0) result += fmt::format("{}", tenths / 10.0);
    add_root_property(reading, "RE", result, code_text);
  }
}

void add_time_limit(const Reading& reading, std::string_view text) {
  std::string_view rest = text;
  const std::optional<int> main = whole_number(take_field(rest, '-'));
  const std::optional<int> period = whole_number(take_field(rest, '-'));
  const std::optional<int> count = whole_number(rest);
  if (!main || !period || !count) return add_root_property(reading, "OT", text, text);
  add_root_property(reading, "TM", std::to_string(*main), text);
  add_root_property(reading, "OT", fmt::format("{}x{} byo-yomi", *count, *period), text);
}

bool read_gaps(const Reading& reading, const Header& header) {
  for (const std::string_view gap : header.gaps()) {
    std::string_view line;
    for (Lines lines{gap}; lines.next_filled(line);) {
      Scanner scanner{line};
      while (scanner.eat_any({"\\]", "\\HS", "\\HE", " "})) line = scanner.rest();
      if (line.starts_with("STO ")) return reading.fail(msg::misplaced_move, line, excerpt(line));
      go_server::keep_words(reading, line);
    }
  }
  return true;
}

void read_header(const Reading& reading, const Header& header) {
  add_player(reading, header["GAMEBLACKNAME"], header.item("GAMETAG", "M:"), Color::black);
  add_player(reading, header["GAMEWHITENAME"], header.item("GAMETAG", "I:"), Color::white);
  for (const auto& [name, key] : {std::pair{"EV", "GAMENAME"}, {"PC", "GAMEPLACE"}, {"GC", "GAMECOMMENT"}}) {
    add_root_property(reading, name, header[key], header[key]);
  }
  const std::string_view stamp = header.item("GAMETAG", "C");
  if (stamp.size() >= 10 && stamp[4] == ':' && stamp[7] == ':') {
    add_root_property(reading, "DT",
                      fmt::format("{}-{}-{}", stamp.substr(0, 4), stamp.substr(5, 2), stamp.substr(8, 2)), stamp);
  } else {
    go_server::add_date(reading, stamp.empty() ? header["GAMEDATE"] : stamp);
  }
  const std::string_view komi = header.fact("GONGJE", "G");
  if (const std::optional<double> tenths = whole_decimal(komi))
    add_root_property(reading, "KM", fmt::format("{}", *tenths / 10), komi);
  for (const auto& [key, value] : header.entries()) {
    if (!is_one_of(key, {"GAMEBLACKNAME", "GAMEWHITENAME", "GAMENAME", "GAMEPLACE", "GAMECOMMENT"}))
      go_server::add_private_header(reading, "GIB", key, value, value);
  }
  add_result(reading, header);
  const std::string_view total = header["GAMETOTALNUM"];
  const std::string_view stones = total.empty() ? header.item("GAMEINFOMAIN", "TCNT:") : total;
  reading.record.go.announced_stones = whole_number(stones).value_or(0);
  reading.record.go.announcement = reading.span(stones);
  add_time_limit(reading, header.item("GAMEINFOMAIN", "GTIME:"));
  if (const std::string_view size = header.item("GAMEINFOMAIN", "LINE:"); !size.empty())
    go_server::read_size(reading, size);
}

class Body {
 public:
  explicit Body(const Reading& reading) : reading_{reading} {}

  bool read(std::string_view text) {
    std::string_view line;
    for (Lines lines{text}; lines.next_filled(line);) {
      if (!line.starts_with("\\GE")) {
        if (!read_line(line)) return false;
        continue;
      }
      if (line = trim(line.substr(3)); line.empty() && !lines.next_filled(line)) return true;
      return reading_.fail(msg::text_after_ending, line, excerpt(line));
    }
    return reading_.fail(msg::cut_before, reading_.end(), term::closing_ge);
  }

 private:
  void note_line(std::string_view kind, int number, std::string_view line) {
    // After a & comes the server's own message.
    if (is_one_of(kind, {"STO", "SKI", "INI", "REM", "IDX"}) || is_digit(kind[0]))
      go_server::keep_words(reading_, line.substr(0, line.find('&')).substr(is_digit(kind[0]) ? 0 : 3));
    // Every kind of line takes a number.
    if ((kind == "STO" || kind == "SKI") && last_number_ > 0 && number > last_number_ + 1)
      reading_.record.go.number_gaps.push_back({reading_.record.go.tree.size(), number, last_number_ + 1});
    if (is_upper(kind[0]) && kind != "IDX") last_number_ = number;
  }

  bool read_line(std::string_view line) {
    Scanner scanner{line};
    const std::string_view kind = scanner.word();
    std::array<int, 5> fields{};
    for (int& field : fields) field = whole_number(scanner.word()).value_or(-1);
    const auto [unused, number, third, x, y] = fields;
    if (contains_any(line.substr(1), {"STO ", "SKI "})) return reading_.fail(msg::joined_lines, line);
    note_line(kind, number, line);

    if (kind == "STO") {
      const std::optional<go::Point> point = go::Point::at(x, y);
      if (!point || (third != 1 && third != 2))
        return reading_.fail(msg::unreadable_move, line, excerpt(line), "STO 0 2 1 15 3");

      add_move(third == 1 ? Color::black : Color::white, point, line);
    } else if (kind == "SKI") {
      add_move(to_move_, std::nullopt, line);
    } else if (kind == "INI" && node_ == root_node && reading_.record.go.setups.empty() && third >= 0) {
      if (third >= 2) to_move_ = Color::white;
      return go_server::add_fixed_handicap(reading_, third, line);
    } else if (kind.size() == 3 && kind != "INI" && std::ranges::all_of(kind, is_upper)) {
      if (kind == "REM" || kind == "IDX") return true;
      reading_.tolerate(msg::skipped_line, line, "GIB", kind);
      reading_.record.unkept.add(Loss::remark);
    } else if (node_ != root_node || !whole_number(kind)) {
      return reading_.fail(msg::unreadable_line, line, excerpt(line));
    }
    return true;
  }

  void add_move(Color color, std::optional<go::Point> point, std::string_view line) {
    node_ = go_server::add_move(reading_, node_, color, point, line);
    to_move_ = opponent(color);
  }

  const Reading& reading_;
  NodeId node_ = root_node;
  Color to_move_ = Color::black;
  /// `INI` has the first number, even if its line is lost.
  int last_number_ = 1;
};

}  // namespace

Likeness sniff(std::string_view head) {
  if (trim_start(head).starts_with("\\HS")) return Likeness::certain;
  return contains(head, "\\[GAME") ? Likeness::possible : Likeness::none;
}

std::size_t cut(std::string_view bytes) { return go_server::second_marker(bytes, "\\HS"); }

Declaration declaration(std::string_view bytes) {
  constexpr std::array<std::pair<std::string_view, Encoding>, 4> servers{{{"GIBOKIND=China", Encoding::gb18030},
                                                                          {"GIBOKIND=Korea", Encoding::cp949},
                                                                          {"GIBOKIND=Japan", Encoding::cp932},
                                                                          {"GIBOKIND=Taiwan", Encoding::big5}}};
  for (const auto& [entry, encoding] : servers) {
    if (contains(bytes, entry)) return {{}, encoding};
  }
  return {{}, Encoding::utf8};
}

bool read(const Reading& reading) {
  if (sniff(reading.text) == Likeness::none) return reading.fail_as_no_record();
  std::string_view line;
  for (Lines lines{reading.text}; lines.next_filled(line);) {
    if (line != "\\GS") continue;
    const Header header{reading.text.substr(0, offset_in(reading.text, line))};
    read_header(reading, header);
    const bool is_whole = read_gaps(reading, header) && Body{reading}.read(lines.rest());
    sgf::read_game_info(reading);
    check_go_points(reading);
    return is_whole;
  }
  return reading.fail(msg::cut_before, reading.end(), term::opening_gs);
}

}  // namespace kifu::gib
