#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "analysis/identity/comparison.hpp"
#include "record/any_position.hpp"

namespace kifu {

/// How two records of one kind of game differ. Each array is for the first record and the second.
struct Difference {
  struct Header {
    std::string key;
    /// Empty where a record lacks it.
    std::array<std::string, 2> values;
    bool differs = false;
  };
  /// The first move at which the main lines part.
  struct Parting {
    int move = 0;
    /// Before that move, if legal moves lead there.
    std::optional<AnyPosition> position;
    /// As JSON has them and as people read them; empty where a record has ended.
    std::array<std::string, 2> plays;
    std::array<Phrase, 2> spellings;
    std::vector<Mark> marks;
  };
  /// From these moves on, the main lines agree again for a while.
  struct Meeting {
    std::array<int, 2> moves{};
    bool has_same_position = false;
    bool lasts_to_the_end = false;
  };
  /// Something that only one record has.
  struct Extra {
    enum class Kind : std::uint8_t { comment, bookmark, mark, setup, variation, order, ending, move, number, unread };

    Kind kind;
    int move = 0;
    bool is_in_variation = false;
    Phrase text;
  };

  bool is_none() const;

  bool has_same_start = true;
  std::array<int, 2> lengths{};
  /// Those that agree too.
  std::vector<Header> headers;
  std::optional<Parting> parting;
  std::optional<Meeting> meeting;
  std::array<std::vector<Extra>, 2> extras;
  /// How many of the moves that both have differ in their times.
  int times = 0;
};

constexpr Words words_for(Difference::Extra::Kind kind) {
  constexpr std::array<Words, 10> kinds{
      Words{"comment", "コメント"}, {"bookmark", "しおり"},        {"mark", "記号"},   {"setup", "配置"},
      {"variation", "変化"},        {"order", "変化の順序"},       {"ending", "終局"}, {"move", "指し手"},
      {"number", "疑わしい数"},     {"unread", "読み込まない内容"}};
  return kinds.at(static_cast<std::size_t>(kind));
}
constexpr std::string_view name_of(Difference::Extra::Kind kind) { return words_for(kind).english; }

struct ComparedGame {
  const Replay& replay;
  std::span<const Finding> findings;
};

/// `is_turned`: the second record had to be turned to lie as the first does.
Difference difference_of(const ComparedGame& first, const ComparedGame& second, bool is_turned);

}  // namespace kifu
