#include "record/reading.hpp"

#include <functional>

#include "base/utf8.hpp"

namespace kifu {

void Reading::read_date(std::string_view value, Span where) const {
  const ParsedDate parsed = parse_date(value);
  record.info.date = parsed.date;
  switch (parsed.fault) {
    case DateFault::none: return;
    case DateFault::unreadable: return findings.add(msg::unreadable_date, where, excerpt(value));
    case DateFault::impossible: return findings.add(msg::impossible_date, where, excerpt(value));
    case DateFault::ambiguous: return findings.add(msg::ambiguous_date, where, excerpt(value));
  }
}

Edit Reading::edit_of(std::string_view old, std::string value) const {
  const bool is_in_text =
      std::less_equal{}(text.data(), old.data()) && std::less{}(old.data(), text.data() + text.size());
  return is_in_text && old.find_first_of("\r\n") == npos ? Edit{span(old), std::move(value)} : Edit{};
}

}  // namespace kifu
