#include "kifu/game.hpp"

#include <stdexcept>

#include "analysis/move_rows.hpp"
#include "analysis/names/tagger.hpp"
#include "api/parsed_game.hpp"
#include "api/settings.hpp"
#include "api/targets.hpp"
#include "document/checker.hpp"
#include "document/game_writer.hpp"
#include "record/go_values.hpp"

namespace kifu {
namespace {

using detail::Access;

std::vector<Game::Finding> findings_of(const LoadedGame& game, const LintOptions& options) {
  const Language language = detail::language_named(options.language);
  CheckedGame checked = Checker{{options.hints}}.check(game);
  shorten_long_runs(checked.diagnostics);
  std::vector<Game::Finding> findings;
  for (const Diagnostic& diagnostic : checked.diagnostics) {
    const Finding& found = diagnostic.finding;
    Game::Finding& added =
        findings.emplace_back(Game::Finding{std::string{found.rule->id}, std::string{name_of(diagnostic.severity)},
                                            found.message_in(language), diagnostic.begin.line, diagnostic.begin.column,
                                            found.move, found.variation, text_of(found.position).value_or("")});
    added.fixable = diagnostic.is_fixable;
    for (const auto& [hint, line, message] : diagnostic.hints) {
      added.hints.push_back(message.in(language));
      added.hint_details.push_back({hint.move, hint.play, line, std::string{name_of(hint.kind)}, message.in(language)});
    }
  }
  return findings;
}

Game::TaggedMove public_form(const go::TaggedMove& tagged, Language language) {
  const go::Naming& naming = tagged.naming;
  Game::TaggedMove move{tagged.variation, tagged.number, std::string{name_of(tagged.move.color)}, to_sgf(tagged.move),
                        std::string{info_of(naming.name()).id}};
  for (const go::Tag tag : naming.tags()) move.tags.emplace_back(info_of(tag).id);
  move.label = info_of(naming.shown()).label(language);
  if (naming.height > 0) move.height = naming.height;
  naming.anchors.for_each([&](go::Offset offset) {
    move.from.push_back(to_sgf(tagged.move.point + offset));
    move.distance = offset.steps();
  });
  return move;
}

}  // namespace

Game::Info Game::info() const {
  const LoadedGame& game = parsed_->loaded();
  const Record& record = game.record;
  if (record.completeness == Completeness::foreign) return {game.raw.path, game.raw.index};
  const Summary summary = summarise(record, game.replay);
  return {game.raw.path,
          game.raw.index,
          std::string{name_of(record.game)},
          std::string{record.format},
          std::string{record.encoding.name()},
          std::string{record.info.black.text},
          std::string{record.info.white.text},
          record.info.date ? to_string(*record.info.date) : "",
          record.info.komi,
          std::string{name_of(record.info.result.winner)},
          std::string{name_of(record.info.result.ending)},
          summary.moves,
          summary.start,
          summary.final,
          summary.hash};
}

std::vector<std::pair<std::string, Game::Value>> Game::columns(const std::vector<std::string>& names) const {
  static const std::vector<NamedColumn> usual = default_columns();
  std::vector<NamedColumn> named;
  for (const std::string& name : names) {
    named.emplace_back(name);
    if (parsed_->players().empty()) expect_no_need_of_player(named.back());
  }
  const GameRow row = parsed_->loaded().row(parsed_->players());
  const bool is_game = row.record.completeness != Completeness::foreign;
  std::vector<std::pair<std::string, Value>> values;
  values.reserve(usual.size());
  for (const NamedColumn& column : names.empty() ? usual : named) {
    const bool has_value = is_game || is_one_of(column.name(), {"path", "index", "errors"});
    values.emplace_back(column.name(), has_value ? column.value(row) : Cell{});
  }
  return values;
}

std::vector<std::pair<std::string, std::string>> Game::headers() const {
  const LoadedGame& game = parsed_->loaded();
  std::vector<std::pair<std::string, std::string>> headers;
  for (const Property& property : game.record.properties()) {
    const bool is_on_board =
        game.record.game == GameKind::go && (go::holds_points(property.key) || property.key == "C");
    if (property.node == root_node && property.kind == PropertyKind::field && !is_on_board)
      headers.emplace_back(property.key, game.raw.format->plain_text(property.value));
  }
  return headers;
}

bool Game::is_whole() const { return parsed_->loaded().is_replayed; }

Node Game::root() const { return Access::node(parsed_, root_node); }

std::vector<Node> Game::main_line() const {
  std::vector<Node> nodes;
  if (!is_whole()) return nodes;
  const Nodes tree{parsed_->record()};
  for (const NodeId id : kifu::main_line(tree)) {
    if (tree[id].is_move()) nodes.push_back(Access::node(parsed_, id));
  }
  return nodes;
}

std::vector<Game::PlayedMove> Game::moves() const {
  std::vector<PlayedMove> moves;
  if (!is_whole()) return moves;
  for_each_move_row(parsed_->loaded().replay, [&moves](MoveRow& row) {
    moves.push_back({row.number, std::string{name_of(row.color)}, std::move(row.play), std::move(row.position),
                     row.seconds, row.evaluation});
  });
  return moves;
}

std::vector<Game::Finding> Game::lint(const std::vector<std::string>& more_rules, const LintOptions& options) const {
  const LoadedGame& game = parsed_->loaded();
  if (more_rules.empty() && options.only.empty() && options.disable.empty()) return findings_of(game, options);
  // Some rules are raised while the text is read.
  const auto reader =
      std::make_unique<GameReader>(ReadSettings{detail::rules_for(more_rules, options), game.settings.encoding});
  return findings_of(reader->read(game.raw), options);
}

std::vector<Game::TaggedMove> Game::tag(std::string_view language) const {
  const Language of_labels = detail::language_named(language);
  std::vector<TaggedMove> moves;
  if (parsed_->record().game != GameKind::go || !is_whole()) return moves;
  static thread_local go::Tagger tagger;
  tagger.tag(parsed_->record().go,
             [&](const go::TaggedMove& tagged) { moves.push_back(public_form(tagged, of_labels)); });
  return moves;
}

Game::Written Game::write(std::string_view format, const OutputOptions& options) const {
  const Target* target = target_named(offered_targets(), format);
  if (target == nullptr) throw std::invalid_argument{fmt::format("there is no format '{}'", format)};
  GameWriter writer{*target, detail::write_options_for(*target, options), all_formats()};
  if (!is_whole()) throw std::runtime_error{"the game could not be read in full; lint() says why"};
  if (options.strict && !parsed_->lost().empty())
    throw std::runtime_error{"editing has dropped " + parsed_->lost().describe().english};
  Conversion conversion = writer.convert(parsed_->loaded());
  if (conversion.skipped)
    throw std::runtime_error{"the game is " + std::string{words_for(*conversion.skipped).english}};
  if (!conversion.refusal.empty()) throw std::runtime_error{conversion.refusal.english};
  if (!target->is_export()) conversion.losses += parsed_->lost();
  return {std::move(conversion.bytes), conversion.losses.describe().english};
}

}  // namespace kifu
