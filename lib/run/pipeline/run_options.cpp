#include "run/pipeline/run_options.hpp"

#include <string_view>

namespace kifu {

InputSelection records_of(Formats formats, std::optional<Encoding> encoding) {
  InputSelection selection;
  selection.is_record_name = [formats](std::string_view name) { return format_of_extension(formats, name) != nullptr; };
  selection.hints_for_name = [formats, encoding](std::string_view name) {
    const Format* format = format_of_extension(formats, name);
    return EncodingHints{encoding, {}, format != nullptr && format->game == GameKind::shogi};
  };
  return selection;
}

}  // namespace kifu
