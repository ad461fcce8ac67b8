#include "render/tag_rows.hpp"

#include <fmt/format.h>

#include "base/display.hpp"
#include "record/rules/words.hpp"
#include "render/text_board.hpp"

namespace kifu {
namespace {

constexpr std::array<std::string_view, 10> move_keys{"variation", "move", "color",  "point", "tag",
                                                     "label",     "tags", "height", "from",  "distance"};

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
      rows_{out, {format, move_keys, format != RowFormat::text}, &game.raw} {
  if (format == RowFormat::jsonl)
    out.reserve(std::min<std::size_t>(game.record.go.tree.size(), 400) * (game.raw.path.size() + 212));
}

std::string TagRows::header(RowFormat format) { return RowLayout{format, move_keys, true}.header_of_data(); }

void TagRows::add_text(const go::TaggedMove& tagged) {
  if (variation_ < 0) out_ += printable(game_.raw.name()) + '\n';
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

void TagRows::add(const go::TaggedMove& tagged) {
  if (format_ == RowFormat::text) return add_text(tagged);
  const go::Naming& naming = tagged.naming;
  const bool is_pass = tagged.move.action == go::Action::pass;
  anchors_.clear();
  const int distance =
      for_each_anchor(tagged, game_.record.go.size, [this](go::Point anchor) { anchors_.push_back(to_sgf(anchor)); });
  rows_.add(tagged.variation, tagged.number, name_of(tagged.move.color), to_sgf(tagged.move), info_of(naming.name()).id,
            info_of(naming.shown()).label(language_),
            std::views::transform(naming.tags(), [](go::Tag tag) { return info_of(tag).id; }),
            is_pass ? std::nullopt : std::optional{naming.height}, anchors_,
            distance == 0 ? std::nullopt : std::optional{distance});
}

void TagRows::add(const go::Suggestions& suggestions, int after_move, go::TagSet wanted) {
  if (format_ != RowFormat::text) {
    for (const go::TaggedMove& tagged : suggestions.points) add(tagged);
    return;
  }
  const go::Size size = game_.record.go.size;
  out_ += printable(game_.raw.name());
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
