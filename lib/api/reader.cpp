#include "kifu/reader.hpp"

#include <memory>
#include <stdexcept>
#include <utility>

#include "api/parsed_game.hpp"
#include "api/settings.hpp"
#include "base/failure.hpp"
#include "run/pipeline/game_stream.hpp"
#include "system/replacing.hpp"

namespace kifu {
namespace {

/// Makes games of bytes, and applies the filter. Any thread may use it.
class GameMaker {
 public:
  GameMaker(const RunOptions& run, const InputOptions& options, bool parses_at_once)
      : encoding_{run.settings.encoding},
        filter_{detail::filter_for(options)},
        parses_at_once_{parses_at_once},
        players_{std::make_shared<PlayerSearch>(options.player)},
        is_shard_{run.inputs.shard.count > 1} {}

  std::optional<Game> game_of(const RawGame& raw) const {
    auto parsed = std::make_shared<const detail::ParsedGame>(raw, encoding_, Losses{}, filter_.players);
    if (parses_at_once_ || !filter_.players.empty() || !filter_.conditions.empty()) {
      const LoadedGame& game = parsed->loaded();
      players_->look_at(game.record, game.raw.format);
      // A record that could not be read stays, since nothing says whether it was wanted.
      if (game.is_replayed && !filter_.accepts(game.row())) return {};
    }
    return detail::Access::game(std::move(parsed));
  }

  /// After the last game: throws if a player was asked for by only a part of the name.
  void expect_whole_names() const {
    if (const Phrase doubt = players_->doubt(); !doubt.empty() && !is_shard_) throw UsageError{doubt};
  }

 private:
  std::optional<Encoding> encoding_;
  GameFilter filter_;
  bool parses_at_once_;
  /// Copies share it.
  std::shared_ptr<PlayerSearch> players_;
  bool is_shard_;
};

/// A game, or why a path could not be read.
using GameOrFailure = std::variant<Game, std::string>;

GameStream<GameOrFailure> stream_of(const RunOptions& run, const GameMaker& maker) {
  return {run, [maker](const RawGame& raw) -> std::optional<GameOrFailure> {
            if (!raw.failure.empty()) return fmt::format("cannot read {}: {}", raw.path, raw.failure);
            return maker.game_of(raw);
          }};
}

Game game_in(GameOrFailure item) {
  if (const auto* failure = std::get_if<std::string>(&item)) throw std::runtime_error{*failure};
  return std::get<Game>(std::move(item));
}

}  // namespace

class Reader::State {
 public:
  State(const RunOptions& run, const InputOptions& options) : State{run, options, GameMaker{run, options, true}} {}

  GameStream<GameOrFailure> games;
  std::function<void()> on_progress;
  std::function<void()> at_end;
  /// The one that has begun to read.
  std::optional<unsigned> process;

 private:
  State(const RunOptions& run, const InputOptions& options, const GameMaker& maker)
      : games{stream_of(run, maker)},
        on_progress{options.on_progress},
        at_end{[maker] { maker.expect_whole_names(); }} {}
};

Reader::Reader(const std::vector<std::string>& paths, const InputOptions& options)
    : state_{std::make_unique<State>(detail::run_options_for(paths, options), options)} {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

std::optional<Game> Reader::next() {
  // A forked process shares its place in an open file, so its reading would take games from its parent.
  if (!state_->process) state_->process = process_number();
  if (state_->process != process_number())
    throw std::runtime_error{"this reader was started in another process; open a new one after fork"};
  std::optional<GameOrFailure> item = state_->games.next(state_->on_progress);
  // Only once, since a caller may go on after an exception.
  if (!item && state_->at_end) std::exchange(state_->at_end, nullptr)();
  return item ? std::optional{game_in(std::move(*item))} : std::nullopt;
}

void Game::read(const std::string& path, const std::function<void(const Game&)>& take) {
  // Until it is used, a game then takes no more memory than its bytes.
  const InputOptions options{.threads = 1};
  const RunOptions run = detail::run_options_for({path}, options);
  GameStream<GameOrFailure> games = stream_of(run, {run, options, false});
  while (std::optional<GameOrFailure> item = games.next({})) take(game_in(std::move(*item)));
}

std::vector<Game> Game::read(const std::string& path) {
  std::vector<Game> games;
  read(path, [&games](const Game& game) { games.push_back(game); });
  return games;
}

std::vector<Game> Game::parse(std::string_view bytes, const InputOptions& options) {
  const RunOptions run = detail::run_options_for({}, options);
  const GameMaker maker{run, options, false};
  GameCutter cutter{bytes, "", {run.formats, run.format, run.settings.encoding}};
  std::vector<Game> games;
  for (RawGame raw; cutter.next(raw);) {
    if (std::optional<Game> game = maker.game_of(raw)) games.push_back(std::move(*game));
  }
  maker.expect_whole_names();
  return games;
}

}  // namespace kifu
