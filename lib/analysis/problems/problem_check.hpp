#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "record/findings.hpp"

/// What an editor wants to know of a problem of either game. `kifu-solve --check` and the rules for problems both show
/// it.
namespace kifu {

/// The faults come first, and then the flaws. docs/solve.md defines them.
enum class DefectKind : std::uint8_t {
  no_mate,
  failing_move,
  not_a_check,
  cook,
  shorter_mate,
  leftover,
  longer_defence,
  free_choice,
  equal_defence,
  detour,
  move_order,
  long_last_move,
};

constexpr bool is_fatal(DefectKind kind) { return kind <= DefectKind::longer_defence; }

/// The id, and the composers' word.
constexpr Words words_for(DefectKind kind) {
  constexpr std::array<Words, 12> words{{{"no-mate", "不詰"},
                                         {"failing-move", "作意不成立"},
                                         {"not-a-check", "王手でない手"},
                                         {"cook", "余詰"},
                                         {"shorter-mate", "早詰"},
                                         {"leftover", "駒余り"},
                                         {"longer-defence", "変長"},
                                         {"free-choice", "非限定"},
                                         {"equal-defence", "変同"},
                                         {"detour", "迂回"},
                                         {"move-order", "手順前後"},
                                         {"long-last-move", "最終手余詰"}}};
  return words.at(static_cast<std::size_t>(kind));
}

struct Defect {
  DefectKind kind;
  /// Its place, position and words. It has no rule yet.
  Finding finding;
  /// The moves that show it, from that position on, as USI or SGF points.
  std::vector<std::string> line;
};

/// Why a problem may have faults that were not found.
enum class Unchecked : std::uint8_t {
  out_of_nodes,
  not_a_problem,
  other_kind,
  illegal,
  no_marks,
  no_group,
  other_aim,
  unfinished
};

constexpr std::string_view name_of(Unchecked reason) {
  constexpr std::array<std::string_view, 8> names{"out-of-nodes", "not-a-problem", "other-kind", "illegal",
                                                  "no-marks",     "no-group",      "other-aim",  "unfinished"};
  return names.at(static_cast<std::size_t>(reason));
}

constexpr Words words_for(Unchecked reason) {
  constexpr std::array<Words, 8> words{{
      {"the search needs a larger --nodes", "--nodes が足りない"},
      {"it is a game or a position from one", "対局か、その途中の局面"},
      {"it is not a problem of mate by checks", "王手の連続で詰ます問題ではない"},
      {"its position or a move is illegal", "局面か指し手が不正"},
      {"no line is marked as right", "正解の印がある手順がない"},
      {"no enclosed group is evident", "囲まれた石が見当たらない"},
      {"its aim may be other than life or death", "死活以外が目的かもしれない"},
      {"its solution stops before the mate", "手順が詰みまで届いていない"},
  }};
  return words.at(static_cast<std::size_t>(reason));
}

struct ProblemCheck {
  bool has_fault() const {
    return std::ranges::any_of(defects, [](const Defect& defect) { return is_fatal(defect.kind); });
  }
  std::string_view verdict() const {
    if (has_fault()) return "unsound";
    return unchecked ? "unknown" : "sound";
  }

  std::vector<Defect> defects;
  std::optional<Unchecked> unchecked;
  /// The place of the problem, or of the first question that was left open.
  Finding place;
  /// Shogi: against the longest defence, without futile blocks.
  std::optional<int> length;
  std::uint64_t nodes = 0;
};

}  // namespace kifu
