#include "analysis/copies/merger.hpp"

#include <map>
#include <set>
#include <tuple>

#include "analysis/copies/graft.hpp"
#include "base/display.hpp"
#include "record/go_values.hpp"

namespace kifu {
namespace {

/// What one property says.
struct Said {
  const Property* property;
  Loss kind;
  std::string key;
  std::vector<std::string> lines;
};

std::vector<Said> statements_by_property(const Replay& game) {
  std::vector<Said> said;
  game.format().for_each_statement(game.record(), [&said](const Statement& statement) {
    if (statement.property == nullptr || statement.kind == Loss::program_note) return;
    if (said.empty() || said.back().property != statement.property)
      said.push_back({statement.property, statement.kind, std::string{statement.key}});
    if (said.back().key == statement.key) said.back().lines.emplace_back(statement.text);
  });
  return said;
}

/// Comments and bookmarks, of which a node may have any number.
bool is_free_text(const Said& said) { return is_one_of(said.key, {"", "C", "GC"}); }

class TextMerger {
 public:
  TextMerger(Record& record, const Replay& own, const Outline& outline, const MergeSource& source)
      : record_{record}, outline_{outline}, source_{source}, other_{source.game.record()} {
    for (const Said& said : statements_by_property(own)) {
      for (const std::string& line : said.lines) held_[{anchor_of(said.property->node), said.key}].push_back(line);
    }
  }

  void add(const Said& said, NodeId node) {
    if (node == no_node) return record_.unkept.add(said.kind);
    // Where the game's headers stand is the writer's choice.
    if (said.key == "PL" && node < outline_.tree().size() && outline_[node].is_main) node = root_node;
    const std::vector<std::string>& held = held_[{anchor_of(node), said.key}];
    const auto is_held = [&held](const std::string& line) { return std::ranges::find(held, line) != held.end(); };
    if (std::ranges::all_of(said.lines, is_held) || means_the_same(said)) return;
    if (is_free_text(said) && std::ranges::any_of(said.lines, is_held)) {
      for (const std::string& line : said.lines) {
        if (!is_held(line)) add_text(node, said.property->kind, said.property->key, line);
      }
    } else if (is_free_text(said) || fits_beside(said, held) || settles_unknown(said)) {
      adopt(said, node);
    } else if (said.kind == Loss::time) {
      record_.unkept.add(Loss::time);
    } else {
      note_conflict(said, node, held.front());
    }
  }

  void add_comment(NodeId node, std::string_view text) {
    const bool is_go = record_.game == GameKind::go;
    add_text(node, is_go ? PropertyKind::field : PropertyKind::comment, is_go ? "C" : "", text);
  }

  std::vector<HeaderConflict> conflicts() { return std::move(conflicts_); }

 private:
  NodeId anchor_of(NodeId node) const { return node < outline_.tree().size() ? outline_[node].anchor : node; }
  bool is_komi(const Said& said) const {
    return said.key == "KM" && said.property->span.begin == other_.info.komi_offset;
  }
  bool is_result(const Said& said) const {
    return said.key == "RE" && said.property->span.begin == other_.info.result_offset;
  }

  /// Servers write these two in units of their own.
  bool means_the_same(const Said& said) const {
    if (is_komi(said)) return !other_.info.komi || other_.info.komi == record_.info.komi;
    return is_result(said) && other_.info.result == record_.info.result && !held_.at({root_node, "RE"}).empty();
  }

  bool fits_beside(const Said& said, const std::vector<std::string>& held) const {
    if (record_.game != GameKind::go) return held.empty();
    const auto labels_same_point = [&said](const std::string& label) {
      return label.starts_with(said.lines[0].substr(0, 3));
    };
    if (said.key == "LB") return std::ranges::none_of(held, labels_same_point);
    // Private properties, which have longer names, may have several values.
    return held.empty() || go::holds_points(said.key) || said.property->key.size() > 2;
  }

  /// A komi or result that was written as not known steps aside, into a private property.
  bool settles_unknown(const Said& said) {
    const bool is_unknown = is_komi(said) ? !record_.info.komi : is_result(said) && record_.info.result == Result{};
    for (Property& property : record_.properties_to_change()) {
      if (is_unknown && property.key == said.key) property.key = said.key == "KM" ? "KMX" : "REX";
    }
    return is_unknown;
  }

  void adopt(const Said& said, NodeId node) {
    Property property = *said.property;
    property = {node, property.kind, false, record_.keep(std::string{property.key}),
                record_.keep(std::string{property.value})};
    // The writer knows these two by where they start, which must be no place in the record's own text.
    if (is_komi(said)) {
      record_.info.komi = other_.info.komi;
      record_.info.komi_offset = property.span.begin = ~std::uint32_t{0};
    } else if (is_result(said)) {
      record_.info.result = other_.info.result;
      record_.info.result_offset = property.span.begin = ~std::uint32_t{1};
    }
    property.span.end = property.span.begin;
    record_.add(property);
  }

  void add_text(NodeId node, PropertyKind kind, std::string_view key, std::string_view text) {
    record_.add({node, kind, false, record_.keep(std::string{key}),
                 record_.keep(record_.game == GameKind::go ? go::escaped_value(text) : std::string{text})});
  }

  void note_conflict(const Said& said, NodeId node, const std::string& kept) {
    std::string value = said.lines[0];
    if (is_komi(said)) value = fmt::format("{}", other_.info.komi.value_or(0));
    const std::string opening = fmt::format("{}: {} (from ", said.key, printable(value));
    const std::vector<std::string>& comments = held_[{anchor_of(node), record_.game == GameKind::go ? "C" : ""}];
    if (std::ranges::any_of(comments, [&](const std::string& line) { return line.starts_with(opening); })) return;
    add_comment(node, fmt::format("{}{})", opening, printable(source_.name)));
    if (node == root_node) conflicts_.push_back({said.key, kept, value});
  }

  Record& record_;
  const Outline& outline_;
  const MergeSource& source_;
  const Record& other_;
  /// What the record said before this source, by anchor and key.
  std::map<std::pair<NodeId, std::string>, std::vector<std::string>> held_{{{root_node, "RE"}, {}}};
  std::vector<HeaderConflict> conflicts_;
};

/// Makes what the headers mean follow the headers that were gained.
void complete_info(Record& record, const Record& other, bool has_gained_ending) {
  GameInfo& info = record.info;
  for (const auto text : {&GameInfo::black, &GameInfo::white, &GameInfo::black_rank, &GameInfo::white_rank,
                          &GameInfo::event, &GameInfo::rules}) {
    if ((info.*text).empty()) info.*text = record.keep(std::string{other.info.*text});
  }
  if (!info.date) info.date = other.info.date;
  if (record.game == GameKind::go) {
    if (record.go.rules.name.empty()) record.go.rules = other.go.rules;
    if (record.go.handicap == 0) record.go.handicap = other.go.handicap;
    if (!info.komi && other.field("KI") != nullptr) info.komi = other.info.komi;
    return;
  }
  const bool is_winner_open = info.result.winner == Winner::unknown;
  if (info.result.ending == Ending::unknown && (has_gained_ending || other.field("結末") != nullptr))
    info.result.ending = other.info.result.ending;
  if (has_gained_ending && other.info.result.winner != Winner::unknown) {
    info.result.winner = other.info.result.winner;
  } else if (const Property* winner = is_winner_open ? record.field("勝者") : nullptr) {
    info.result.winner = shogi::winner_named(trim(winner->value));
  }
}

}  // namespace

std::vector<HeaderConflict> merge_into(Record& record, const Replay& own, const MergeSource& source,
                                       const MergeOptions& options) {
  const Record& other = source.game.record();
  const Outline outline{own};
  TextMerger texts{record, own, outline, source};
  const Graft graft = graft_lines(record, outline, source.game, options);
  for (const NodeId first : graft.other_readings) texts.add_comment(first, "From " + printable(source.name));
  for (const Said& said : statements_by_property(source.game)) texts.add(said, graft.nodes[said.property->node]);
  std::vector<HeaderConflict> conflicts = texts.conflicts();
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

}  // namespace kifu
