#include "system/terminal.hpp"

#include "base/failure.hpp"
#include "system/descriptor.hpp"
#include "system/surroundings.hpp"

namespace kifu {

void write_standard_output(std::string_view text) {
  if (const int error = write_all(static_cast<int>(Stream::output), text); error != 0)
    throw Failure{{"cannot write the output: {}", "出力に書き込めません: {}"}, system_reason(error)};
}

void write_standard_error(std::string_view text) { write_all(static_cast<int>(Stream::error), text); }

bool is_terminal(Stream stream) {
  return takes_escape_codes(static_cast<int>(stream)) && environment("TERM") != "dumb";
}

bool shows_color(Stream stream) { return is_terminal(stream) && environment("NO_COLOR").empty(); }

Language locale_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::string locale = environment(name); !locale.empty())
      return locale == "ja" || locale.starts_with("ja_") ? Language::japanese : Language::english;
  }
  return system_language();
}

}  // namespace kifu
