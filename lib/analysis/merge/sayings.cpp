#include "analysis/merge/sayings.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

#include "base/runs.hpp"
#include "record/go_values.hpp"
#include "record/headers/placeholder.hpp"
#include "record/headers/plain_value.hpp"

namespace kifu {
namespace {

NodeId speaker_of(const Statement& statement, const Outline& outline, GameKind game,
                  const std::function<bool(NodeId)>& stands_apart) {
  if (game == GameKind::go) return go::is_game_info(statement.key) ? root_node : statement.node;
  const NodeId host = outline[statement.node].host;
  const bool ends_a_line = outline[host].kind == StepKind::ending && !stands_apart(host);
  return ends_a_line && statement.kind != Loss::ending ? outline.tree()[host].parent : host;
}

void drop_blank_edges(std::vector<std::string>& lines) {
  const auto is_filled = [](const std::string& line) { return !line.empty(); };
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  lines.erase(lines.begin(), std::ranges::find_if(lines, is_filled));
}

}  // namespace

bool Saying::holds(const Saying& other) const {
  if (is_text()) return has_run(lines, other.lines);
  const std::set<std::string_view> values{lines.begin(), lines.end()};
  return std::ranges::all_of(other.lines, [&values](const std::string& value) { return values.contains(value); });
}

bool Saying::is_vaguer_than(const Saying& other) const {
  if (kind != Loss::header || lines.size() != 1 || key != other.key) return false;
  const std::string& vague = lines[0];
  const std::string& exact = other.lines[0];
  if (is_placeholder(role(), vague)) return true;
  if (role() == Role::result) return vague.size() == 2 && vague[1] == '+' && exact != vague && exact.starts_with(vague);
  if (role() != Role::date && key != "終了日時") return false;
  if (exact.starts_with(vague + ' ') && vague.size() == std::string_view{"2020/01/02"}.size() && vague[4] == '/')
    return true;
  if (exact.ends_with(' ' + vague) && contains(vague, ":")) return true;
  const std::optional<Date> period = parse_date(vague).date;
  const std::optional<Date> day = parse_date(exact).date;
  return period && day && period != day && period->day == 0 && is_plain_date(vague, *period) &&
         *period == Date{day->year, period->month == 0 ? 0 : day->month};
}

std::map<NodeId, Sayings> sayings_of(const Replay& game, const Outline& outline,
                                     const std::function<bool(NodeId)>& stands_apart) {
  const Record& record = game.record();
  struct Line {
    NodeId node;
    NodeId speaker;
    Loss kind;
    std::string key;
    std::string text;
    std::size_t property;
  };
  std::vector<Line> lines;
  game.format().for_each_statement(record, [&](const Statement& said) {
    if (said.property == nullptr || said.kind == Loss::program_note) return;
    lines.push_back({said.node, speaker_of(said, outline, record.game, stands_apart), said.kind, std::string{said.key},
                     std::string{said.text}, static_cast<std::size_t>(said.property - record.properties().data())});
  });
  std::ranges::stable_sort(lines, {}, &Line::node);
  std::map<NodeId, Sayings> by_node;
  std::map<std::tuple<NodeId, Loss, std::string>, std::size_t> indexes;
  for (Line& line : lines) {
    Sayings& sayings = by_node[line.speaker];
    const auto [known, is_new] = indexes.try_emplace({line.speaker, line.kind, line.key}, sayings.size());
    Saying& saying = is_new ? sayings.emplace_back(Saying{line.kind, line.key}) : sayings[known->second];
    saying.lines.push_back(std::move(line.text));
    if (is_new || saying.properties.back() != line.property) saying.properties.push_back(line.property);
  }
  for (auto& [node, sayings] : by_node) {
    for (Saying& saying : sayings) {
      if (saying.is_text()) drop_blank_edges(saying.lines);
    }
    std::erase_if(sayings, [](const Saying& saying) { return saying.lines.empty(); });
  }
  return by_node;
}

const Saying* find_like(const Sayings& sayings, const Saying& wanted) {
  const auto found = std::ranges::find_if(
      sayings, [&wanted](const Saying& saying) { return saying.kind == wanted.kind && saying.key == wanted.key; });
  return found == sayings.end() ? nullptr : &*found;
}

}  // namespace kifu
