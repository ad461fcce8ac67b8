#include "render/svg/drawing.hpp"

#include "render/markup.hpp"
#include "render/web.hpp"

namespace kifu {
namespace {

std::string svg_of(const Drawing& drawing, Language language, std::string_view attributes, std::string_view style) {
  return fmt::format(
      R"(<svg{0} class="kifu {1}" viewBox="{2} {3} {4} {5}" role="img" aria-label="{6}">{7})"
      R"(<rect class="wood" x="{2}" y="{3}" width="{4}" height="{5}" rx="8"/>{8}<g class="pieces">{9}</g><g class="marks">{10}</g></svg>)",
      attributes, drawing.game, drawing.left, drawing.top, drawing.width, drawing.height,
      Words{"Board", "盤面"}.in(language), style, drawing.frame, drawing.pieces, drawing.marks);
}

}  // namespace

std::string text_svg(std::string_view classes, int x, int y, std::string_view text) {
  return fmt::format(R"(<text{} x="{}" y="{}" dy=".36em">{}</text>)",
                     classes.empty() ? "" : fmt::format(R"( class="{}")", classes), x, y, xml_text(text));
}

void Drawing::add_caption(std::string_view text) {
  frame += text_svg("caption", left + width / 2, top + height + 10, text);
  height += 30;
}

std::string Drawing::in_page(Language language) const {
  return svg_of(*this, language, game == "shogi" ? R"( lang="ja")" : "", "");
}

std::string Drawing::as_file(Language language, bool is_monochrome) const {
  const int percent = game == "go" ? 70 : 100;
  return svg_of(*this, language,
                fmt::format(R"( xmlns="http://www.w3.org/2000/svg" width="{}" height="{}"{})", width * percent / 100,
                            height * percent / 100, game == "shogi" ? R"( xml:lang="ja")" : ""),
                fmt::format("\n<style>\n{}{}</style>\n", web::board_css, is_monochrome ? web::monochrome_css : "")) +
         '\n';
}

}  // namespace kifu
