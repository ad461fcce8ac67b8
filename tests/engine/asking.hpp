#pragma once

#include <string>
#include <vector>

#include "document/game_cutter.hpp"
#include "document/game_reader.hpp"
#include "engine/engine.hpp"
#include "formats/format_table.hpp"

namespace kifu::testing {

inline std::vector<Assessment> ask(Engine& engine, std::string_view record, const std::vector<Search>& searches) {
  GameReader reader{{RuleSelection::defaults()}};
  const std::string name = "input";
  GameCutter cutter{record, name, {all_formats(), nullptr, std::nullopt}};
  RawGame raw{name};
  cutter.next(raw);
  return engine.assess(reader.read(raw).replay, searches);
}

/// Each continuation as `VALUE [mate N] MOVES;`, with a `/` after each assessment.
inline std::string spelled(const std::vector<Assessment>& assessments) {
  std::string text;
  for (const Assessment& assessment : assessments) {
    for (const Continuation& one : assessment.continuations) {
      text += fmt::format("{}", one.value.as_number().value_or(0) + 0.0);
      if (one.mate) text += fmt::format(" mate {}", *one.mate);
      for (const std::string& move : one.line) text.append(" ").append(move);
      text += ';';
    }
    text += '/';
  }
  return text;
}

}  // namespace kifu::testing
