#include "engine/katago_output.hpp"

#include <simdjson.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/scanner.hpp"

namespace kifu::engine {
namespace {

/// A value, or the error of looking for it, which each further step passes on.
using Json = simdjson::simdjson_result<simdjson::dom::element>;

template <typename Value>
std::optional<Value> json_as(const Json& json) {
  Value value{};
  return json.get(value) == simdjson::SUCCESS ? std::optional{value} : std::nullopt;
}

std::string json_text(const Json& json) { return std::string{json_as<std::string_view>(json).value_or("")}; }

std::optional<Evaluation> katago_value(const Json& info) {
  const std::optional<double> rate = json_as<double>(info["winrate"]);
  const std::optional<double> lead = json_as<double>(info["scoreLead"]);
  // Rounding can take a rate just past its range.
  if (!rate || !lead || std::abs(*rate - 0.5) > 0.501 || std::abs(*lead) > 10'000) return std::nullopt;
  return Evaluation{std::nullopt, 100 * std::clamp(*rate, 0.0, 1.0), lead};
}

std::optional<Assessment> katago_assessment(const Json& reply) {
  const auto moves = json_as<simdjson::dom::array>(reply["moveInfos"]);
  const auto visits = json_as<std::uint64_t>(reply["rootInfo"]["visits"]);
  const std::optional<Evaluation> root_value = katago_value(reply["rootInfo"]);
  if (!root_value || !moves || !visits) return std::nullopt;
  std::map<std::uint64_t, Continuation> by_order;
  for (const Json info : *moves) {
    const std::optional<Evaluation> value = katago_value(info);
    const auto order = json_as<std::uint64_t>(info["order"]);
    const auto line = json_as<simdjson::dom::array>(info["pv"]);
    if (!value || !order || !line) return std::nullopt;
    Continuation& continuation = by_order[*order] = {*value, std::nullopt, {}};
    for (const Json move : *line) continuation.line.push_back(json_text(move));
    // A pass that ends the game comes with no line.
    if (continuation.line.empty() && json_text(info["move"]) == "pass") continuation.line = {"pass"};
  }
  Assessment assessment{{}, *visits};
  for (auto& [order, continuation] : by_order) assessment.continuations.push_back(std::move(continuation));
  if (by_order.empty()) assessment.continuations.emplace_back();
  assessment.continuations.front().value = *root_value;
  return assessment;
}

std::optional<go::Point> point_of_label(std::string_view label, go::Size size) {
  if (label.empty() || !is_upper(label[0]) || label[0] == 'I') return std::nullopt;
  const std::optional<int> row = whole_number(label.substr(1));
  return row ? go::Point::at(label[0] - (label[0] > 'I' ? 'B' : 'A'), size.height - *row) : std::nullopt;
}

void keep_legal_start(std::vector<std::string>& line, go::Board& board, Color color, go::Suicide suicide) {
  const go::Board::Checkpoint before = board.checkpoint();
  std::size_t length = 0;
  for (; length < line.size(); ++length, color = opponent(color)) {
    if (line[length] == "pass") {
      board.pass();
      continue;
    }
    const std::optional<go::Point> point = point_of_label(line[length], board.size());
    if (!point || board.play(color, *point, suicide) != go::Fault::none) break;
    line[length] = go::to_sgf(*point);
  }
  line.resize(length);
  board.rewind(before);
}

}  // namespace

KataGoReply parse_katago_reply(std::string_view line) {
  using enum KataGoReply::Kind;
  KataGoReply reply;
  if (!line.starts_with('{')) return reply;
  reply.kind = nonsense;
  simdjson::dom::parser parser;
  const Json json = parser.parse(line.data(), line.size());
  reply.id = json_text(json["id"]);
  if (json["error"].is_string()) {
    reply.kind = error;
    reply.text = json_text(json["error"]);
  } else if (json["warning"].is_string()) {
    reply.kind = warning;
  } else if (json["action"].is_string()) {
    reply.kind = action;
    reply.text = json_text(json["models"].is_array() ? json["models"].at(0)["internalName"] : json["version"]);
  } else if (std::optional<Assessment> assessment = katago_assessment(json)) {
    reply.kind = json_as<bool>(json["isDuringSearch"]).value_or(false) ? progress : result;
    reply.assessment = std::move(*assessment);
  }
  return reply;
}

bool keep_legal_lines(Assessment& assessment, int candidates, go::Board& board, Color to_move, go::Suicide suicide) {
  std::vector<Continuation> kept;
  for (Continuation& continuation : assessment.continuations) {
    if (std::ssize(kept) >= std::max(candidates, 1)) break;
    const bool had_line = !continuation.line.empty();
    keep_legal_start(continuation.line, board, to_move, suicide);
    if (kept.empty() && had_line && continuation.line.empty()) return false;
    if (kept.empty() || !continuation.line.empty()) kept.push_back(std::move(continuation));
  }
  assessment.continuations = std::move(kept);
  if (!assessment.continuations.empty()) assessment.depth = static_cast<int>(assessment.continuations[0].line.size());
  return true;
}

}  // namespace kifu::engine
