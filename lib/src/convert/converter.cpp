#include "convert/converter.hpp"

#include "lint/rules.hpp"
#include "summary/summary.hpp"

namespace kifu {
namespace {

std::size_t count_of(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (std::size_t at = text.find(part); at != npos; at = text.find(part, at + 1)) ++count;
  return count;
}

/// The move at which each line stops being legal.
std::vector<int> faulty_moves(const JudgedGame& game, bool main_line_only) {
  std::vector<int> moves;
  for (const Finding& finding : game.findings) {
    if (finding.move && error_rules().has(finding.rule) && (finding.variation == 0 || !main_line_only))
      moves.push_back(*finding.move);
  }
  std::ranges::sort(moves);
  return moves;
}

}  // namespace

bool Writing::refuse_move(const shogi::Entry& entry) const {
  return refuse(fmt::format("move {} is faulty in a way that this format cannot write", entry.number));
}

GameWriter::GameWriter(const Target& target, const WriteOptions& options, Formats formats)
    : target_{target}, options_{options}, format_{format_named(formats, target.name)} {
  if (options.encoding != Encoding::utf8) encoder_.emplace(options.encoding);
}

/// A notation that leaves something out can turn an illegal move into another, legal one. Reading it back shows that.
bool GameWriter::keeps_its_faults(const JudgedGame& game) {
  const bool main_line_only = options_.strip.variations || target_.holds != Target::Holds::tree;
  const std::vector<int> faults = faulty_moves(game, main_line_only);
  if (faults.empty() || target_.holds == Target::Holds::position) return true;
  if (!checker_) checker_ = std::make_unique<GameReader>(Judging{error_rules(), Encoding::utf8});
  Piece piece;
  piece.bytes = text_;
  piece.format = format_;
  const JudgedGame copy = checker_->read(piece);
  return copy.record.completeness == Completeness::whole && faulty_moves(copy, false) == faults;
}

Conversion GameWriter::convert(const JudgedGame& game, std::span<const std::string> shape_names) {
  const Record& record = game.record;
  Conversion conversion{{}, record.unkept};
  if (record.game != target_.game) {
    conversion.refusal = fmt::format("this is a game of {}, and {} is a format for {}", name_of(record.game),
                                     target_.name, name_of(target_.game));
    return conversion;
  }
  if (record.game == GameKind::shogi) score_.build(record, game.referee.shogi(), options_.strip, conversion.losses);
  text_.clear();
  if (!target_.write({record, score_, options_, text_, conversion.losses, conversion.refusal, shape_names}))
    return conversion;
  if (!keeps_its_faults(game)) {
    conversion.refusal = fmt::format("written as {}, what is illegal in it would read as something else", target_.name);
    return conversion;
  }
  if (std::ranges::count(game.findings, RuleId::damaged_text, &Finding::rule) > 0) {
    conversion.losses.add(Loss::undecodable, count_of(text_, "\uFFFD"));
  }
  if (encoder_) {
    conversion.losses.add(Loss::character, encoder_->encode(text_, conversion.bytes));
  } else {
    conversion.bytes = text_;
  }
  return conversion;
}

}  // namespace kifu
