#pragma once

#include <stdexcept>

namespace kifu {

/// A wrong call. Like any invalid argument, it ends the run with status 2.
class UsageError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

}  // namespace kifu
