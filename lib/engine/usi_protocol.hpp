#pragma once

#include <chrono>

#include "engine/channel.hpp"
#include "engine/protocol.hpp"
#include "engine/shogi_positions.hpp"
#include "engine/usi_options.hpp"

namespace kifu::engine {

class UsiProtocol : public Protocol {
 public:
  /// `usi` has been sent, and `line` is the first of the answer.
  UsiProtocol(Channel& channel, std::string_view line, const std::vector<Option>& chosen,
              std::chrono::milliseconds patience);

  /// Throws `Breakdown` if the engine crashes on a limit of nodes, or ignores it.
  void try_node_limit();
  void limit_by_time() { limit_ = Limit::time; }

  std::string name() const override { return name_; }
  GameKind game() const override { return GameKind::shogi; }
  std::vector<Assessment> assess(const Replay& replay, std::span<const Search> searches) override;
  void take_leave() override { channel_.send("quit\n"); }

 private:
  enum class Limit : std::uint8_t { nodes, depth, chosen_depth, time };

  void begin_game();
  Assessment assess_one(const ShogiPositions& positions, shogi::Position position, const Search& search);
  UsiAnswer run_search(std::string_view position_command, const Search& search);

  Channel& channel_;
  std::chrono::milliseconds patience_;
  std::string name_ = "USI engine";
  UsiOptions options_;
  Limit limit_ = Limit::nodes;
  /// As the engine was last told; 0 before that.
  int candidates_ = 0;
};

}  // namespace kifu::engine
