#include "render/tag_rows.hpp"

#include <fmt/format.h>

#include "base/display.hpp"
#include "record/rules/words.hpp"
#include "render/text_board.hpp"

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

}  // namespace

std::string describe(const go::Naming& naming, Language language) {
  std::string others;
  for (const go::Tag tag : naming.tags().subspan(1)) {
    if (tag != naming.shown()) others.append(others.empty() ? " (" : ", ").append(info_of(tag).label(language));
  }
  return std::string{info_of(naming.shown()).label(language)} + others + (others.empty() ? "" : ")");
}

TagRows::TagRows(const LoadedGame& game, RowFormat format, Language language, std::string& out)
    : game_{game},
      format_{format},
      language_{language},
      out_{out},
      json_{out},
      path_json_{json_of([&game](JsonWriter& json) { json.value(game.raw.path); })} {
  if (format == RowFormat::jsonl)
    out.reserve(std::min<std::size_t>(game.record.go.tree.size(), 400) * (path_json_.size() + 210));
}

std::string TagRows::header(RowFormat format) {
  std::string text;
  if (format == RowFormat::csv) append_csv_header(text, move_keys);
  return text;
}

void TagRows::add_title() {
  const bool is_one_of_several = game_.raw.index > 1 || !game_.raw.is_last;
  out_ += printable(game_.raw.path) + (is_one_of_several ? fmt::format(" #{}", game_.raw.index) : "");
}

void TagRows::add_text(const go::TaggedMove& tagged) {
  if (variation_ < 0) {
    add_title();
    out_ += '\n';
  }
  if (tagged.variation != variation_ && tagged.variation > 0)
    out_ += say_in(language_, {"  variation {}\n", "  変化{}\n"}, tagged.variation);
  variation_ = tagged.variation;
  const go::Size size = game_.record.go.size;
  const go::Move move = tagged.move;
  out_ += fmt::format("{:5} {} {:<4} {}", tagged.number, msg::go_side(move.color).in(language_),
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
  const std::string point = to_sgf(tagged.move);
  std::string from;
  const int distance = for_each_anchor(tagged, game_.record.go.size, [&](go::Point anchor) {
    from.append(from.empty() ? "" : " ").append(to_sgf(anchor));
  });
  std::string tags;
  for (const go::Tag tag : naming.tags()) tags.append(tags.empty() ? "" : " ").append(info_of(tag).id);
  const std::array<Cell, move_keys.size()> cells{text_cell(game_.raw.path),
                                                 number_cell(game_.raw.index),
                                                 number_cell(tagged.variation),
                                                 number_cell(tagged.number),
                                                 text_cell(name_of(tagged.move.color)),
                                                 text_cell(point),
                                                 text_cell(name.id),
                                                 text_cell(info_of(naming.shown()).label(language_)),
                                                 text_cell(tags),
                                                 is_pass ? Cell{} : number_cell(naming.height),
                                                 text_cell(from),
                                                 from.empty() ? Cell{} : number_cell(distance)};
  append_csv_line(out_, cells);
}

void TagRows::add_json(const go::TaggedMove& tagged) {
  const go::Naming& naming = tagged.naming;
  const go::TagInfo& name = info_of(naming.name());
  const bool is_pass = tagged.move.action == go::Action::pass;
  json_.open_object().member("path", RawJson{path_json_}).member("index", game_.raw.index);
  json_.member("variation", tagged.variation).member("move", tagged.number).member("color", name_of(tagged.move.color));
  json_.member("point", to_sgf(tagged.move));
  json_.member("tag", name.id).member("label", info_of(naming.shown()).label(language_)).open_array("tags");
  for (const go::Tag tag : naming.tags()) json_.value(info_of(tag).id);
  json_.close_array().member("height", is_pass ? std::nullopt : std::optional{naming.height}).open_array("from");
  const int distance =
      for_each_anchor(tagged, game_.record.go.size, [this](go::Point anchor) { json_.value(to_sgf(anchor)); });
  json_.close_array().member("distance", distance == 0 ? std::nullopt : std::optional{distance});
  json_.close_object().end_line();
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
  out_ += say_in(
      language_, {": {} to play after move {}{}\n", ": {1}手目{2}の次、{0}番\n"}, msg::go_side(suggestions.to_move),
      after_move,
      suggestions.last_move ? say_in(language_, {" at {}", "（{}）"}, to_label(*suggestions.last_move, size)) : "");
  GoSigns signs{suggestions.stones};
  std::string lists;
  char letter = 'a';
  for (const go::TagInfo& tag : go::all_tags()) {
    std::string points;
    for (const go::TaggedMove& tagged : suggestions.points) {
      if (!wanted.has(tag.tag) || !tagged.naming.set.has(tag.tag)) continue;
      points += ' ' + to_label(tagged.move.point, size);
      if (char& cell = signs.at(tagged.move.point); cell == '.') cell = letter;
    }
    if (points.empty()) continue;
    lists += fmt::format("  {} {}:{}\n", letter, tag.label(language_), points);
    // o and x would pass for stones.
    letter =
        letter == 'z' || letter == '*' ? '*' : static_cast<char>(letter + (letter == 'n' || letter == 'w' ? 2 : 1));
  }
  std::vector<Mark> marks;
  if (suggestions.last_move) marks.push_back({suggestions.last_move->x, suggestions.last_move->y});
  for (const std::string& line : draw_go_board(signs, marks, Severity::note, {})) out_ += line + '\n';
  out_ += lists.empty()
              ? say_in(language_, {"  no point has any of these shapes\n", "  これらの形になる点はありません\n"})
              : lists;
}

}  // namespace kifu
