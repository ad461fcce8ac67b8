#include "kifu/game.hpp"

#include <algorithm>
#include <stdexcept>

#include "batch/input_reader.hpp"
#include "check/checker.hpp"
#include "convert/converter.hpp"
#include "format_table.hpp"
#include "go/shapes/tagger.hpp"
#include "summary/summary.hpp"

namespace kifu {
namespace {

GameReader& reader_of_this_thread() {
  thread_local GameReader reader;
  return reader;
}

}  // namespace

/// Reading a game takes microseconds, so each call reads it again, and a game keeps nothing but its bytes.
struct Game::Source {
  explicit Source(const Piece& from) : bytes{from.bytes}, piece{from} {
    piece.bytes = bytes;
    piece.is_editable = false;
  }

  JudgedGame judged(const Judging& judging) const {
    reader_of_this_thread().judge_by(judging);
    return reader_of_this_thread().read(piece);
  }

  std::string bytes;
  Piece piece;
};

Game::Game(std::shared_ptr<const Source> source) : source_{std::move(source)} {}

void Game::read(const std::string& path, const std::function<void(const Game&)>& take) {
  BatchOptions options{all_formats(), records_of(all_formats())};
  options.inputs.paths = {path};
  Walker walker{options.inputs};
  for (Input input; walker.next(input);) {
    InputReader games{input, options};
    for (Piece piece; games.next(piece);) {
      if (!piece.failure.empty())
        throw std::runtime_error{fmt::format("cannot read {}: {}", piece.path, piece.failure)};
      take(Game{std::make_shared<Source>(piece)});
    }
  }
}

std::vector<Game> Game::read(const std::string& path) {
  std::vector<Game> games;
  read(path, [&games](const Game& game) { games.push_back(game); });
  return games;
}

std::vector<Game> Game::parse(std::string_view bytes) {
  GameCutter cutter{bytes, "", {all_formats()}};
  std::vector<Game> games;
  for (Piece piece; cutter.next(piece);) games.push_back(Game{std::make_shared<Source>(piece)});
  return games;
}

Game::Info Game::info() const {
  const JudgedGame game = source_->judged({error_rules()});
  const Record& record = game.record;
  if (record.completeness == Completeness::foreign) return {game.piece.path, game.piece.index};
  const Summary summary = summarise(record, game.referee);
  return {game.piece.path,
          game.piece.index,
          std::string{name_of(record.game)},
          std::string{record.format},
          std::string{record.encoding.name()},
          std::string{record.info.black},
          std::string{record.info.white},
          record.info.date ? to_string(*record.info.date) : "",
          record.info.komi,
          std::string{name_of(record.info.result.winner)},
          std::string{name_of(record.info.result.ending)},
          summary.moves,
          summary.start,
          summary.final,
          summary.hash};
}

std::vector<Game::Finding> Game::lint(const std::vector<std::string>& more_rules) const {
  Judging judging{default_rules()};
  judging.heeds_comments = true;
  for (const std::string& id : more_rules) {
    const Rule* rule = rule_named(id);
    if (rule == nullptr) throw std::invalid_argument{"there is no rule '" + id + "'"};
    judging.rules.set(rule->rule, true);
  }
  std::vector<Finding> findings;
  CheckedGame checked = Checker{{}}.check(source_->judged(judging));
  shorten_long_runs(checked.diagnostics);
  for (const Diagnostic& diagnostic : checked.diagnostics) {
    const auto& found = diagnostic.finding;
    findings.push_back({std::string{rule_of(found.rule).id}, std::string{name_of(diagnostic.severity)},
                        found.message.english, diagnostic.begin.line, diagnostic.begin.column, found.move,
                        found.variation, found.position});
    for (const PlacedHint& hint : diagnostic.hints) findings.back().hints.push_back(hint.message.english);
  }
  return findings;
}

std::vector<Game::TaggedMove> Game::tag() const {
  const JudgedGame game = source_->judged({error_rules()});
  std::vector<TaggedMove> moves;
  if (game.record.game != GameKind::go || game.record.completeness != Completeness::whole) return moves;
  static thread_local go::Tagger tagger;
  tagger.tag(game.record.go, [&moves](const go::TaggedMove& tagged) {
    const go::Move move = tagged.move;
    moves.push_back({tagged.variation, tagged.number, std::string{name_of(move.color)},
                     move.action == go::Action::pass ? "pass" : to_sgf(move.point),
                     std::string{info_of(tagged.naming.name()).id}});
    for (const go::Tag tag : tagged.naming.tags()) moves.back().tags.emplace_back(info_of(tag).id);
  });
  return moves;
}

Game::Written Game::write(std::string_view format) const {
  const auto target = std::ranges::find(all_targets(), format, &Target::name);
  if (target == all_targets().end()) throw std::invalid_argument{fmt::format("there is no format '{}'", format)};
  Judging judging{error_rules()};
  judging.rules.set(RuleId::damaged_text, true);
  const JudgedGame game = source_->judged(judging);
  if (game.record.completeness != Completeness::whole)
    throw std::runtime_error{"the game could not be read in full; lint() says why"};
  Conversion conversion = GameWriter{*target, {{}, target->encoding}, all_formats()}.convert(game);
  if (!conversion.refusal.empty()) throw std::runtime_error{conversion.refusal};
  return {std::move(conversion.bytes), conversion.losses.describe()};
}

}  // namespace kifu
