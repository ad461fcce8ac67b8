#include "formats/csa/endings.hpp"

#include <array>
#include <string>

#include "base/scanner.hpp"

namespace kifu::csa {
namespace {

using shogi::Stop;
using enum shogi::Verdict;

struct Word {
  std::string_view word;
  Stop stop;
};

constexpr std::array<Word, 15> endings{{
    {"TORYO", {Ending::resignation, mover_loses}},
    {"TSUMI", {Ending::checkmate, mover_loses}},
    {"TIME_UP", {Ending::time, mover_loses}},
    {"ILLEGAL_MOVE", {Ending::foul, mover_loses}},
    {"+ILLEGAL_ACTION", {Ending::foul, white_wins}},
    {"-ILLEGAL_ACTION", {Ending::foul, black_wins}},
    {"KACHI", {Ending::declaration, mover_wins}},
    {"SENNICHITE", {Ending::repetition, draw}},
    {"JISHOGI", {Ending::impasse, draw}},
    {"HIKIWAKE", {Ending::other, draw}},
    {"MAX_MOVES", {Ending::move_limit, draw}},
    {"CHUDAN", {Ending::suspended, none}},
    {"FUZUMI", {Ending::no_mate, none}},
    {"ERROR", {Ending::voided, none}},
    {"MATTA", {Ending::other, none}},
}};

/// Servers and scrapers spell the same few causes in many ways.
Ending cause_in(const std::string& text) {
  if (contains(text, "kachi") || contains(text, "enteringking")) return Ending::declaration;
  if (contains_any(text, {"illegal", "oute_", "uchifuzume"})) return Ending::foul;
  if (contains_any(text, {"toryo", "resign"})) return Ending::resignation;
  if (contains(text, "checkmate")) return Ending::checkmate;
  if (contains(text, "time")) return Ending::time;
  if (contains(text, "sennichi")) return Ending::repetition;
  if (contains(text, "jishogi")) return Ending::impasse;
  if (contains(text, "max_moves")) return Ending::move_limit;
  if (contains_any(text, {"disconnect", "abnormal"})) return Ending::forfeit;
  return contains(text, "chudan") ? Ending::suspended : Ending::unknown;
}

}  // namespace

std::optional<Stop> ending_named(std::string_view word) {
  const auto found = std::ranges::find(endings, word, &Word::word);
  return found == endings.end() ? std::nullopt : std::optional{found->stop};
}

std::string_view word_for(const shogi::Entry& ending) {
  if (ending.ending == Ending::other && ending.winner == Winner::unknown) {
    const bool is_word =
        !ending.word.empty() && std::ranges::all_of(ending.word, [](char c) { return is_upper(c) || c == '_'; });
    return ending.word == "MATTA" || (is_word && !is_part_of_ending(ending.word)) ? ending.word : std::string_view{};
  }
  const Ending cause = ending.is_refused ? Ending::foul : ending.ending;
  for (const auto& [word, stop] : endings) {
    if (stop.ending == cause && shogi::winner_of(stop.verdict, ending.side) == ending.winner) return word;
  }
  return {};
}

std::string_view word_before_v3(std::string_view word, Losses& losses) {
  if (word != "MAX_MOVES") return word;
  losses.add(Loss::ending);
  return "HIKIWAKE";
}

bool is_part_of_ending(std::string_view word) {
  return std::ranges::any_of(endings, [word](const Word& ending) { return ending.word.starts_with(word); });
}

std::optional<Stop> server_word(std::string_view line) {
  if (line == "#SENTE_WIN" || line == "#GOTE_WIN")
    return Stop{Ending::other, line[1] == 'S' ? black_wins : white_wins, true};
  Scanner scanner{line};
  shogi::Verdict verdict = none;
  if (scanner.eat("SENTE_WIN_")) {
    verdict = black_wins;
  } else if (scanner.eat("GOTE_WIN_")) {
    verdict = white_wins;
  } else if (scanner.eat("DRAW_")) {
    verdict = draw;
  } else if (!scanner.eat('#')) {
    return std::nullopt;
  }
  const std::string_view word = scanner.take_while([](char c) { return is_upper(c) || c == '_'; });
  if (word.empty() || !scanner.done()) return std::nullopt;
  Ending cause = cause_in(lowered(word));
  if (verdict != none) return Stop{cause == Ending::unknown ? Ending::other : cause, verdict, true};
  // The protocol's #JISHOGI answers a declaration. A log does not show whether a refused move was written down.
  if (cause == Ending::impasse) cause = Ending::declaration;
  if (cause == Ending::resignation || cause == Ending::time) verdict = mover_loses;
  if (cause == Ending::repetition || cause == Ending::move_limit) verdict = draw;
  return Stop{cause, verdict, true, cause == Ending::foul};
}

std::optional<Stop> server_summary(std::string_view text, std::string_view black, std::string_view white) {
  const std::string reason = lowered(take_field(text, ':'));
  const Ending cause = cause_in(reason);
  const bool is_refusal = cause == Ending::declaration && contains(reason, "illegal");
  Stop stop{cause == Ending::unknown ? Ending::other : cause, is_refusal ? mover_loses : none, true,
            is_refusal || cause == Ending::foul};
  while (!text.empty()) {
    const std::string_view entry = trim(take_field(text, ':'));
    if (entry.ends_with(" draw")) stop.verdict = draw;
    if (!entry.ends_with(" win") || black == white) continue;
    const std::string_view name = entry.substr(0, entry.size() - 4);
    if (name == black) stop.verdict = black_wins;
    if (name == white) stop.verdict = white_wins;
  }
  return cause == Ending::unknown && stop.verdict == none ? std::nullopt : std::optional{stop};
}

}  // namespace kifu::csa
