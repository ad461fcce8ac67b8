#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/language.hpp"
#include "base/span.hpp"
#include "base/utf8.hpp"
#include "board/shogi/move.hpp"
#include "record/any_position.hpp"
#include "record/rule.hpp"
#include "record/sentence.hpp"
#include "record/tree.hpp"

namespace kifu {

/// One of the things that a rule can say. It is told by its address.
struct MessageId {
  const Rule* rule;
};

/// The same with its text, which has `Count` placeholders.
template <std::size_t Count>
struct Message : MessageId {
  consteval Message(const Rule& of_rule, std::string_view english, std::string_view japanese)
      : MessageId{&of_rule}, text{english, japanese} {
    const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 0x80; };
    if (english.empty() || english == japanese || std::ranges::all_of(japanese, is_ascii)) a_translation_is_missing();
  }

  /// Not constexpr, so a message that calls it does not compile.
  static void a_translation_is_missing() {}

  Wording<Count> text;
};

/// A point of the board as drawn: from 0 at the top left.
struct Mark {
  int column = 0;
  int row = 0;
  bool operator==(const Mark&) const = default;
};

constexpr Mark mark_of(go::Point point) { return {point.x, point.y}; }
constexpr Mark mark_of(shogi::Square square) { return {9 - square.file(), square.rank() - 1}; }

/// A small change to the moves that would make the rest of a line legal.
struct Hint {
  enum class Kind : std::uint8_t { replace, insert, swap, exchange, remove };

  Kind kind = Kind::replace;
  /// The move to change, or to insert before.
  int move = 0;
  Span span;
  /// What would stand there, as USI or an SGF point, and as the file would write it.
  std::string play;
  std::string spelling;
  /// How many moves follow it in the corrected line.
  int moves_after = 0;
};

constexpr std::string_view name_of(Hint::Kind kind) {
  constexpr std::array<std::string_view, 5> names{"replace", "insert", "swap", "exchange", "remove"};
  return names[static_cast<std::size_t>(kind)];
}

/// New text for a span.
struct Edit {
  Span span;
  std::string text;
};

/// A finding is plain data. Only the output turns spans into lines and columns, positions into boards, and its message
/// into words.
struct Finding {
  const Rule* rule = nullptr;
  Span span;
  Sentence message;
  /// Of the message that it was made with, whatever has been added to that since.
  const MessageId* id = nullptr;
  std::optional<int> move;
  int variation = 0;
  NodeId node = root_node;
  /// Before the move.
  std::optional<AnyPosition> position;
  std::vector<Mark> marks;

  /// The one right repair, if there is one.
  std::vector<Edit> fix;
  /// Its rule is off, or a comment allows it.
  bool is_hidden = false;
  /// What could have been played from the position.
  std::vector<shogi::Move> line;
  /// It is in a shogi game whose sides are 下手 and 上手.
  bool has_handicap = false;

  std::string message_in(Language language) const { return message.in(language, has_handicap); }
  Phrase worded() const { return {message_in(Language::english), message_in(Language::japanese)}; }
};

template <std::size_t Count, typename... Args>
[[gnu::noinline]] Finding make_finding(const Message<Count>& message, Span span, const Args&... args) {
  return {message.rule, span, Sentence{message.text, args...}, &message};
}

/// The findings of one game. It keeps those of rules that are off too, so that no choice of rules can change what
/// another rule sees.
class Findings {
 public:
  /// False for a rule that is off by default and has not been asked for, and for one that has reached its limit.
  bool wants(const Rule* rule) const {
    if (!rule->on_by_default && (selected_ == nullptr || !selected_->has(rule))) return false;
    return findings_.size() <= limits::findings || !has(rule) || counts_.at(rule) <= limits::findings;
  }
  bool has(const Rule* rule) const { return counts_.contains(rule); }

  const SearchLimits& search_limits() const { return selected_->search_limits; }

  void add(Finding finding);

  template <std::size_t Count, typename... Args>
  void add(const Message<Count>& message, Span span, const Args&... args) {
    if (wants(message.rule)) add(make_finding(message, span, args...));
  }

  /// The same, with a repair unless its text is empty.
  template <std::size_t Count, typename... Args>
  void add_fixable(Edit fix, const Message<Count>& message, Span span, const Args&... args) {
    if (!wants(message.rule)) return;
    Finding finding = make_finding(message, span, args...);
    if (!fix.text.empty()) finding.fix.push_back(std::move(fix));
    add(std::move(finding));
  }

  /// Starts a game. The selection must outlive it.
  void reset(const RuleSelection& selected);

  std::vector<Finding>& all() { return findings_; }

 private:
  const RuleSelection* selected_ = nullptr;
  std::vector<Finding> findings_;
  std::set<Sentence> tolerances_;
  std::map<const Rule*, std::size_t> counts_;
};

}  // namespace kifu
