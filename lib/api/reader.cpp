#include "kifu/reader.hpp"

#include <deque>
#include <memory>
#include <stdexcept>
#include <utility>

#include "api/game_maker.hpp"
#include "run/pipeline/game_stream.hpp"
#include "system/replacing.hpp"

namespace kifu {
namespace {

using detail::Access;
using detail::GameMaker;

/// A game, or why a path could not be read.
using GameOrFailure = std::variant<Game, std::string>;

/// The maker must outlive it.
GameStream<GameOrFailure> stream_of(const RunOptions& run, const GameMaker& maker) {
  return {run, [&maker](const RawGame& raw) -> std::optional<GameOrFailure> {
            if (!raw.failure.empty()) return fmt::format("cannot read {}: {}", raw.path, raw.failure);
            return maker.game_of(raw);
          }};
}

Game game_in(GameOrFailure item) {
  if (const auto* failure = std::get_if<std::string>(&item)) throw std::runtime_error{*failure};
  return std::get<Game>(std::move(item));
}

}  // namespace

/// Every shard cuts all files into games and counts them, but parses only its own.
class Reader::State {
 public:
  State(RunOptions run, const InputOptions& options)
      : run_{std::move(run)}, options_{options}, maker_{run_, options}, games_{stream_of(run_, maker_)} {}

  std::optional<Game> next() {
    // A forked process shares its place in an open file, so its reading would take games from its parent.
    if (!process_) process_ = process_number();
    if (process_ != process_number())
      throw std::runtime_error{"this reader was started in another process; open a new one after fork"};
    while (!ready_.empty() || parse_more()) {
      Item item = std::move(ready_.front());
      ready_.pop_front();
      if (!item.is_wanted) continue;
      number_ = item.number;
      return game_in(std::move(item.game));
    }
    // Only once, since a caller may go on after an exception.
    if (!std::exchange(has_ended_, true)) maker_.expect_whole_names();
    return std::nullopt;
  }

  std::int64_t number() const { return number_; }

 private:
  struct Item {
    GameOrFailure game;
    std::int64_t number;
    bool is_wanted = true;
  };

  /// False if there are no more.
  bool parse_more() {
    // One thread does best with one game, which is then still in its cache when it is used.
    const std::size_t wanted = thread_count(run_) == 1 ? 1 : 256;
    while (gathered_.size() < wanted) {
      std::optional<GameOrFailure> item = games_.next(options_.on_progress);
      if (!item) break;
      const bool is_game = std::holds_alternative<Game>(*item);
      const bool is_own = !is_game || count_ % options_.shard.second == options_.shard.first - 1;
      // The other shards' games show whether a name is whole.
      if (is_own || maker_.still_seeks_a_name()) gathered_.push_back({std::move(*item), count_, is_own});
      count_ += is_game ? 1 : 0;
    }
    const auto parse = [this](std::size_t index) {
      const Game* game = std::get_if<Game>(&gathered_[index].game);
      if (game == nullptr) return;
      Access::parsed(*game)->loaded();
      gathered_[index].is_wanted = maker_.accepts(*game) && gathered_[index].is_wanted;
    };
    if (gathered_.size() == 1) parse(0);
    if (gathered_.size() > 1) for_each_in_parallel(run_, gathered_.size(), parse);
    ready_.swap(gathered_);
    return !ready_.empty();
  }

  RunOptions run_;
  InputOptions options_;
  GameMaker maker_;
  GameStream<GameOrFailure> games_;
  /// They wait here to be parsed, so that none is lost if `on_progress` throws.
  std::deque<Item> gathered_;
  std::deque<Item> ready_;
  std::int64_t count_ = 0;
  std::int64_t number_ = 0;
  bool has_ended_ = false;
  /// The one that has begun to read.
  std::optional<unsigned> process_;
};

Reader::Reader(const std::vector<std::string>& paths, const InputOptions& options)
    : state_{std::make_unique<State>(detail::run_options_for(paths, options), options)} {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

std::optional<Game> Reader::next() { return state_->next(); }
std::int64_t Reader::number() const { return state_->number(); }

void Game::read(const std::string& path, const std::function<void(const Game&)>& take) {
  // Until it is used, a game then takes no more memory than its bytes.
  const InputOptions options{.threads = 1};
  const RunOptions run = detail::run_options_for({path}, options);
  const GameMaker maker{run, options};
  GameStream<GameOrFailure> games = stream_of(run, maker);
  while (std::optional<GameOrFailure> item = games.next({})) take(game_in(std::move(*item)));
}

std::vector<Game> Game::read(const std::string& path) {
  std::vector<Game> games;
  read(path, [&games](const Game& game) { games.push_back(game); });
  return games;
}

std::vector<Game> Game::parse(std::string_view bytes, const InputOptions& options) {
  const RunOptions run = detail::run_options_for({}, options);
  GameMaker maker{run, options};
  GameCutter cutter{bytes, "", {run.formats, run.format, run.settings.encoding}};
  std::vector<Game> games;
  for (RawGame raw; cutter.next(raw);) {
    if (Game game = maker.game_of(raw); maker.accepts(game)) games.push_back(std::move(game));
  }
  maker.expect_whole_names();
  return games;
}

}  // namespace kifu
