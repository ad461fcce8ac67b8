#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/command.hpp"
#include "engine/usi_output.hpp"

namespace kifu::engine {

/// The options that a USI engine offers, and the commands that set them.
class UsiOptions {
 public:
  void add(UsiOption option) { offered_.push_back(std::move(option)); }
  /// In any letter case. Null if there is none.
  const UsiOption* find(std::string_view name) const;

  /// The line that sets a number, or the nearest that the engine allows. Empty if it has no such option.
  std::string setting(std::string_view name, std::int64_t value) const;
  /// The lines for our defaults and the user's choices. Throws `EngineFailure` for a choice that is not offered.
  std::string first_settings(const std::vector<Option>& chosen) const;

 private:
  std::string checked_setting(const Option& choice) const;

  std::vector<UsiOption> offered_;
};

bool is_chosen(const std::vector<Option>& chosen, std::string_view name);

}  // namespace kifu::engine
