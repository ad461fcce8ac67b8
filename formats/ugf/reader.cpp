#include <fmt/format.h>

#include <map>
#include <vector>

#include "base/lines.hpp"
#include "base/mail_addresses.hpp"
#include "base/scanner.hpp"
#include "base/utf8.hpp"
#include "formats/go_server.hpp"
#include "formats/sgf/game_info.hpp"
#include "formats/ugf/ugf.hpp"
#include "record/headers/checks.hpp"
#include "record/headers/moment.hpp"

namespace kifu::ugf {
namespace {

using sgf::add_root_property;

/// The text of each section, by name.
std::map<std::string_view, std::string_view> split_sections(std::string_view text) {
  std::map<std::string_view, std::string_view> sections;
  std::string_view* open = nullptr;
  std::string_view line;
  for (Lines lines{text}; lines.next_filled(line) && line != "[End]";) {
    const bool is_title = line.size() > 2 && line.front() == '[' && line.back() == ']' && is_upper(line[1]) &&
                          std::ranges::all_of(line.substr(1, line.size() - 2), is_letter);
    if (is_title && !sections.contains(line)) {
      open = &(sections[line] = lines.rest().substr(0, 0));
    } else if (open != nullptr) {
      *open = {open->data(), line.data() + line.size()};
    }
  }
  return sections;
}

bool holds_a_move(std::string_view text) { return contains_any(text, {",B1,", ",W1,", ",B2,", ",W2,"}); }

/// PandaNet puts players' e-mail addresses into the header, and a record that is passed on should not spread them.
std::string without_address_fields(std::string_view value) {
  const std::string masked = without_mail_addresses(value);
  std::string kept;
  for (std::size_t at = 0; at < value.size(); ++at) {
    if (masked[at] == value[at]) kept += value[at];
  }
  if (masked != value && kept.ends_with(',')) kept.pop_back();
  return kept;
}

void keep_remark(const Reading& reading, std::string_view text) {
  const std::string kept = without_address_fields(text);
  if (kept != text) reading.record.unkept.add(Loss::mail_address);
  add_root_property(reading, "OUTSIDE", kept, text);
}

/// Only the moves and their figures may hold moves, and what stands outside every section is kept.
bool check_stray_lines(const Reading& reading, std::map<std::string_view, std::string_view>& sections) {
  const auto is_in = [](std::string_view section, std::string_view line) {
    return !section.empty() && line.data() >= section.data() && line.data() < section.data() + section.size();
  };
  const std::size_t start = reading.text.find("[Header]");
  bool has_ended = false;
  std::string_view line;
  for (Lines lines{reading.text}; lines.next_filled(line); has_ended = has_ended || line == "[End]") {
    const bool is_outside = has_ended || offset_in(reading.text, line) < start;
    if (line[0] == '#' && (is_outside || is_in(sections["[Header]"], line) || is_in(sections["[Data]"], line)))
      keep_remark(reading, line);
    if (line[0] == '#' || is_in(sections["[Data]"], line) || is_in(sections["[Figure]"], line)) continue;
    if (line.size() > 6 && holds_a_move(line.substr(2, 4)))
      return reading.fail(msg::misplaced_move, line, excerpt(line));
    if (is_outside) add_root_property(reading, "OUTSIDE", line, line);
  }
  return true;
}

std::string result_of(std::string_view value) {
  const std::string_view winner = trim(take_field(value, ','));
  if (winner == "D") return "0";
  if (winner.starts_with('N') || winner == "O" || winner == "A") return "Void";
  if (winner != "B" && winner != "W") return "";
  const std::string_view how = trim(take_field(value, ','));
  if (const std::optional<double> margin = whole_decimal(how)) return fmt::format("{}+{}", winner, *margin);
  return fmt::format("{}+{}", winner, how == "C" ? "R" : how);
}

class Reader {
 public:
  explicit Reader(const Reading& reading) : reading_{reading}, game_{reading.record.go} {}

  bool read_header(std::string_view text) {
    std::string_view line;
    for (Lines lines{text}; lines.next_filled(line);) {
      if (line.starts_with('#')) continue;
      if (!contains(line, "=")) return reading_.fail(msg::unreadable_line, line, excerpt(line));
      std::string_view value = line;
      const std::string_view key = trim(take_field(value, '='));
      if (key == "Crypt" && !trim(value).empty() && !contains(value, "PLAIN_UGF_FILE"))
        return reading_.fail(msg::enciphered, line);
      read_entry(key, trim(value));
    }
    return true;
  }

  bool read_moves(std::string_view text) {
    go_server::MoveNumbers numbers;
    std::string_view line;
    for (Lines lines{text}; lines.next_filled(line);) {
      if (line.starts_with('#')) continue;
      std::string_view rest = line;
      const std::string_view letters = trim(take_field(rest, ','));
      const std::string_view player = trim(take_field(rest, ','));
      const std::optional<int> number = whole_number(take_field(rest, ','));
      if (letters.size() != 2 || !std::ranges::all_of(letters, is_upper) || !number ||
          !(player.starts_with('B') || player.starts_with('W'))) {
        return reading_.fail(msg::unreadable_move, line, excerpt(line), "QP,B1,1,0");
      }
      if (holds_a_move(rest)) return reading_.fail(msg::joined_lines, line);
      go_server::keep_words(reading_, rest);
      numbers.check(game_, *number);
      if (Scanner{trim(rest)}.number() > 0) reading_.record.unkept.add(Loss::time);
      const Color color = player[0] == 'B' ? Color::black : Color::white;
      const std::optional<go::Point> point = point_at(letters[0] - 'A', letters[1] - 'A');
      if (*number == 0 && point && main_line_.size() == 1) {
        game_.add_setup(root_node, {*point, *point, go::stone_of(color), reading_.span(line)});
      } else if (*number != 0 || point) {
        main_line_.push_back(go_server::add_move(reading_, main_line_.back(), color, point, line));
      }
    }
    go_server::announce_moves(reading_, announced_moves_);
    return true;
  }

  /// The review repeats the game and adds its branches.
  bool read_review(std::string_view text) {
    NodeId node = root_node;
    std::vector<NodeId> branch_points;
    std::string_view line;
    for (Lines lines{text}; lines.next_filled(line);) {
      std::string_view rest = line;
      const std::string_view kind = take_field(rest, ',');
      if (kind == "VARIATION") {
        branch_points.push_back(node);
      } else if (kind == "VARIATIONEND" && !branch_points.empty()) {
        node = branch_points.back();
        branch_points.pop_back();
      } else if (kind != "NODE" || !read_review_node(line, rest, !branch_points.empty(), node)) {
        return reading_.fail(msg::unreadable_line, line, excerpt(line));
      }
    }
    return true;
  }

  /// `.Comment,id` starts a comment on a review node, and `.Text,number` one on a move.
  void read_comments(std::string_view text) {
    NodeId node = no_node;
    bool is_in_figure = false;
    std::string_view comment;
    std::string_view line;
    for (Lines lines{text};;) {
      const bool has_line = lines.next_filled(line);
      if (has_line && !Scanner{line}.eat_any({".Comment,", ".Text,", ".EndText", ".Fig,", ".EndFig", ".#,"})) {
        comment = {comment.empty() ? line.data() : comment.data(), line.data() + line.size()};
        continue;
      }
      if (node != no_node) go_server::add_comment(reading_, node, comment);
      if (node == no_node && !is_in_figure && !comment.empty()) keep_remark(reading_, comment);
      if (!has_line) return;
      comment = {};
      const std::string_view kind = take_field(line, ',');
      is_in_figure = kind == ".Fig" || (is_in_figure && kind != ".EndFig");
      if (kind == ".Fig" || kind == ".#") reading_.record.unkept.add(Loss::figure);
      const int number = whole_number(take_field(line, ',')).value_or(0);
      if (kind == ".Comment") {
        node = review_nodes_.contains(number) ? review_nodes_[number] : main_line_.back();
      } else if (kind == ".Text") {
        node = main_line_[std::min(static_cast<std::size_t>(number), main_line_.size() - 1)];
      } else if (kind != ".#") {
        node = no_node;
      }
    }
  }

 private:
  void read_entry(std::string_view key, std::string_view value) {
    const std::string_view where = value;
    if (without_address_fields(value) != value) reading_.record.unkept.add(Loss::mail_address);
    const auto add = [&](std::string_view name, std::string_view text) {
      add_root_property(reading_, name, without_address_fields(text), where);
    };
    const bool is_mapped = is_one_of(key, {"Ver", "Lang", "Crypt", "Size", "CoordinateType", "Hdcp", "Title", "Rule",
                                           "Location", "Writer", "Copyright", "Comment"});
    if (!is_mapped) go_server::add_private_header(reading_, "UGF", key, without_address_fields(value), where);
    if (key == "Size") {
      go_server::read_size(reading_, value);
    } else if (key == "CoordinateType") {
      rows_from_bottom_ = value == "IGS";
    } else if (key == "Hdcp") {
      if (const std::string_view stones = take_field(value, ','); whole_number(stones) >= 1) add("HA", stones);
      add("KM", take_field(value, ','));
    } else if (key == "PlayerB" || key == "PlayerW") {
      add(key == "PlayerB" ? "PB" : "PW", take_field(value, ','));
      add(key == "PlayerB" ? "BR" : "WR", take_field(value, ','));
    } else if (key == "Title") {
      const std::string_view edition = take_field(value, ',');
      const std::string_view event = take_field(value, ',');
      add("EV", fmt::format("{} {}", edition, event));
      add("RO", value);
    } else if (key == "Date") {
      read_dates(value);
    } else if (key == "Moves") {
      announced_moves_ = value;
    } else if (key == "Winner") {
      add("RE", result_of(value));
    }
    for (const auto& [entry, name] :
         {std::pair{"Rule", "RU"}, {"Location", "PC"}, {"Writer", "US"}, {"Copyright", "CP"}, {"Comment", "GC"}}) {
      if (key == entry) add(name, value);
    }
  }

  /// The day and time of the start, and those of the end.
  void read_dates(std::string_view value) const {
    const std::string_view first_day = take_field(value, ',');
    const std::string_view start = take_field(value, ',');
    const std::string_view end = value;
    const std::string_view last_day = take_field(value, ',');
    go_server::add_date(reading_, first_day);
    if (ends_before_start({parse_date(first_day).date, start}, {parse_date(last_day).date, take_field(value, ',')}))
      reading_.findings.add(msg::end_before_start, reading_.span(end), excerpt(end));
  }

  /// Nothing for a point off the board, which is how the format writes a pass.
  std::optional<go::Point> point_at(int column, int row) const {
    if (column >= game_.size.width || row < 0 || row >= game_.size.height) return std::nullopt;
    return go::Point::at(column, rows_from_bottom_ ? game_.size.height - 1 - row : row);
  }

  bool read_review_node(std::string_view line, std::string_view fields, bool in_branch, NodeId& node) {
    const std::optional<int> id = whole_number(take_field(fields, ','));
    const std::optional<int> player = whole_number(take_field(fields, ','));
    const std::optional<int> x = whole_number(take_field(fields, ','));
    const std::optional<int> y = whole_number(take_field(fields, ','));
    if (!id || !player || !x || !y || *player > 2) return false;
    if (*player != 0) {
      const Color color = *player == 1 ? Color::black : Color::white;
      const std::optional<go::Point> point = point_at(*x - 1, *y - 1);
      const go::Move move{point ? go::Action::play : go::Action::pass, color, point.value_or(go::Point{})};
      const NodeId next = game_.tree[node].first_child;
      if (!in_branch && next != no_node && game_.tree[next].step.move == move) {
        node = next;
      } else if (node != root_node || !is_setup_stone(move)) {
        // An empty node keeps the review's moves off the end of the game itself.
        if (node == main_line_.back() && next == no_node && main_line_.size() > 1) game_.tree.add(node, {}, {});
        node = go_server::add_move(reading_, node, color, point, line);
      }
    }
    review_nodes_[*id] = node;
    return true;
  }

  bool is_setup_stone(go::Move move) const {
    const auto first_stones = std::span{game_.setups}.first(std::min<std::size_t>(game_.setups.size(), 361));
    return move.action == go::Action::play && std::ranges::any_of(first_stones, [&](const go::Setup& setup) {
             return setup.top_left == move.point && setup.stone == go::stone_of(move.color);
           });
  }

  const Reading& reading_;
  go::Game& game_;
  bool rows_from_bottom_ = false;
  std::string_view announced_moves_;
  std::vector<NodeId> main_line_{root_node};
  std::map<int, NodeId> review_nodes_;
};

}  // namespace

Likeness sniff(std::string_view head) {
  std::string_view line;
  for (Lines lines{head}; lines.next_filled(line);) {
    if (line.starts_with('#')) continue;
    if (line == "[Header]") return Likeness::certain;
    break;
  }
  return Likeness::none;
}

std::size_t cut(std::string_view bytes) { return go_server::second_marker(bytes, "[Header]"); }

Declaration declaration(std::string_view bytes) {
  // The program writes Lang=SJIS whatever the language of its user, so it is only a hint.
  const std::size_t at = bytes.find("Lang=");
  return {{}, at == npos ? Encoding::cp932 : Encoding::labelled(Scanner{bytes.substr(at + 5, 16)}.word())};
}

bool read(const Reading& reading) {
  auto sections = split_sections(reading.text);
  if (!sections.contains("[Header]")) return reading.fail_as_no_record();
  Reader reader{reading};
  const bool has_header = reader.read_header(sections["[Header]"]);
  sgf::read_game_info(reading);
  if (!has_header) return false;
  if (!sections.contains("[Data]")) return reading.fail(msg::cut_before, reading.end(), term::data_section);
  if (!reader.read_moves(sections["[Data]"]) || !reader.read_review(sections["[ReviewNode]"])) return false;
  if (!check_stray_lines(reading, sections)) return false;
  check_go_points(reading);
  for (const auto& [title, text] : sections) {
    if (!is_one_of(title, {"[Header]", "[Data]", "[ReviewNode]", "[ReviewComment]", "[Figure]"}))
      go_server::add_private_header(reading, "UGF", title, without_address_fields(text), text);
  }
  reader.read_comments(sections["[Figure]"]);
  reader.read_comments(sections["[ReviewComment]"]);
  return true;
}

}  // namespace kifu::ugf
