#include "render/report/page_data.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "render/markup.hpp"

namespace kifu {

PageData page_data(std::initializer_list<std::pair<std::string_view, std::string_view>> texts) {
  PageData data;
  for (const auto& [name, text] : texts) data.set(std::string{name}, page_text(text));
  return data;
}

std::string bar_width(std::uint64_t count, std::uint64_t most) {
  return fmt::format("{:.1f}", 62.0 * static_cast<double>(count) / static_cast<double>(most));
}

PageTemplate::PageTemplate(std::string_view source) : template_{std::string{source}} {
  if (!template_.is_valid()) throw std::logic_error{template_.error_message()};
  template_.set_custom_escape([](const std::string& text) { return xml_text(text); });
}

}  // namespace kifu
