#pragma once

#include <string>
#include <string_view>

/// Keeps text from a record text, in XML, HTML, Markdown and links.
namespace kifu {

/// For content or a quoted attribute, in XML or HTML. Controls are spelt out as `printable` does.
std::string xml_text(std::string_view text);
/// The same, but line ends stay.
std::string xml_lines(std::string_view text);

/// For one line of running text, or a cell of a table.
std::string markdown_text(std::string_view text);
/// A fenced block that the lines, which end in `\n`, cannot break out of.
std::string markdown_block(std::string_view lines);

/// A path as part of a URI.
std::string percent_encoded(std::string_view path);

}  // namespace kifu
