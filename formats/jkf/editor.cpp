#include "base/json.hpp"
#include "formats/header_lines.hpp"
#include "formats/jkf/jkf.hpp"

namespace kifu::jkf {

namespace {

std::string as_json(std::string_view text) {
  return json_of([text](JsonWriter& json) { json.value(text); });
}

/// With the comma after it or, for the last member, before it.
Span whole_member(std::string_view text, Span value) {
  const std::size_t key = text.rfind('"', text.rfind('"', value.begin - 1) - 1);
  const std::size_t next = text.find_first_not_of(" \t\r\n", value.end);
  if (text[next] == ',') return span_between(key, text.find_first_not_of(" \t\r\n", next + 1));
  const std::size_t before = text.find_last_not_of(" \t\r\n", key - 1);
  return span_between(text[before] == ',' ? before : key, value.end);
}

}  // namespace

std::optional<Edit> edit_header(const HeaderChange& change) {
  const std::string_view text = change.text;
  const std::string value = as_json(shogi::header_value(change));
  if (change.old != nullptr)
    return change.value.empty() ? Edit{whole_member(text, change.old->span), ""} : Edit{change.old->span, value};
  const std::string member = as_json(shogi::new_header_key(change)) + ':' + value;
  std::size_t at = 0;
  for (const Property& property : change.record.properties()) {
    if (property.kind == PropertyKind::field) at = property.span.end;
  }
  if (at > 0) return Edit{span_between(at, at), ',' + member};
  const std::size_t header = text.find("\"header\"");
  at = text.find('{', header == npos ? 0 : header) + 1;
  return Edit{span_between(at, at), header == npos ? "\"header\":{" + member + "}," : member};
}

}  // namespace kifu::jkf
