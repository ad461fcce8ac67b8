#include "record/review_note.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <locale>
#include <sstream>

#include "base/scanner.hpp"

namespace kifu {
namespace {

constexpr std::string_view note_version = "1";
constexpr std::string_view candidate_separator = "|";

/// As one word that needs no escape in any format or charset.
std::string percent_encoded(std::string_view text) {
  std::string word;
  for (const char c : text) {
    const bool is_plain = is_letter(c) || is_digit(c) || c == '-' || c == '.' || c == '_';
    word += is_plain ? std::string{c} : fmt::format("%{:02X}", byte_of(c));
  }
  return word;
}

template <typename Integer>
bool read_integer(std::string_view text, Integer& number, int base = 10) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  return error == std::errc{} && end == text.data() + text.size();
}

bool read_percent_encoded(std::string_view word, std::string& text) {
  for (Scanner scanner{word}; !scanner.done();) {
    std::uint8_t byte = byte_of(scanner.take(1).front());
    if (byte == '%' && !read_integer(scanner.take(2), byte, 16)) return false;
    text += static_cast<char>(byte);
  }
  return true;
}

/// Unlike `whole_decimal`, it keeps every digit.
bool read_exactly(std::string_view text, std::optional<double>& number, double least, double most) {
  std::istringstream stream{std::string{text}};
  stream.imbue(std::locale::classic());
  return stream >> number.emplace() && stream.eof() && number >= least && number <= most;
}

bool read_list(std::string_view text, std::vector<std::string>& words) {
  while (!text.empty()) words.emplace_back(take_field(text, ','));
  return true;
}

bool read_candidate_field(std::string_view key, std::string_view value, Continuation& candidate) {
  constexpr double largest = 1e10;
  if (key == "cp") return read_exactly(value, candidate.value.centipawns, -largest, largest);
  if (key == "win") return read_exactly(value, candidate.value.win_per_cent, 0, 100);
  if (key == "lead") return read_exactly(value, candidate.value.lead, -largest, largest);
  if (key == "mate") return read_integer(value, candidate.mate.emplace());
  return key != "line" || read_list(value, candidate.line);
}

bool read_note_field(std::string_view key, std::string_view value, ReviewNote& note) {
  if (key == "game") note.game = value;
  if (key == "source") note.source = value;
  if (key == "variation") note.variation = value;
  if (key == "engine") return read_percent_encoded(value, note.engine);
  if (key == "mean") return read_integer(value, note.mean_nodes);
  if (key == "own") return read_list(value, note.own);
  if (key == "nodes") return read_integer(value, note.assessment.emplace().nodes);
  if (!note.assessment) return true;
  if (key == "depth") return read_integer(value, note.assessment->depth);
  std::vector<Continuation>& candidates = note.assessment->continuations;
  return candidates.empty() || read_candidate_field(key, value, candidates.back());
}

void append_assessment(std::string& text, const Assessment& assessment) {
  text += fmt::format(" nodes={}", assessment.nodes);
  if (assessment.depth != 0) text += fmt::format(" depth={}", assessment.depth);
  const auto append = [&text](std::string_view key, const auto& number) {
    if (number) text += fmt::format(" {}={}", key, *number);
  };
  for (const Continuation& candidate : assessment.continuations) {
    text.append(" ").append(candidate_separator);
    append("cp", candidate.value.centipawns);
    append("mate", candidate.mate);
    append("win", candidate.value.win_per_cent);
    append("lead", candidate.value.lead);
    if (!candidate.line.empty()) text += fmt::format(" line={}", fmt::join(candidate.line, ","));
  }
}

}  // namespace

std::string to_string(const ReviewNote& note) {
  std::string text{note_version};
  if (!note.game.empty()) text += fmt::format(" game={} source={}", note.game, note.source);
  if (!note.engine.empty()) text += fmt::format(" engine={} mean={}", percent_encoded(note.engine), note.mean_nodes);
  if (!note.variation.empty()) text += fmt::format(" variation={}", note.variation);
  if (!note.own.empty()) text += fmt::format(" own={}", fmt::join(note.own, ","));
  if (note.assessment) append_assessment(text, *note.assessment);
  return text;
}

std::optional<ReviewNote> parse_review_note(std::string_view text) {
  Scanner scanner{text};
  // Words that a person has added make it theirs.
  if (scanner.word() != note_version || !std::ranges::all_of(text, is_ascii)) return std::nullopt;
  ReviewNote note;
  for (std::string_view word = scanner.word(); !word.empty(); word = scanner.word()) {
    if (word == candidate_separator && note.assessment) {
      note.assessment->continuations.emplace_back();
      continue;
    }
    if (!contains(word, "=")) return std::nullopt;
    const std::string_view key = take_field(word, '=');
    if (!read_note_field(key, word, note)) return std::nullopt;
  }
  return note;
}

std::optional<ReviewNote> review_note_in(const Property& property) {
  if (property.kind == PropertyKind::field && property.key == ReviewNote::sgf_key)
    return parse_review_note(property.value);
  Scanner scanner{property.value};
  if (property.kind != PropertyKind::comment || !scanner.eat(ReviewNote::comment_start)) return std::nullopt;
  return parse_review_note(scanner.rest());
}

}  // namespace kifu
