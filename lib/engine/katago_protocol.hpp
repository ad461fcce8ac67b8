#pragma once

#include <chrono>

#include "engine/channel.hpp"
#include "engine/command.hpp"
#include "engine/go_positions.hpp"
#include "engine/katago_output.hpp"
#include "engine/protocol.hpp"

namespace kifu::engine {

/// If the command has the word `analysis`, adds our defaults and the user's options to it, and returns true.
bool configure_katago(std::vector<std::string>& words, const std::vector<Option>& chosen);

class KataGoProtocol : public Protocol {
 public:
  /// Unless the command `is_configured`, the options go into each query.
  KataGoProtocol(Channel& channel, std::vector<Option> chosen, bool is_configured, std::chrono::milliseconds patience);

  std::string name() const override { return name_; }
  GameKind game() const override { return GameKind::go; }
  std::vector<Assessment> assess(const Replay& replay, std::span<const Search> searches) override;
  /// It ends when its input does.
  void take_leave() override {}

 private:
  KataGoReply next_reply();
  /// Empty if this version does not know the action.
  std::string act(std::string_view action);
  void ask(const std::string& id, const GoPositions& positions, const Search& search);

  Channel& channel_;
  std::chrono::milliseconds patience_;
  std::vector<Option> query_settings_;
  std::string name_;
  std::uint64_t queries_ = 0;
};

}  // namespace kifu::engine
