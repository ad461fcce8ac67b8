#include "engine/engine.hpp"

#include <optional>

#include "engine/katago_protocol.hpp"
#include "engine/usi_protocol.hpp"

namespace kifu {
namespace {

constexpr int attempts_at_a_game = 2;
/// After so many, more waiting would only hold up the batch.
constexpr int most_failed_games_in_a_row = 5;

}  // namespace

/// Starts the engine, and starts it again after a breakdown.
class Engine::Supervisor {
 public:
  explicit Supervisor(const EngineSettings& settings)
      : words_{engine::words_of_command(settings.command)},
        options_{engine::parse_options(settings.options)},
        is_configured_{engine::configure_katago(words_, options_)},
        patience_{settings.patience} {
    start();
    name_ = protocol_->name();
    game_ = protocol_->game();
  }
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor() {
    if (!protocol_ || !channel_) return;
    protocol_->take_leave();
    channel_->close();
  }

  const std::string& name() const { return name_; }
  GameKind game() const { return game_; }

  /// A second attempt repeats all the searches, so that its results are those of an engine that never failed.
  std::vector<Assessment> assess(const Replay& replay, std::span<const Search> searches) {
    if (failed_games_ >= most_failed_games_in_a_row) {
      throw EngineFailure{say({"the engine was given up after {} games in a row failed: {}",
                               "{}局続けて失敗したため、エンジンの使用をやめました: {}"},
                              failed_games_, last_failure_)};
    }
    for (int attempt = 0; attempt < attempts_at_a_game; ++attempt) {
      try {
        if (!protocol_) start();
        std::vector<Assessment> results = protocol_->assess(replay, searches);
        failed_games_ = 0;
        return results;
      } catch (const engine::Breakdown& breakdown) {
        last_failure_ = breakdown.reason;
        protocol_.reset();
      }
    }
    ++failed_games_;
    throw EngineFailure{last_failure_};
  }

 private:
  void start() {
    greet();
    auto* const usi = dynamic_cast<engine::UsiProtocol*>(protocol_.get());
    if (usi == nullptr || std::exchange(has_tried_nodes_, true)) return;
    try {
      usi->try_node_limit();
    } catch (const engine::Breakdown&) {
      searches_by_time_ = true;
      greet();
    }
  }

  /// The answer to `usi` tells the protocol, even behind a script: KataGo complains of it in JSON.
  void greet() {
    protocol_.reset();
    engine::Channel& channel = open_channel();
    // KataGo may tune itself to a graphics card at its first start.
    channel.allow(is_configured_ ? 20 * patience_ : 2 * patience_);
    channel.send("usi\n");
    while (!protocol_) {
      const std::string_view line = channel.next_line();
      if (line.starts_with('{')) {
        protocol_ = std::make_unique<engine::KataGoProtocol>(channel, options_, is_configured_, patience_);
      } else if (line == "usiok" || line.starts_with("id ") || line.starts_with("option ")) {
        auto usi = std::make_unique<engine::UsiProtocol>(channel, line, options_, patience_);
        if (searches_by_time_) usi->limit_by_time();
        protocol_ = std::move(usi);
      } else if (line.starts_with("? ") || line.starts_with("Unknown command") || line == "usi") {
        channel.give_up(
            say({"the program speaks neither USI nor KataGo's analysis protocol (for Go, use 'katago analysis')",
                 "USIにもKataGoの解析プロトコルにも対応していません（囲碁では katago analysis を指定します）"}));
      }
    }
  }

  engine::Channel& open_channel() {
    try {
      return channel_.emplace(words_);
    } catch (const Failure& failure) {
      throw engine::Breakdown{failure.reason};
    }
  }

  std::vector<std::string> words_;
  std::vector<engine::Option> options_;
  bool is_configured_;
  std::chrono::milliseconds patience_;
  std::optional<engine::Channel> channel_;
  /// Null after a breakdown.
  std::unique_ptr<engine::Protocol> protocol_;
  std::string name_;
  GameKind game_ = GameKind::shogi;
  bool has_tried_nodes_ = false;
  bool searches_by_time_ = false;
  int failed_games_ = 0;
  Phrase last_failure_;
};

Engine::Engine(const EngineSettings& settings) {
  try {
    supervisor_ = std::make_unique<Supervisor>(settings);
  } catch (const engine::Breakdown& breakdown) {
    throw EngineFailure{breakdown.reason};
  }
}

Engine::~Engine() = default;

const std::string& Engine::name() const { return supervisor_->name(); }
GameKind Engine::game() const { return supervisor_->game(); }

std::vector<Assessment> Engine::assess(const Replay& replay, std::span<const Search> searches) {
  if (replay.record().game != game()) {
    throw EngineFailure{
        say({"{} does not play {}", "{}は{}のエンジンではありません"}, name(), words_for(replay.record().game))};
  }
  if (!replay.has_played()) throw EngineFailure{say({"the game cannot be replayed", "この棋譜は再生できません"})};
  if (searches.empty()) return {};
  return supervisor_->assess(replay, searches);
}

}  // namespace kifu
