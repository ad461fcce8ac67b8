#pragma once

#include <string_view>

#include "base/strings.hpp"
#include "record/findings.hpp"
#include "record/record.hpp"
#include "record/rules/reader_rules.hpp"

namespace kifu {

/// What a reader works with: the UTF-8 text of one game, the record to fill, and where to report.
/// A `where` is a view into the text.
struct Reading {
  std::string_view text;
  Record& record;
  Findings& findings;

  Span span(std::string_view where) const {
    const auto begin = static_cast<std::uint32_t>(offset_in(text, where));
    return {begin, begin + static_cast<std::uint32_t>(where.size())};
  }

  /// Just past the last thing in the text, which is where a cut file is reported.
  std::string_view end() const { return text.substr(trim_end(text).size(), 0); }

  /// Ends the reading of this game. Always false, for `return reading.fail(…)`.
  template <std::size_t Count, typename... Args>
  bool fail(const Message<Count>& message, Span where, const Args&... args) const {
    record.completeness = message.rule == &rules::unsupported_game ? Completeness::foreign : Completeness::broken;
    findings.add(message, where, args...);
    return false;
  }

  template <std::size_t Count, typename... Args>
  bool fail(const Message<Count>& message, std::string_view where, const Args&... args) const {
    return fail(message, span(where), args...);
  }

  /// Ends the reading of a text that turns out to hold no game.
  bool fail_as_no_record() const {
    fail(msg::not_this_format, trim_start(text).substr(0, 0), record.format);
    record.completeness = Completeness::foreign;
    return false;
  }

  /// Notes a departure from the format that was understood all the same.
  template <std::size_t Count, typename... Args>
  void tolerate(const Message<Count>& message, std::string_view where, const Args&... args) const {
    if (is_strict()) findings.add(message, span(where), args...);
  }

  bool is_strict() const { return findings.wants(&rules::nonstandard); }

  /// The edit that puts `value` in the place of `old`; none if `old` is not on one line of the text itself.
  Edit edit_of(std::string_view old, std::string value) const;

  /// Sets the record's date from a header, and reports one that is faulty.
  void read_date(std::string_view value, Span where) const;
};

}  // namespace kifu
