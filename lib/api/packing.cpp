#include <fmt/ranges.h>

#include "analysis/rules/rules.hpp"
#include "api/packet.hpp"
#include "api/parsed_game.hpp"
#include "api/position_state.hpp"
#include "formats/format_table.hpp"

namespace kifu {

std::string Game::packed() const {
  const RawGame& raw = parsed_->raw();
  const Phrase problem = raw.problem ? raw.problem->worded() : Phrase{};
  return detail::packet_of("game", std::string{raw.bytes}, raw.path, raw.public_start, raw.index, raw.is_last,
                           raw.start, raw.offset, raw.was_utf16, raw.is_packed, raw.is_editable,
                           std::string{raw.format == nullptr ? "" : raw.format->name},
                           std::string{raw.problem ? raw.problem->rule->id : ""}, problem.english, problem.japanese,
                           raw.problem ? raw.problem->span : Span{}, parsed_->encoding(), parsed_->lost(),
                           fmt::to_string(fmt::join(parsed_->players(), "\n")));
}

Game Game::unpacked(std::string_view bytes) {
  std::string_view contents = detail::contents_of("game", bytes);
  std::string text;
  RawGame raw;
  std::string format;
  std::string rule;
  Phrase problem;
  Span span;
  std::optional<Encoding> encoding;
  Losses lost;
  std::string names;
  unpack(contents, text, raw.path, raw.public_start, raw.index, raw.is_last, raw.start, raw.offset, raw.was_utf16,
         raw.is_packed, raw.is_editable, format, rule, problem.english, problem.japanese, span, encoding, lost, names);
  raw.bytes = text;
  raw.format = format.empty() ? nullptr : format_named(all_formats(), format);
  if (!rule.empty()) raw.problem = kifu::Finding{rule_named(rule), span, problem};
  std::vector<std::string> players;
  for (std::string_view rest = names; !rest.empty();) players.emplace_back(take_field(rest, '\n'));
  return Game{std::make_shared<const detail::ParsedGame>(raw, encoding, lost, std::move(players))};
}

std::string Position::packed() const {
  if (const auto* state = std::get_if<detail::ShogiState>(&state_->value))
    return detail::packet_of("position", GameKind::shogi, *state);
  const auto& state = std::get<detail::GoState>(state_->value);
  return detail::packet_of("position", GameKind::go, state.stones.size(), state.stones.stones(), state.to_move,
                           state.ko, state.suicide, state.last);
}

Position Position::unpacked(std::string_view bytes) {
  std::string_view contents = detail::contents_of("position", bytes);
  GameKind game{};
  unpack(contents, game);
  if (game == GameKind::shogi) {
    detail::ShogiState state{};
    unpack(contents, state);
    return detail::position_of({state});
  }
  go::Size size;
  unpack(contents, size);
  detail::GoState state{{go::Snapshot{size}}};
  std::vector<go::Stone> stones;
  unpack(contents, stones, state.to_move, state.ko, state.suicide, state.last);
  auto stone = stones.begin();
  for_each_point(whole_board(size), [&](go::Point point) { state.stones.set(point, *stone++); });
  return detail::position_of({std::move(state)});
}

}  // namespace kifu
