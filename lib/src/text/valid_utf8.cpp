// The only file that includes simdjson, which picks the widest instructions that the processor has.
#include <simdjson.h>

#include "text/utf8.hpp"

namespace kifu {

bool is_valid_utf8(std::string_view bytes) {
  return bytes.empty() || simdjson::validate_utf8(bytes.data(), bytes.size());
}

}  // namespace kifu
