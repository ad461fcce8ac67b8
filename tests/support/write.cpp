#include "support/write.hpp"

#include "batch/game_cutter.hpp"
#include "format_table.hpp"
#include "lint/rules.hpp"

namespace kifu::testing {

Conversion convert(std::string_view bytes, std::string_view target, WriteOptions options) {
  static GameReader reader{{default_rules()}};
  GameCutter cutter{bytes, "input", {all_formats()}};
  Piece piece;
  cutter.next(piece);
  const JudgedGame game = reader.read(piece);
  if (game.record.completeness != Completeness::whole)
    throw std::runtime_error{game.findings.back().message.english + " in: " + std::string{bytes}};
  const Target& chosen = *std::ranges::find(all_targets(), target, &Target::name);
  options.encoding = chosen.encoding;
  return GameWriter{chosen, options, all_formats()}.convert(game);
}

std::string written(std::string_view bytes, std::string_view target, const WriteOptions& options) {
  Conversion conversion = convert(bytes, target, options);
  if (!conversion.refusal.empty()) throw std::runtime_error{conversion.refusal};
  return std::move(conversion.bytes);
}

std::string dropped(std::string_view bytes, std::string_view target, const WriteOptions& options) {
  return convert(bytes, target, options).losses.describe();
}

}  // namespace kifu::testing
