#include "render/tag_list.hpp"

#include <fmt/format.h>

#include "analysis/names/shape_table.hpp"

namespace kifu {
namespace {

/// The tag's diagrams side by side.
std::string diagrams_of(go::Tag tag) {
  std::vector<std::string_view> diagrams;
  if (!info_of(tag).example.empty()) diagrams.push_back(info_of(tag).example);
  for (const go::Shape& shape : go::all_shapes()) {
    const bool shows_stones = shape.diagram.find_first_of("XOFE") != npos;
    if (shape.tag == tag && shows_stones && std::ranges::find(diagrams, shape.diagram) == diagrams.end())
      diagrams.push_back(shape.diagram);
  }
  std::vector<std::string> lines;
  std::size_t column = 4;
  for (std::string_view diagram : diagrams) {
    const std::size_t width = std::min(diagram.find(' '), diagram.size());
    for (std::size_t row = 0; !diagram.empty(); ++row) {
      if (row == lines.size()) lines.emplace_back();
      lines[row].resize(column - 1, ' ');
      for (const char sign : take_field(diagram, ' ')) lines[row] += {' ', sign};
    }
    column += width * 2 + 4;
  }
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text.empty() ? text : '\n' + text;
}

}  // namespace

std::string list_tags(RowFormat format) {
  constexpr std::array<std::string_view, 6> keys{"tag", "en", "ja", "zh", "ko", "meaning"};
  const RowLayout layout{format, keys};
  std::string text = layout.header_of_data();
  for (const go::TagInfo& tag : go::all_tags()) {
    const auto& [english, japanese, chinese, korean] = tag.labels;
    if (format == RowFormat::text) {
      text += fmt::format("{:<21} {} / {} / {} / {}\n", tag.id, english, japanese, chinese, korean);
    } else {
      RowWriter{text, layout}.add(tag.id, text_cell(english), text_cell(japanese), text_cell(chinese),
                                  text_cell(korean), tag.meaning);
    }
  }
  return text;
}

std::string tags_as_markdown() {
  std::string text = R"(# Go shapes

<!-- Made by: kifu-tag --list-tags --format markdown -->

The tags of [kifu-tag](tag.md), with their names in English, Japanese, Chinese and Korean. The definitions and the
translations are model-written, and no native-speaking player has reviewed them.

A diagram holds in any rotation or reflection. Most tags have further conditions, which the text sums up and
`lib/analysis/names/shape_table.cpp` states. Where a tag is decided by a search or by its place on the board, the diagram
is only an example. A "friend" is a stone of the side that moves.

| sign | meaning | sign | meaning |
| --- | --- | --- | --- |
| `*` | the move | `?` | anything |
| `X` | a friendly stone | `x` | anything but an enemy |
| `O` | an enemy stone | `o` | anything but a friend |
| `F`, `E` | the friend or enemy that a relation is measured from | `-` | vacant, or off the board |
| `.` | vacant | `#` | off the board |
)";
  for (const go::TagInfo& tag : go::all_tags()) {
    const auto& [english, japanese, chinese, korean] = tag.labels;
    text += fmt::format("\n## {}\n\n{} · {} · {} · {}\n\n{}\n{}", tag.id, english, japanese, chinese, korean,
                        tag.meaning, diagrams_of(tag.tag));
  }
  return text;
}

}  // namespace kifu
