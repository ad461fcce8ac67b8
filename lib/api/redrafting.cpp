#include "api/redrafting.hpp"

#include "document/game_writer.hpp"
#include "formats/format_table.hpp"
#include "record/reshaping.hpp"

namespace kifu::detail {
namespace {

Conversion written_as(std::string_view format, const LoadedGame& game) {
  return GameWriter{*target_named(all_targets(), format), {.csa_v3 = true}, all_formats()}.convert(game);
}

}  // namespace

Access::Parsed redrafted(const ParsedGame& original, const Record& changed, std::span<const Setting> settings) {
  const auto reader = std::make_unique<GameReader>();
  const LoadedGame game =
      reader->copy(original.loaded(), root_node, [&changed](Record& record, std::string_view /*text*/) {
        record.reset(changed.game);
        copy_branch(changed, root_node, record);
      });
  std::string_view format = changed.game == GameKind::go ? "sgf" : "kifu";
  Conversion text = written_as(format, game);
  // Only CSA holds fractions of a second.
  if (changed.game == GameKind::shogi && !text.losses.empty()) {
    if (Conversion other = written_as("csa", game); other.refusal.empty() && other.losses.empty())
      std::tie(format, text) = std::pair{"csa", std::move(other)};
  }
  if (!text.refusal.empty()) throw std::runtime_error{text.refusal.english};
  text.losses += original.lost();
  const RawGame raw{.bytes = text.bytes, .format = format_named(all_formats(), format)};
  auto parsed = std::make_shared<const ParsedGame>(raw, Encoding::utf8, text.losses);
  const Aliases none;
  const auto editor = std::make_unique<HeaderEditor>(settings, none);
  Access::Parsed result;
  const EditedGame edited = editor->edit(parsed->loaded(), [&](const LoadedGame& with_headers) {
    result = std::make_shared<const ParsedGame>(with_headers.raw, with_headers.record.encoding, text.losses);
  });
  if (!edited.refusal.empty()) throw std::runtime_error{edited.refusal.english};
  return result;
}

}  // namespace kifu::detail
