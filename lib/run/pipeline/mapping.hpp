#pragma once

#include <any>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "document/game_reader.hpp"
#include "document/stored_game.hpp"

namespace kifu {

/// Text that waits for its turn.
struct Output {
  bool is_empty() const { return standard_output.empty() && standard_error.empty(); }
  /// Writes both and empties them.
  void write();

  std::string standard_output;
  std::string standard_error;
};

/// A tool's work: it maps games to results on any thread, and takes the results in input order.
class Mapping {
 public:
  /// What a run of consecutive games has given.
  struct Yield {
    Output output;
    std::any results;
  };
  /// For a game that the run has not chosen, or with a `failure` a file that the system could not read to its end.
  using TakeUnread = std::function<void(const RawGame&, Output&)>;

  /// For work whose only result is its text.
  explicit Mapping(std::function<void(const LoadedGame&, Output&)> print)
      : add{[print = std::move(print)](const LoadedGame& game, Yield& yield) { print(game, yield.output); }} {}

  /// `map(const LoadedGame&, Output&)` returns an optional result, which must not point into the game.
  /// `take(Mapped&, Output&)` and `take_unread` are called one at a time, and need no lock.
  template <typename Map, typename Take>
  Mapping(Map map, Take take, const TakeUnread& take_unread = {}) {
    using Mapped = std::invoke_result_t<Map, const LoadedGame&, Output&>::value_type;
    using Items = std::vector<std::variant<Mapped, StoredGame>>;
    const auto items_of = [](Yield& yield) -> Items& {
      if (!yield.results.has_value()) yield.results = Items{};
      return std::any_cast<Items&>(yield.results);
    };
    add = [map, items_of](const LoadedGame& game, Yield& yield) {
      if (auto result = map(game, yield.output)) items_of(yield).emplace_back(std::move(*result));
    };
    if (take_unread)
      add_unread = [items_of](const RawGame& raw, Yield& yield) { items_of(yield).emplace_back(StoredGame{raw}); };
    hand_over = [take, take_unread, items_of](Yield& yield, Output& output) {
      for (auto& item : std::exchange(items_of(yield), {})) {
        if (Mapped* result = std::get_if<Mapped>(&item)) take(*result, output);
        if (auto* unread = std::get_if<StoredGame>(&item)) take_unread(unread->raw(), output);
      }
    };
  }

  /// What the pipeline calls.
  std::function<void(const LoadedGame&, Yield&)> add;
  std::function<void(const RawGame&, Yield&)> add_unread = [](const RawGame&, Yield&) {};
  std::function<void(Yield&, Output&)> hand_over = [](Yield&, Output&) {};
};

}  // namespace kifu
