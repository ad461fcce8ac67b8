#include "document/game_writer.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "analysis/rules/rules.hpp"
#include "record/nodes.hpp"

namespace kifu {
namespace {

std::size_t count_of(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != npos; at = text.find(part, at + 1)) ++count;
  return count;
}

/// The move at which each line stops being legal.
std::vector<int> faulty_moves(const LoadedGame& game, bool main_line_only) {
  std::vector<int> moves;
  for (const Finding& finding : game.all_findings) {
    if (finding.move && is_fault(finding) && (finding.variation == 0 || !main_line_only))
      moves.push_back(*finding.move);
  }
  std::ranges::sort(moves);
  return moves;
}

/// A format may leave a fact out, which is counted as lost, but may not state another.
bool states_other_facts(const GameInfo& copy, const GameInfo& original) {
  const auto differs = [](std::string_view now, std::string_view was) {
    return !now.empty() && now != was && was.find_first_of("\r\n") == npos;
  };
  return differs(copy.black.text, original.black.text) || differs(copy.white.text, original.white.text) ||
         (copy.date && copy.date != original.date) ||
         (copy.result.winner != Winner::unknown && copy.result.winner != original.result.winner) ||
         (copy.result.ending != Ending::unknown && original.result.ending == Ending::unknown);
}

}  // namespace

Phrase doubt_about_encoding(const Record& record) {
  if (record.is_encoding_certain) return {};
  return say({"its text may not be {}, and only --encoding can settle that",
              "文字コードが {} かどうか確かでなく、--encoding の指定が必要です"},
             record.encoding.name());
}

GameWriter::GameWriter(const Target& target, const WriteOptions& options, Formats formats)
    : target_{target}, asked_{options}, format_{format_named(formats, target.name)} {}

LoadedGame GameWriter::read_back(std::string_view bytes, std::optional<Encoding> encoding) {
  copy_.bytes = bytes;
  copy_.format = format_;
  copy_reader_->use({.encoding = encoding});
  return copy_reader_->read(copy_);
}

/// A notation that leaves something out can turn an illegal move into another, legal one, and a name or comment can
/// look like a header, a move or an ending. Reading the text back shows both. SGF escapes all of its text.
Phrase GameWriter::why_misread(const LoadedGame& game) {
  if (target_.game == GameKind::go || target_.holds == Target::Holds::position) return {};
  const LoadedGame copy = read_back(text_, Encoding::utf8);
  const std::vector<int> faults = faulty_moves(game, options_.strip.variations || target_.holds != Target::Holds::tree);
  const bool is_whole = copy.record.completeness == Completeness::whole && format_->cut(text_) == npos;
  const std::vector<int> faults_in_copy = faulty_moves(copy, false);
  // Without the comment that allows a foul, the copy stops at it.
  const bool may_stop_sooner = game.replay.first_allowed_foul() != no_node && !faults_in_copy.empty();
  if (!faults.empty() &&
      (!is_whole || !(may_stop_sooner ? std::ranges::includes(faults, faults_in_copy) : faults == faults_in_copy)))
    return say({"written as {}, what is illegal in it would read as something else",
                "{} で書くと、不正な手が別の手として読まれてしまいます"},
               target_.name);
  if (is_whole && count_main_line_moves(copy.record) == count_main_line_moves(game.record) &&
      !states_other_facts(copy.record.info, game.record.info))
    return {};
  return say({"written as {}, one of its names or comments would be read as a header, a move or an ending",
              "{} で書くと、名前かコメントがヘッダ・指し手・終局として読まれてしまいます"},
             target_.name);
}

/// Writers count what they know that they leave out. Only reading back shows that there is nothing else.
Phrase GameWriter::why_not_whole(const LoadedGame& game, Conversion& conversion) {
  if (Phrase doubt = doubt_about_encoding(game.record); !doubt.empty()) return doubt;
  if (conversion.losses.empty() && target_.holds != Target::Holds::position) {
    const LoadedGame copy = read_back(conversion.bytes, std::nullopt);
    if (copy.record.completeness != Completeness::whole) return {"it could not be read back", "読み直せませんでした"};
    conversion.losses = game.contents({options_.strip}).missing_from(copy.contents({}));
  }
  return conversion.losses.empty() ? Phrase{}
                                   : say({"it would drop {}", "{}が失われます"}, conversion.losses.describe());
}

bool GameWriter::call_writer(const LoadedGame& game, std::span<const std::string> shape_names, Conversion& conversion) {
  text_.clear();
  return target_.write({game.record, game.replay, resolved_, options_, text_, conversion.losses, conversion.refusal,
                        conversion.skipped, shape_names, conversion.samples});
}

bool GameWriter::write(const LoadedGame& game, std::span<const std::string> shape_names, Conversion& conversion) {
  const Record& record = game.record;
  conversion.losses = record.unkept;
  if (record.game == GameKind::shogi) resolved_.build(record, options_, conversion.losses);
  if (!call_writer(game, shape_names, conversion)) return false;
  if (options_.encoding == Encoding::utf8) {
    conversion.bytes = text_;
  } else if (const std::size_t missing = encode(options_.encoding, text_, conversion.bytes);
             missing > 0 && !options_.insists_on_encoding) {
    options_.encoding = Encoding::utf8;
    conversion.needed_utf8 = true;
  } else {
    conversion.losses.add(Loss::character, missing);
    const auto is_sign = [](char c) { return c == '\\' || c == ']'; };
    conversion.hides_signs = record.game == GameKind::go &&
                             std::ranges::count_if(conversion.bytes, is_sign) > std::ranges::count_if(text_, is_sign);
  }
  return true;
}

Conversion GameWriter::convert(const LoadedGame& game, bool replaces_its_file,
                               std::span<const std::string> shape_names) {
  Conversion conversion;
  if (target_.game && game.record.game != target_.game) {
    if (target_.is_export()) return {.skipped = Skip::does_not_fit};
    conversion.refusal = say({"this is a game of {}, and {} is a format for {}", "{}の棋譜ですが、{} は{}の形式です"},
                             words_for(game.record.game), target_.name, words_for(*target_.game));
    return conversion;
  }
  options_ = asked_;
  if (target_.holds == Target::Holds::position || target_.holds == Target::Holds::picture) {
    const int last = options_.figure ? options_.figure->last : options_.move.value_or(std::numeric_limits<int>::max());
    if (const std::optional<Halt> halt = first_halt(game.replay); halt && halt->move <= last) conversion.halt = halt;
  }
  if (target_.is_export()) {
    if (call_writer(game, shape_names, conversion)) conversion.bytes = text_;
    return conversion;
  }
  options_.keeps_program_notes = replaces_its_file;
  if (!write(game, shape_names, conversion) || (conversion.needed_utf8 && !write(game, shape_names, conversion)))
    return conversion;
  for (const Finding& finding : game.all_findings) {
    if (finding.rule == &rules::damaged_text) conversion.losses.add(Loss::undecodable, count_of(text_, "\uFFFD"));
    if (finding.rule == &rules::move_number && (finding.variation == 0 || !options_.strip.variations))
      conversion.losses.add(Loss::odd_number);
  }
  conversion.refusal = why_misread(game);
  if (!conversion.refusal.empty() || !options_.is_strict) return conversion;
  if (const Phrase reason = why_not_whole(game, conversion); !reason.empty())
    conversion.refusal = say({"--strict, and {}", "--strict の指定があり、{}"}, reason);
  return conversion;
}

}  // namespace kifu
