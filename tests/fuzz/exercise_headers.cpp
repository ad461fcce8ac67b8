#include "exercise_headers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/filters/folded_name.hpp"
#include "base/utf8.hpp"
#include "document/game_reader.hpp"
#include "formats/format_table.hpp"
#include "record/go_values.hpp"
#include "record/headers/evaluations.hpp"
#include "record/headers/time_limit.hpp"

namespace kifu::testing {
namespace {

bool is_sound(std::optional<double> number) { return !number || std::isfinite(*number); }

bool keeps_player(std::string_view text) {
  const Player player{text};
  const std::string_view name = player.name();
  return contains(text, name) && is_valid_utf8(name) && is_valid_utf8(folded_name(name)) && is_sound(player.rating());
}

bool keeps_rank(std::string_view text) {
  const Rank rank{text};
  return is_sound(rank.order(GameKind::go)) && is_sound(rank.order(GameKind::shogi)) && is_sound(rank.rating()) &&
         !(rank.is_impossible() && text.empty());
}

bool keeps_time(std::string_view text) {
  const std::optional<TimeLimit> limit = parse_time_limit(text);
  return !limit || is_sound(limit->seconds);
}

bool keeps_result(std::string_view text) {
  const Result result = go::parse_result(text).value_or(Result{});
  return is_sound(result.margin) &&
         go::parse_result(go::standard_result(result)).value_or(Result{}).winner == result.winner;
}

bool keeps_rules(std::string_view text) {
  const go::RuleSet rules = go::rule_set_named(text);
  return rules.is_known() == !rules.name.empty();
}

bool keeps_evaluation(std::string_view text) {
  static thread_local GameReader reader;
  const std::array records{
      std::pair{"sgf",
                fmt::format(
                    "(;CA[UTF-8];B[aa];W[bb]C[{0}];B[cc]LZ[{0}];W[dd]KT[{0}][{0}][{0}];B[ee]SBKV[{0}]SBKS[{0}];W[ff])",
                    go::escaped_value(text))},
      std::pair{"kif", fmt::format("手数----指手--\n1 ７六歩(77)\n*{}\n2 ３四歩(33)\n", text)}};
  return std::ranges::all_of(records, [](const auto& each) {
    const RawGame raw{.bytes = each.second, .format = format_named(all_formats(), each.first)};
    const Evaluations evaluations{reader.read(raw).record};
    for (NodeId node = root_node; node < 8; ++node) {
      const Evaluation value = evaluations.before(node);
      if (!is_sound(value.centipawns) || !is_sound(value.lead) || value.win_per_cent.value_or(0) < 0 ||
          !(value.win_per_cent.value_or(0) <= 100))
        return false;
    }
    return true;
  });
}

}  // namespace

std::optional<std::string> exercise_header(std::string_view bytes, std::string_view type) {
  for (const auto& [name, keeps_promises] : {std::pair{"player", &keeps_player},
                                             {"rank", &keeps_rank},
                                             {"time", &keeps_time},
                                             {"result", &keeps_result},
                                             {"rules", &keeps_rules},
                                             {"evaluation", &keeps_evaluation}}) {
    // Readers give the parsers only UTF-8.
    if (type == name) return !is_valid_utf8(bytes) || keeps_promises(bytes) ? "" : "the value makes no sense";
  }
  return std::nullopt;
}

}  // namespace kifu::testing
