#include "base/scanner.hpp"
#include "record/headers/opinions.hpp"
#include "record/headers/units.hpp"

namespace kifu::shogi {

std::optional<double> score_after(std::string_view text, std::string_view key) {
  const std::size_t at = text.find(key);
  if (at == npos) return std::nullopt;
  Scanner scanner{trim_start(text.substr(at + key.size()))};
  if (scanner.eat_any({"+詰", "先手勝ち"})) return mate_score;
  if (scanner.eat_any({"-詰", "後手勝ち"})) return -mate_score;
  const std::optional<double> score = scanner.decimal();
  return starts_with_thousands(scanner.rest()) ? std::nullopt : score;
}

namespace {

/// ShogiGUI and Kishin Analytics give a line to each candidate move. Only the best is the value of the position.
std::optional<double> score_of_best_candidate(std::string_view line) {
  return score_after(line, "候補").value_or(1) == 1 ? score_after(line, "評価値 ") : std::nullopt;
}

std::optional<Opinion> opinion_of(std::optional<double> score, bool is_analysis) {
  return score ? std::optional{Opinion{{.centipawns = score}, is_analysis}} : std::nullopt;
}

}  // namespace

std::optional<Opinion> opinion_in(std::string_view comment) {
  Scanner scanner{comment};
  // Piyo Shogi and K-Shogi. Their 推奨手 is the value of a move that was not played.
  if (scanner.eat_any({"#形勢[", "#指し手["})) return opinion_of(score_after(comment, "["), true);
  if (scanner.eat_any({"* Engine ", " Engine "})) return opinion_of(score_of_best_candidate(comment), true);
  const bool is_analysis = scanner.eat('#');
  if (!is_analysis && !scanner.eat('*')) return std::nullopt;
  if (scanner.peek() == ' ') return opinion_of(whole_decimal(scanner.word()), is_analysis);
  if (scanner.eat("対局")) return opinion_of(score_of_best_candidate(comment), false);
  if (scanner.eat("解析")) return opinion_of(score_of_best_candidate(comment), true);
  if (scanner.eat_any({"評価値=", "詰み="})) return opinion_of(score_after(comment, "="), is_analysis);
  return std::nullopt;
}

}  // namespace kifu::shogi
