#include "kifu/game.hpp"

#include <algorithm>
#include <stdexcept>

#include "analysis/names/tagger.hpp"
#include "analysis/summary.hpp"
#include "document/checker.hpp"
#include "document/game_writer.hpp"
#include "formats/format_table.hpp"
#include "run/input_reader.hpp"

namespace kifu {
namespace {

GameReader& reader_of_this_thread() {
  thread_local GameReader reader;
  return reader;
}

}  // namespace

/// Reading a game takes microseconds, so each call reads it again, and a game keeps nothing but its bytes.
struct Game::Source {
  explicit Source(const RawGame& from) : bytes{from.bytes}, raw{from} {
    raw.bytes = bytes;
    raw.is_editable = false;
  }

  LoadedGame loaded(const ReadSettings& settings) const {
    reader_of_this_thread().use(settings);
    return reader_of_this_thread().read(raw);
  }

  std::string bytes;
  RawGame raw;
};

Game::Game(std::shared_ptr<const Source> source) : source_{std::move(source)} {}

void Game::read(const std::string& path, const std::function<void(const Game&)>& take) {
  RunOptions options{all_formats(), records_of(all_formats())};
  options.inputs.paths = {path};
  FileLister lister{options.inputs};
  for (Input input; lister.next(input);) {
    InputReader games{input, options};
    for (RawGame raw; games.next(raw);) {
      if (!raw.failure.empty()) throw std::runtime_error{fmt::format("cannot read {}: {}", raw.path, raw.failure)};
      take(Game{std::make_shared<Source>(raw)});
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
  for (RawGame raw; cutter.next(raw);) games.push_back(Game{std::make_shared<Source>(raw)});
  return games;
}

Game::Info Game::info() const {
  const LoadedGame game = source_->loaded({});
  const Record& record = game.record;
  if (record.completeness == Completeness::foreign) return {game.raw.path, game.raw.index};
  const Summary summary = summarise(record, game.replay);
  return {game.raw.path,
          game.raw.index,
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
  ReadSettings settings;
  for (const std::string& id : more_rules) {
    const Rule* rule = rule_named(id);
    if (rule == nullptr) throw std::invalid_argument{"there is no rule '" + id + "'"};
    settings.rules.set(rule, true);
  }
  std::vector<Finding> findings;
  CheckedGame checked = Checker{{}}.check(source_->loaded(settings));
  shorten_long_runs(checked.diagnostics);
  for (const Diagnostic& diagnostic : checked.diagnostics) {
    const auto& found = diagnostic.finding;
    findings.push_back({std::string{found.rule->id}, std::string{name_of(diagnostic.severity)}, found.message.english,
                        diagnostic.begin.line, diagnostic.begin.column, found.move, found.variation, found.position});
    for (const LocatedHint& hint : diagnostic.hints) findings.back().hints.push_back(hint.message.english);
  }
  return findings;
}

std::vector<Game::TaggedMove> Game::tag() const {
  const LoadedGame game = source_->loaded({});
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
  const Target* target = target_named(all_targets(), format);
  if (target == nullptr) throw std::invalid_argument{fmt::format("there is no format '{}'", format)};
  const LoadedGame game = source_->loaded({});
  if (game.record.completeness != Completeness::whole)
    throw std::runtime_error{"the game could not be read in full; lint() says why"};
  Conversion conversion = GameWriter{*target, {{}, target->encoding}, all_formats()}.convert(game);
  if (!conversion.refusal.empty()) throw std::runtime_error{conversion.refusal};
  return {std::move(conversion.bytes), conversion.losses.describe()};
}

}  // namespace kifu
