#include "analysis/merge/merger.hpp"

#include "analysis/merge/graft.hpp"
#include "analysis/merge/text_merger.hpp"
#include "base/display.hpp"
#include "record/go_values.hpp"
#include "record/headers/placeholder.hpp"
#include "record/reshaping.hpp"

namespace kifu {
namespace {

/// Makes what the headers mean follow the headers that were gained.
void complete_info(Record& record, const Record& other, bool has_gained_ending) {
  GameInfo& info = record.info;
  const auto complete = [&record](std::string_view& text, std::string_view given, Role role = Role::none) {
    if (text.empty() || (is_placeholder(role, text) && !is_placeholder(role, given)))
      text = record.keep(std::string{given});
  };
  complete(info.black.text, other.info.black.text, Role::black_name);
  complete(info.white.text, other.info.white.text, Role::white_name);
  complete(info.black.rank.text, other.info.black.rank.text);
  complete(info.white.rank.text, other.info.white.rank.text);
  complete(info.event, other.info.event);
  complete(info.rules, other.info.rules);
  if (record.game == GameKind::go) {
    if (!record.go.rules.is_named()) record.go.rules = other.go.rules;
    if (record.go.handicap == 0) record.go.handicap = other.go.handicap;
    return;
  }
  const bool is_winner_open = info.result.winner == Winner::unknown;
  if (info.result.ending == Ending::unknown && (has_gained_ending || other.header(Role::ending) != nullptr))
    info.result.ending = other.info.result.ending;
  if (has_gained_ending && other.info.result.winner != Winner::unknown) {
    info.result.winner = other.info.result.winner;
  } else if (const Property* winner = is_winner_open ? record.header(Role::result) : nullptr) {
    info.result.winner = shogi::winner_named(trim(winner->value));
  }
}

}  // namespace

void add_comment(Record& record, NodeId node, std::string_view text) {
  if (record.game == GameKind::go)
    return record.add({node, PropertyKind::field, false, "C", record.keep(go::escaped_value(text))});
  record.add({node, PropertyKind::comment, false, {}, record.keep(std::string{text})});
}

std::vector<Conflict> merge_into(Record& record, const Replay& own, const MergeSource& source) {
  const Record& other = source.game.record();
  const Outline outline{own};
  const Outline other_outline{source.game};
  TextMerger texts{record, own, outline, source};
  const Graft graft = graft_lines(record, outline, source.game, other_outline, source.leads);
  for (const NodeId first : graft.other_readings) {
    if (!source.leads) add_comment(record, first, "From " + printable(source.name));
  }
  std::vector<Conflict> conflicts = texts.merge(other_outline, graft.nodes);
  // In shogi the result is no header. The other ending has become a variation.
  const Winner winner = record.info.result.winner;
  const Winner other_winner = other.info.result.winner;
  if (record.game == GameKind::shogi && !graft.other_readings.empty() && winner != other_winner &&
      winner != Winner::unknown && other_winner != Winner::unknown)
    conflicts.push_back({"winner", std::string{name_of(winner)}, std::string{name_of(other_winner)}});
  complete_info(record, other, graft.has_gained_ending);
  record.unkept += other.unkept;
  return conflicts;
}

void follow_main_line(Record& record, const Replay& own, const Replay& source) {
  const Outline other{source};
  const std::vector<NodeId> places = Outline{own}.match(other);
  NodeId last = root_node;
  for (const NodeId id : main_line(other.tree())) last = places[id] == no_node ? last : places[id];
  put_line_first(record, last);
  if (record.game == GameKind::shogi) record.info.result = source.record().info.result;
}

}  // namespace kifu
