#include "formats/shogi_writing.hpp"

#include "base/lines.hpp"

namespace kifu::shogi {

std::vector<Field> fields_of(const Record& record) {
  std::vector<Field> fields;
  fields.reserve(16);
  for (const Property& property : record.properties()) {
    if (property.kind != PropertyKind::field || property.key == "手合割") continue;
    std::string_view key = property.key;
    if (record.shogi.handicap != nullptr && key == "先手") key = "下手";
    if (record.shogi.handicap != nullptr && key == "後手") key = "上手";
    fields.push_back({key, property.value});
  }
  return fields;
}

std::string_view winner_header(const Record& record) {
  const Winner winner = record.info.result.winner;
  const bool has_winner = winner == Winner::black || winner == Winner::white;
  return has_winner && record.header(Role::result) == nullptr ? winner_mark(winner) : "";
}

bool starts_from_preset(const Game& game) {
  return game.handicap != nullptr && start_of(*game.handicap).key() == game.start.key() &&
         is_one_of(game.handicap->preset, {"KY", "KY_R", "KA", "HI", "HIKY", "2", "4", "6", "8", "10"});
}

bool starts_even(const Game& game) { return game.handicap == nullptr && game.start.key() == even_start().key(); }

std::string_view handicap_header(const Record& record) {
  if (record.shogi.handicap != nullptr) return record.shogi.handicap->name;
  const Property* declared = record.field("手合割");
  return declared == nullptr ? std::string_view{} : trim(declared->value);
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  std::string_view line;
  for (Lines source{text}; source.next(line);) lines.push_back(line);
  if (text.empty() || is_line_end(text.back())) lines.emplace_back();
  return lines;
}

std::string on_one_line(std::string_view text) {
  std::string joined;
  std::string_view line;
  for (Lines lines{trim(text)}; lines.next(line);) joined.append(joined.empty() ? "" : "\\n").append(line);
  return joined;
}

const Entry* main_ending(const ResolvedGame& resolved) {
  NodeId last = root_node;
  while (resolved.tree()[last].first_child != no_node) last = resolved.tree()[last].first_child;
  return resolved.tree()[last].step.is_ending() ? &resolved.tree()[last].step : nullptr;
}

void count_note(const Property& note, Losses& losses) {
  if (note.kind == PropertyKind::comment) losses.add(Loss::comment);
  if (note.kind == PropertyKind::bookmark) losses.add(Loss::bookmark);
  if (note.kind == PropertyKind::remark) losses.add(Loss::remark);
}

void count_all_but_moves(const Writing& writing) {
  for (const Field& field : fields_of(writing.record)) {
    if (!trim(field.value).empty()) writing.losses.add(Loss::header);
  }
  const Tree<Entry>& tree = writing.resolved.tree();
  for (const NodeId id : main_line(tree)) {
    const Entry& entry = tree[id].step;
    for (const Property& note : writing.resolved.notes_of(entry)) count_note(note, writing.losses);
    if (entry.milliseconds > 0) writing.losses.add(Loss::time);
    if (entry.is_ending()) writing.losses.add(Loss::ending);
  }
  writing.resolved.count_variations(writing.losses);
}

}  // namespace kifu::shogi
