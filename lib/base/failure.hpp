#pragma once

#include <stdexcept>
#include <utility>

#include "base/language.hpp"

namespace kifu {

/// Why something failed, in both languages. `what()` gives the English.
struct Reason {
  Phrase reason;
};

template <typename Exception>
class WithReason : public Exception, public Reason {
 public:
  explicit WithReason(Phrase why) : Exception{why.english}, Reason{std::move(why)} {}
  template <typename First, typename... Rest>
  WithReason(const Wording<1 + sizeof...(Rest)>& pattern, const First& first, const Rest&... rest)
      : WithReason{say(pattern, first, rest...)} {}
};

/// A wrong call.
using UsageError = WithReason<std::invalid_argument>;
/// Trouble with the environment, such as a file that cannot be written.
using Failure = WithReason<std::runtime_error>;

Phrase reason_of(const std::exception& error);

/// What the system says of an error, with the usual ones in Japanese too.
Phrase system_reason(const std::string& message);
Phrase system_reason(int error);

}  // namespace kifu
