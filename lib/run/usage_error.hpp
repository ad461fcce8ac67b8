#pragma once

#include <stdexcept>

namespace kifu {

/// A wrong call. It ends the run with status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace kifu
