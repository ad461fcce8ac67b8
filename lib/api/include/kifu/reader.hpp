#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "kifu/game.hpp"

namespace kifu {

/// Yields the games of files, folders and archives in the tools' order. It parses a few hundred at a time on all cores,
/// so its memory does not grow with the input. One thread at a time may use it.
///
///     kifu::Reader reader{{"games.zip"}};
///     while (const auto game = reader.next()) { ... }
class [[gnu::visibility("default")]] Reader {
 public:
  /// Throws `std::invalid_argument` for an option that is not understood.
  explicit Reader(const std::vector<std::string>& paths, const InputOptions& options = {});
  Reader(Reader&& other) noexcept;
  Reader& operator=(Reader&& other) noexcept;
  ~Reader();

  /// Nothing after the last. Throws `std::runtime_error` in the place of a path that cannot be read; the next call goes
  /// on after it.
  std::optional<Game> next();
  /// The place of the latest game among all games of the paths, from 0. Those that the options leave out count too, so
  /// it is the same in every shard.
  std::int64_t number() const;

 private:
  class State;

  std::unique_ptr<State> state_;
};

}  // namespace kifu
