#include "output/tag_output.hpp"

#include <fmt/format.h>

#include <cassert>
#include <charconv>
#include <cstring>

#include "output/text_board.hpp"
#include "text/display.hpp"

namespace kifu {
namespace {

constexpr std::array<std::string_view, 12> move_keys{"path", "index", "variation", "move",   "color", "point",
                                                     "tag",  "label", "tags",      "height", "from",  "distance"};

/// Calls `visit(Point)` for each stone that the move's relation is measured from. Returns their distance, or 0.
template <typename Visit>
int for_each_anchor(const go::TaggedMove& tagged, go::Size size, Visit visit) {
  int distance = 0;
  tagged.naming.anchors.for_each([&](go::Offset offset) {
    visit(*shifted(tagged.move.point, offset, size));
    distance = offset.steps();
  });
  return distance;
}

/// Text with padding, since a copy of a fixed size needs no call.
template <std::size_t Room>
struct Padded {
  Padded() = default;
  explicit Padded(std::string_view text) : size{text.copy(bytes.data(), Room)} { assert(size == text.size()); }

  std::array<char, Room> bytes{};
  std::size_t size = 0;
};

/// The parts of a JSON row that depend on a tag alone.
struct TagParts {
  /// By language: from the key `tag` to the first of `tags`.
  std::array<Padded<128>, 4> as_name;
  Padded<32> as_other;
};

const TagParts& parts_of(go::Tag tag) {
  static const std::vector<TagParts> table = [] {
    std::vector<TagParts> parts;
    for (const go::TagInfo& info : go::all_tags()) {
      TagParts& part = parts.emplace_back();
      for (std::size_t language = 0; language < info.labels.size(); ++language) {
        part.as_name.at(language) =
            Padded<128>{fmt::format(R"(","tag":"{0}","label":"{1}","tags":["{0})", info.id, info.labels.at(language))};
      }
      part.as_other = Padded<32>{fmt::format(R"(","{})", info.id)};
    }
    return parts;
  }();
  return table[static_cast<std::size_t>(tag)];
}

/// Room for a row with every tag and every anchor, which saves a check at each of its twenty parts.
class ShortText {
 public:
  [[gnu::always_inline]] ShortText& operator<<(std::string_view part) {
    std::memcpy(bytes_.data() + size_, part.data(), part.size());
    size_ += part.size();
    return *this;
  }
  template <std::size_t Room>
  ShortText& operator<<(const Padded<Room>& part) {
    std::memcpy(bytes_.data() + size_, part.bytes.data(), Room);
    size_ += part.size;
    return *this;
  }
  ShortText& operator<<(int number) {
    if (number >= 0 && number < 10) {
      bytes_[size_++] = static_cast<char>('0' + number);
      return *this;
    }
    size_ = static_cast<std::size_t>(std::to_chars(bytes_.data() + size_, bytes_.data() + bytes_.size(), number).ptr -
                                     bytes_.data());
    return *this;
  }
  ShortText& operator<<(go::Point point) {
    bytes_[size_++] = go::sgf_letter(point.x);
    bytes_[size_++] = go::sgf_letter(point.y);
    return *this;
  }
  std::string_view text() const { return {bytes_.data(), size_}; }

 private:
  std::array<char, go::tag_count * 32 + 1024> bytes_;
  std::size_t size_ = 0;
};

}  // namespace

std::string describe(const go::Naming& naming, Language language) {
  std::string text;
  for (const go::Tag tag : naming.tags()) {
    if (!text.empty()) text += tag == naming.tags()[1] ? " (" : ", ";
    text += info_of(tag).label(language);
  }
  return naming.count > 1 ? text + ')' : text;
}

TagRows::TagRows(const JudgedGame& game, RowFormat format, Language language, std::string& out)
    : game_{game}, format_{format}, language_{language}, out_{out}, json_prefix_{R"({"path":)"} {
  append_json_string(json_prefix_, game.piece.path);
  if (format == RowFormat::jsonl)
    out.reserve(std::min<std::size_t>(game.record.go.tree.size(), 400) * (json_prefix_.size() + 200));
  json_prefix_ += fmt::format(R"(,"index":{},"variation":)", game.piece.index);
}

std::string TagRows::header(RowFormat format) {
  std::string text;
  if (format == RowFormat::csv) append_csv_header(text, move_keys);
  return text;
}

void TagRows::add_title() {
  const bool is_one_of_several = game_.piece.index > 1 || !game_.piece.is_last;
  out_ += printable(game_.piece.path) + (is_one_of_several ? fmt::format(" #{}", game_.piece.index) : "");
}

void TagRows::add_text(const go::TaggedMove& tagged) {
  if (variation_ < 0) {
    add_title();
    out_ += '\n';
  }
  if (tagged.variation != variation_ && tagged.variation > 0) out_ += fmt::format("  variation {}\n", tagged.variation);
  variation_ = tagged.variation;
  const go::Size size = game_.record.go.size;
  const go::Move move = tagged.move;
  out_ += fmt::format("{:5} {} {:<4} {}", tagged.number, name_of(move.color),
                      move.action == go::Action::pass ? "-" : to_label(move.point, size),
                      describe(tagged.naming, language_));
  std::string_view lead = "  <- ";
  for_each_anchor(tagged, size, [&](go::Point anchor) {
    out_.append(lead).append(to_label(anchor, size));
    lead = ", ";
  });
  out_ += '\n';
}

void TagRows::add_csv(const go::TaggedMove& tagged) {
  const go::Naming& naming = tagged.naming;
  const go::TagInfo& name = info_of(naming.name());
  const bool is_pass = tagged.move.action == go::Action::pass;
  const std::string point = is_pass ? "pass" : to_sgf(tagged.move.point);
  std::string from;
  const int distance = for_each_anchor(tagged, game_.record.go.size, [&](go::Point anchor) {
    from.append(from.empty() ? "" : " ").append(to_sgf(anchor));
  });
  std::string tags;
  for (const go::Tag tag : naming.tags()) tags.append(tags.empty() ? "" : " ").append(info_of(tag).id);
  const std::array<Value, move_keys.size()> values{text_value(game_.piece.path),
                                                   number_value(game_.piece.index),
                                                   number_value(tagged.variation),
                                                   number_value(tagged.number),
                                                   name_of(tagged.move.color),
                                                   text_value(point),
                                                   name.id,
                                                   name.label(language_),
                                                   text_value(tags),
                                                   is_pass ? Value{} : number_value(naming.height),
                                                   text_value(from),
                                                   from.empty() ? Value{} : number_value(distance)};
  append_csv_line(out_, values);
}

/// By hand, since there is a row for every move of an archive, and only the path can need escaping.
void TagRows::add_json(const go::TaggedMove& tagged) {
  const go::Naming& naming = tagged.naming;
  const bool is_pass = tagged.move.action == go::Action::pass;
  ShortText row;
  row << tagged.variation << R"(,"move":)" << tagged.number << R"(,"color":")" << name_of(tagged.move.color)
      << R"(","point":")";
  (is_pass ? row << "pass" : row << tagged.move.point)
      << parts_of(naming.name()).as_name[static_cast<std::size_t>(language_)];
  for (const go::Tag tag : naming.tags().subspan(1)) row << parts_of(tag).as_other;
  row << R"("],"height":)";
  (is_pass ? row << "null" : row << naming.height) << R"(,"from":[)";
  const int distance = for_each_anchor(tagged, game_.record.go.size, [&](go::Point anchor) {
    (row.text().back() == '[' ? row : row << ",") << "\"" << anchor << "\"";
  });
  row << R"(],"distance":)";
  (distance == 0 ? row << "null" : row << distance) << "}\n";
  out_.append(json_prefix_).append(row.text());
}

void TagRows::add(const go::TaggedMove& tagged) {
  if (format_ == RowFormat::text) return add_text(tagged);
  if (format_ == RowFormat::csv) return add_csv(tagged);
  add_json(tagged);
}

void TagRows::add(const go::Suggestions& suggestions, int after_move, go::TagSet wanted) {
  if (format_ != RowFormat::text) {
    for (const go::TaggedMove& tagged : suggestions.points) add(tagged);
    return;
  }
  const go::Size size = game_.record.go.size;
  add_title();
  out_ += fmt::format(": {} to play after move {}{}\n", name_of(suggestions.to_move), after_move,
                      suggestions.last_move ? " at " + to_label(*suggestions.last_move, size) : "");
  std::string rows = suggestions.rows;
  std::string lists;
  char letter = 'a';
  for (const go::TagInfo& tag : go::all_tags()) {
    std::string points;
    for (const go::TaggedMove& tagged : suggestions.points) {
      if (!wanted.has(tag.tag) || !tagged.naming.set.has(tag.tag)) continue;
      points += ' ' + to_label(tagged.move.point, size);
      const int at = tagged.move.point.y * (size.width + 1) + tagged.move.point.x;
      if (char& cell = rows[static_cast<std::size_t>(at)]; cell == '.') cell = letter;
    }
    if (points.empty()) continue;
    lists += fmt::format("  {} {}:{}\n", letter, tag.label(language_), points);
    // o and x would pass for stones.
    letter =
        letter == 'z' || letter == '*' ? '*' : static_cast<char>(letter + (letter == 'n' || letter == 'w' ? 2 : 1));
  }
  std::vector<Mark> marks;
  if (suggestions.last_move) marks.push_back({suggestions.last_move->x, suggestions.last_move->y});
  for (const std::string& line : draw_go_board(rows, marks, Severity::note, {})) out_ += line + '\n';
  out_ += lists.empty() ? "  no point has any of these shapes\n" : lists;
}

}  // namespace kifu
