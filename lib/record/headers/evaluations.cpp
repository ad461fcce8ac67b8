#include "record/headers/evaluations.hpp"

#include "base/scanner.hpp"

namespace kifu {
namespace {

/// What ShogiHome writes for a mate in the styles that have only numbers.
constexpr double mate_score = 30'000;

struct Opinion {
  double score;
  /// It is about the position after the move, and not from the search that chose the move.
  bool is_analysis;
};

std::optional<double> score_after(std::string_view text, std::string_view key) {
  const std::size_t at = text.find(key);
  if (at == npos) return std::nullopt;
  Scanner scanner{trim_start(text.substr(at + key.size()))};
  if (scanner.eat_any({"+詰", "先手勝ち"})) return mate_score;
  if (scanner.eat_any({"-詰", "後手勝ち"})) return -mate_score;
  return scanner.decimal();
}

/// For a comment without the `*` that opens it.
std::optional<Opinion> opinion_in(std::string_view comment) {
  Scanner scanner{comment};
  const bool is_marked_as_analysis = scanner.eat('#');
  if (!is_marked_as_analysis && !scanner.eat('*')) return std::nullopt;
  std::optional<double> score;
  bool is_analysis = is_marked_as_analysis;
  if (scanner.peek() == ' ') {
    score = whole_decimal(scanner.word());
  } else if (scanner.rest().starts_with("対局") || scanner.rest().starts_with("解析")) {
    is_analysis = scanner.eat("解析");
    score = score_after(scanner.rest(), "評価値 ");
  } else if (scanner.eat_any({"評価値", "詰み"}) && scanner.peek() == '=') {
    score = score_after(scanner.rest(), "=");
  }
  return score ? std::optional{Opinion{*score, is_analysis}} : std::nullopt;
}

/// Lizzie gives the chance of the side that has just moved, with the decimal mark of its user's country.
std::optional<double> chance_in_lizzie(std::string_view value, go::Move move) {
  Scanner scanner{value};
  scanner.word();
  std::string number{scanner.word()};
  std::ranges::replace(number, ',', '.');
  const std::optional<double> chance = whole_decimal(number);
  if (!chance || move.action == go::Action::none) return std::nullopt;
  return move.color == Color::black ? *chance : (10'000 - *chance * 100) / 100;
}

}  // namespace

Evaluations::Evaluations(const Record& record) {
  if (record.game == GameKind::shogi) {
    read_shogi(record);
  } else {
    read_go(record);
  }
}

/// The first of several candidate lines is the best, and a player's own value comes before any of them.
template <typename Step>
void Evaluations::add_analysis(const Tree<Step>& tree, NodeId node, const Evaluation& value) {
  values_.resize(tree.size());
  for (NodeId next = tree[node].first_child; next != no_node; next = tree[next].next_sibling) {
    if (!values_[next].as_number()) values_[next] = value;
  }
}

void Evaluations::read_shogi(const Record& record) {
  const Tree<shogi::Step>& tree = record.shogi.tree;
  for (const Property& property : record.properties()) {
    const std::optional<Opinion> opinion =
        property.kind == PropertyKind::comment ? opinion_in(property.value) : std::nullopt;
    if (opinion && opinion->is_analysis) {
      add_analysis(tree, property.node, {.centipawns = opinion->score});
    } else if (opinion) {
      values_.resize(tree.size());
      values_[property.node].centipawns = opinion->score;
    }
  }
}

void Evaluations::read_go(const Record& record) {
  const Tree<go::Step>& tree = record.go.tree;
  for (const Property& property : record.properties()) {
    std::optional<double> chance;
    if (property.key == "SBKV") chance = whole_decimal(property.value);
    if (property.key == "LZ") chance = chance_in_lizzie(property.value, tree[property.node].step.move);
    if (chance && *chance >= 0 && *chance <= 100) add_analysis(tree, property.node, {.win_per_cent = chance});
  }
}

}  // namespace kifu
