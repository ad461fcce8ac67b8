#include "engine/katago_output.hpp"

#include <rapidjson/document.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/scanner.hpp"

namespace kifu::engine {
namespace {

using Json = rapidjson::Value;

/// Null if there is none.
const Json& json_member(const Json& object, const char* name) {
  static const Json missing;
  if (!object.IsObject()) return missing;
  const auto found = object.FindMember(name);
  return found == object.MemberEnd() ? missing : found->value;
}

std::string json_text(const Json& value) {
  return value.IsString() ? std::string{value.GetString(), value.GetStringLength()} : std::string{};
}

std::optional<Evaluation> katago_value(const Json& info) {
  const Json& rate = json_member(info, "winrate");
  const Json& lead = json_member(info, "scoreLead");
  if (!rate.IsNumber() || !lead.IsNumber()) return std::nullopt;
  // Rounding can take a rate just past its range.
  const bool is_possible = std::abs(rate.GetDouble() - 0.5) < 0.501 && std::abs(lead.GetDouble()) < 10'000;
  if (!is_possible) return std::nullopt;
  return Evaluation{std::nullopt, 100 * std::clamp(rate.GetDouble(), 0.0, 1.0), lead.GetDouble()};
}

std::optional<Assessment> katago_assessment(const Json& reply) {
  const Json& root = json_member(reply, "rootInfo");
  const Json& moves = json_member(reply, "moveInfos");
  const Json& visits = json_member(root, "visits");
  const std::optional<Evaluation> root_value = katago_value(root);
  if (!root_value || !moves.IsArray() || !visits.IsUint64()) return std::nullopt;
  std::map<unsigned, Continuation> by_order;
  for (const Json& info : moves.GetArray()) {
    const std::optional<Evaluation> value = katago_value(info);
    const Json& order = json_member(info, "order");
    const Json& line = json_member(info, "pv");
    if (!value || !order.IsUint() || !line.IsArray()) return std::nullopt;
    Continuation& continuation = by_order[order.GetUint()] = {*value, std::nullopt, {}};
    for (const Json& move : line.GetArray()) continuation.line.push_back(json_text(move));
  }
  Assessment assessment{{}, visits.GetUint64()};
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
  rapidjson::Document json;
  if (json.Parse<rapidjson::kParseIterativeFlag>(line.data(), line.size()).HasParseError()) return reply;
  reply.id = json_text(json_member(json, "id"));
  if (json.HasMember("error")) {
    reply.kind = error;
    reply.text = json_text(json_member(json, "error"));
  } else if (json.HasMember("warning")) {
    reply.kind = warning;
  } else if (json.HasMember("action")) {
    const Json& models = json_member(json, "models");
    reply.kind = action;
    reply.text = json_text(models.IsArray() && !models.Empty() ? json_member(models[0], "internalName")
                                                               : json_member(json, "version"));
  } else if (std::optional<Assessment> assessment = katago_assessment(json)) {
    reply.kind = json_member(json, "isDuringSearch").IsTrue() ? progress : result;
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
