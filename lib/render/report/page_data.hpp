#pragma once

#include <cstdint>
#include <kainjow/mustache.hpp>
#include <string>
#include <string_view>
#include <utility>

#include "base/language.hpp"

/// Fills the Mustache templates of the web folder. `{{name}}` escapes its text, and only `{{{name}}}` takes markup.
namespace kifu {

using PageData = kainjow::mustache::data;
using PageList = kainjow::mustache::list;

/// False for an empty text, so that it can switch a section off.
inline PageData page_text(std::string_view text) {
  return text.empty() ? PageData{false} : PageData{std::string{text}};
}

/// Named values, for a template or an item of a list.
PageData page_data(std::initializer_list<std::pair<std::string_view, std::string_view>> texts);

/// The width of a bar in a chart, as a percentage.
std::string bar_width(std::uint64_t count, std::uint64_t most);

class PageTemplate {
 public:
  explicit PageTemplate(std::string_view source);

  std::string filled(const PageData& data) { return template_.render(data); }

 private:
  kainjow::mustache::mustache template_;
};

}  // namespace kifu
