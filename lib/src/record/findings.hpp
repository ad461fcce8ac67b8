#pragma once

#include <fmt/core.h>

#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "record/rule_id.hpp"
#include "record/span.hpp"

namespace kifu {

/// An entry of the catalogue in messages.hpp: the rule it belongs to, and a text with `Count` placeholders.
template <int Count>
struct Message {
  RuleId rule;
  std::string_view text;
};

/// A point of the board as drawn: from 0 at the top left.
struct Mark {
  int column = 0;
  int row = 0;
  bool operator==(const Mark&) const = default;
};

/// A finding is plain data. Only the output formats turn spans into lines and columns, and positions into boards.
struct Finding {
  RuleId rule = RuleId::syntax;
  Span span;
  std::string message;
  std::optional<int> move;
  int variation = 0;
  /// The position before the move, as SFEN or Go rows; empty where none applies.
  std::string position;
  std::vector<Mark> marks;
};

template <int Count, typename... Args>
Finding make_finding(const Message<Count>& message, Span span, const Args&... args) {
  static_assert(sizeof...(Args) == Count, "the arguments do not fit the message");
  return {message.rule, span, fmt::vformat(message.text, fmt::make_format_args(args...))};
}

/// The findings of one game, under the rules that are on.
class Findings {
 public:
  explicit Findings(RuleSelection rules) : rules_{rules} {}

  bool wants(RuleId rule) const { return rules_.has(rule) && !full_; }
  /// Past the limit, nothing more is kept.
  bool is_full() const { return full_; }

  void add(Finding finding);

  template <int Count, typename... Args>
  void add(const Message<Count>& message, Span span, const Args&... args) {
    if (wants(message.rule)) add(make_finding(message, span, args...));
  }

  void clear();
  /// Puts the findings in the order of the text.
  void sort();
  const std::vector<Finding>& all() const { return findings_; }

 private:
  RuleSelection rules_;
  std::vector<Finding> findings_;
  std::unordered_set<std::string> tolerances_;
  bool full_ = false;
};

}  // namespace kifu
