#include "convert_run.hpp"

#include "output/findings_output.hpp"
#include "summary/summary.hpp"
#include "text/display.hpp"

namespace kifu::tools {

struct ConvertRun::Outcome {
  enum class Kind : std::uint8_t { converted, failed, invalid, unselected };

  Kind kind = Kind::failed;
  Source source;
  bool ends_file = false;
  /// `path:line:column` of the game's start.
  std::string place;
  std::string messages;
  Conversion conversion;
  /// Equal for duplicates; empty if the game can have none.
  std::string identity;
  bool is_whole = false;
};

class ConvertRun::Games final : public Part {
 public:
  explicit Games(ConvertRun& run) : run_{run} {}

  void add(const JudgedGame& game) override { outcomes_.push_back(run_.convert(game)); }
  void add_failure() override { outcomes_.push_back({Outcome::Kind::failed, {}, true}); }

  void finish() override {
    for (Outcome& outcome : outcomes_) run_.store(outcome, *this);
  }

 private:
  ConvertRun& run_;
  std::vector<Outcome> outcomes_;
};

ConvertRun::ConvertRun(const ConvertOptions& options, Formats formats, Destination& destination, Style style)
    : options_{options},
      destination_{destination},
      style_{style},
      writers_{[&options, formats] { return GameWriter{*options.target, options.write, formats}; }} {}

std::unique_ptr<Part> ConvertRun::new_part() { return std::make_unique<Games>(*this); }

std::string ConvertRun::notice(const std::string& place, Severity severity, const std::string& text) const {
  return fmt::format("{} {} {}\n", style_.bold(printable(place) + ':'),
                     style_.severity(severity, std::string{name_of(severity)} + ':'), printable(text));
}

ConvertRun::Outcome ConvertRun::convert(const JudgedGame& game) {
  const Piece& piece = game.piece;
  Outcome outcome{Outcome::Kind::failed,
                  {piece.path, piece.relative_name, piece.index},
                  piece.is_last,
                  fmt::format("{}:{}:{}", piece.path, piece.start.line, piece.start.column)};
  const bool is_whole = game.record.completeness == Completeness::whole;
  outcome.is_whole = is_whole;
  if (is_whole && !options_.filter.accepts(game.record)) {
    outcome.kind = Outcome::Kind::unselected;
    return outcome;
  }

  bool is_invalid = !is_whole;
  Locator locator{game};
  for (const Finding& finding : game.findings) {
    is_invalid = is_invalid || finding.move;
    if (finding.rule == RuleId::damaged_text || (finding.rule == RuleId::bad_header && is_whole)) continue;
    // An illegal move does not stop a conversion, so here it is a warning.
    const Severity severity = is_whole || options_.skips_invalid
                                  ? std::min(Severity::warning, rule_of(finding.rule).severity)
                                  : Severity::error;
    append_headline(outcome.messages, game, finding, locator.place_of(finding.span), style_, severity);
  }
  if (is_invalid && options_.skips_invalid) outcome.kind = Outcome::Kind::invalid;
  if (!is_whole || outcome.kind == Outcome::Kind::invalid) return outcome;

  outcome.conversion = writers_.local().convert(game);
  std::string refusal = outcome.conversion.refusal;
  if (refusal.empty() && options_.is_strict && !outcome.conversion.losses.empty()) {
    refusal = "--strict, and it would drop " + outcome.conversion.losses.describe();
  }
  if (!refusal.empty()) {
    outcome.messages += notice(outcome.place, Severity::error, "not converted: " + refusal);
    return outcome;
  }
  outcome.kind = Outcome::Kind::converted;
  if (options_.is_unique) outcome.identity = duplicate_key(game.record, game.referee);
  return outcome;
}

void ConvertRun::store(Outcome& outcome, Part& part) {
  part.standard_error += outcome.messages;
  file_is_complete_ = file_is_complete_ && outcome.is_whole;
  switch (outcome.kind) {
    case Outcome::Kind::failed:
      ++totals_.failed;
      file_is_complete_ = false;
      break;
    case Outcome::Kind::invalid: ++totals_.invalid; break;
    case Outcome::Kind::unselected: ++totals_.unselected; break;
    case Outcome::Kind::converted:
      if (!outcome.identity.empty()) {
        if (const auto [first, is_new] = seen_.try_emplace(outcome.identity, outcome.place); !is_new) {
          part.standard_error +=
              notice(outcome.place, Severity::note, "left out as a duplicate-game of " + first->second);
          ++totals_.duplicates;
          break;
        }
      }
      file_losses_ += outcome.conversion.losses;
      destination_.write(outcome.source, std::move(outcome.conversion.bytes), part);
  }
  if (!outcome.ends_file) return;
  if (!file_losses_.empty())
    part.standard_error += notice(outcome.source.path, Severity::warning, "dropped: " + file_losses_.describe());
  destination_.end_source(file_is_complete_, part);
  file_losses_ = {};
  file_is_complete_ = true;
}

}  // namespace kifu::tools
