#include "formats/shogi_statements.hpp"

#include <string>
#include <string_view>

#include "formats/csa/headers.hpp"
#include "formats/shogi_writing.hpp"

namespace kifu::shogi {
namespace {

void state_header(const Record& record, const Property& header, const StatementVisitor& visit) {
  std::string_view key = header.key;
  std::string value = on_one_line(header.value);
  if (is_one_of(key, {"下手", "上手", "対局日"})) key = keys_of(header.role(), GameKind::shogi).front();
  if (key == "終了日") key = "終了日時";
  if (key == "開始日時" || key == "終了日時") {
    if (std::string standard = csa::standard_time(value); !standard.empty()) {
      value = std::move(standard);
    } else if (const Date day = parse_date(value).date.value_or(Date{}); day.day > 0) {
      visit({root_node, Loss::header, key, csa::standard_time(to_string(day)), &header});
    }
  }
  // The start position says the same.
  const bool is_implied = key == "手合割" && (is_one_of(value, {"平手", "平手戦", "その他"}) ||
                                              (record.shogi.handicap != nullptr && handicap_named(value) != nullptr));
  if (!is_implied && (!value.empty() || key.starts_with("盤面"))) visit({root_node, Loss::header, key, value, &header});
}

}  // namespace

void for_each_statement(const Record& record, const StatementVisitor& visit) {
  if (record.shogi.handicap != nullptr) visit({root_node, Loss::header, "手合割", record.shogi.handicap->name});
  for (const Property& property : record.properties()) {
    Loss kind = Loss::comment;
    switch (property.kind) {
      case PropertyKind::field: state_header(record, property, visit); continue;
      // Writers count the endings that they have no word for.
      case PropertyKind::ending_word:
        if (record.shogi.tree[property.node].step.stop.ending != Ending::other && trim(property.value) != "封じ手")
          continue;
        kind = Loss::ending;
        break;
      case PropertyKind::bookmark: kind = Loss::bookmark; break;
      case PropertyKind::remark:
        if (declares_the_format(property.value)) continue;
        kind = names_the_program(property.value) ? Loss::program_note : Loss::remark;
        break;
      case PropertyKind::comment: break;
    }
    for (const std::string_view line : lines_of(property.value)) {
      if (kind == Loss::comment || !trim(line).empty())
        visit({property.node, kind, {}, kind == Loss::comment ? trim_end(line) : trim(line), &property});
    }
  }
}

}  // namespace kifu::shogi
