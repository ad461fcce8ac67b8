#include "base/csv.hpp"

#include <csv.h>

namespace kifu {

std::optional<std::vector<std::string>> csv_fields(std::string_view line, char separator) {
  std::vector<std::string> fields;
  const auto add = [](void* text, std::size_t size, void* list) {
    static_cast<std::vector<std::string>*>(list)->emplace_back(static_cast<const char*>(text), size);
  };
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  const bool is_read = csv_parse(&parser, line.data(), line.size(), add, nullptr, &fields) == line.size() &&
                       csv_fini(&parser, add, nullptr, &fields) == 0;
  csv_free(&parser);
  return is_read ? std::optional{fields} : std::nullopt;
}

}  // namespace kifu
