// What worker.js calls. A file's bytes go into the input buffer first, and the answer is then read from two others.
#include "api/page/page_session.hpp"
#include "formats/format_table.hpp"

namespace {

struct Page {
  std::unique_ptr<kifu::PageSession> session;
  std::string input;
  kifu::PageAnswer answer;
};

Page& page() {
  static Page only;
  return only;
}

}  // namespace

#define KIFU_EXPORT extern "C" [[gnu::used, gnu::visibility("default")]]

KIFU_EXPORT char* kifu_input(std::size_t size) {
  page().input = std::string(size, '\0');
  return page().input.data();
}
KIFU_EXPORT const char* kifu_output() { return page().answer.bytes.data(); }
KIFU_EXPORT std::size_t kifu_output_size() { return page().answer.bytes.size(); }
KIFU_EXPORT const char* kifu_note() { return page().answer.note.c_str(); }

KIFU_EXPORT void kifu_start(const char* language, const char* encoding) {
  page().session = std::make_unique<kifu::PageSession>(
      std::string_view{language} == "ja" ? kifu::Language::japanese : kifu::Language::english,
      kifu::Encoding::labelled(encoding));
  page().answer = {};
}
KIFU_EXPORT void kifu_add(const char* name, int number) {
  page().answer = {"", page().session->add({name, page().input}, number) ? "fix" : ""};
}
KIFU_EXPORT void kifu_format_of(const char* name) {
  const kifu::Format* format = format_of_extension(kifu::all_formats(), name);
  page().answer = {"", format == nullptr ? "" : std::string{format->name}};
}
/// For the names of a zip, one a line.
KIFU_EXPORT void kifu_decode() {
  const std::string_view names = page().input;
  const kifu::Format* format = format_of_extension(kifu::all_formats(), names.substr(0, names.find('\n')));
  const kifu::EncodingHints hints{.japanese = format != nullptr && format->game == kifu::GameKind::shogi};
  page().answer = {"", decoded(guess_encoding(names, hints).encoding, names)};
}
KIFU_EXPORT void kifu_add_unread(const char* name, const char* reason) { page().session->add_unread(name, reason); }
KIFU_EXPORT void kifu_index() { page().answer = {page().session->finish_index()}; }
KIFU_EXPORT void kifu_findings() { page().answer = {page().session->findings()}; }
KIFU_EXPORT void kifu_game(const char* name, unsigned index, bool searches) {
  page().answer = page().session->page_of({name, page().input}, index, searches);
}
KIFU_EXPORT void kifu_convert(const char* name, unsigned index, const char* format) {
  page().answer = page().session->converted({name, page().input}, index, format);
}
KIFU_EXPORT void kifu_fix(const char* name) { page().answer = page().session->fixed({name, page().input}); }
