#include "support/write.hpp"

#include "analysis/rules/rules.hpp"
#include "document/game_cutter.hpp"
#include "formats/format_table.hpp"

namespace kifu::testing {

Conversion convert(std::string_view bytes, std::string_view target, WriteOptions options) {
  static GameReader reader{{RuleSelection::defaults()}};
  GameCutter cutter{bytes, "input", {all_formats()}};
  RawGame raw;
  cutter.next(raw);
  const LoadedGame game = reader.read(raw);
  if (game.record.completeness != Completeness::whole)
    throw std::runtime_error{game.findings.back().message_in(Language::english) + " in: " + std::string{bytes}};
  const Target& chosen = *std::ranges::find(all_targets(), target, &Target::name);
  options.encoding = chosen.encoding;
  return GameWriter{chosen, options, all_formats()}.convert(game);
}

std::string written(std::string_view bytes, std::string_view target, const WriteOptions& options) {
  Conversion conversion = convert(bytes, target, options);
  if (!conversion.refusal.empty()) throw std::runtime_error{conversion.refusal.english};
  return std::move(conversion.bytes);
}

std::string dropped(std::string_view bytes, std::string_view target, const WriteOptions& options) {
  return convert(bytes, target, options).losses.describe().english;
}

}  // namespace kifu::testing
