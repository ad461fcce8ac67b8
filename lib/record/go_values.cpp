#include "record/go_values.hpp"

#include <utility>

namespace kifu::go {

std::string without_json_escapes(std::string_view value) {
  std::string text{value};
  if (!contains(value, "\\u00")) return text;
  for (const auto& [escape, plain] :
       {std::pair{"\\u003c", "<"}, {"\\u003e", ">"}, {"\\u0026", "&"}, {"\\u0027", "'"}}) {
    std::string replaced;
    std::string_view rest = text;
    for (std::size_t at = rest.find(escape); at != npos; at = rest.find(escape)) {
      replaced.append(rest.substr(0, at)).append(plain);
      rest.remove_prefix(at + 6);
    }
    text = replaced.append(rest);
  }
  return text;
}

}  // namespace kifu::go
