#include "report/html.hpp"

#include <algorithm>
#include <stdexcept>

namespace kifu {

std::string filled_template(std::string_view page,
                            std::initializer_list<std::pair<std::string_view, std::string_view>> values) {
  std::string html;
  for (std::size_t open = page.find("{{"); open != npos; open = page.find("{{")) {
    const std::size_t close = page.find("}}", open);
    const std::string_view name = page.substr(open + 2, close - open - 2);
    const auto* value = std::ranges::find(values, name, [](const auto& pair) { return pair.first; });
    if (value == values.end()) throw std::logic_error{"no value for the placeholder " + std::string{name}};
    html.append(page.substr(0, open)).append(value->second);
    page.remove_prefix(close + 2);
  }
  return html.append(page);
}

std::string inline_json(std::string_view json) {
  std::string safe;
  safe.reserve(json.size());
  for (std::size_t at = json.find('<'); at != npos; at = json.find('<')) {
    safe.append(json.substr(0, at)).append("\\u003c");
    json.remove_prefix(at + 1);
  }
  return safe.append(json);
}

std::string badge_html(Severity severity, std::string_view text) {
  return fmt::format(R"(<span class="badge {}">{}</span>)", name_of(severity), text);
}

std::string bar_html(std::string_view label, std::string_view classes, std::uint64_t count, std::uint64_t most,
                     std::string_view figure) {
  return fmt::format(R"(<tr><th scope="row">{}</th><td><span class="bar {}" style="width:{:.1f}%"></span>{}</td></tr>)",
                     label, classes, 62.0 * static_cast<double>(count) / static_cast<double>(most), figure);
}

}  // namespace kifu
