#pragma once

#include <optional>
#include <string>

#include "run/pipeline/input_reader.hpp"

namespace kifu {

/// Takes `@24` or `#2` off the end of a path, unless a file has that very name.
std::optional<int> take_suffix(std::string& path, char sign);

/// The games that one argument names: those of a file, of a member of an archive, or with `#2` one of them.
class NamedGames {
 public:
  /// The options must outlive it.
  NamedGames(std::string argument, const RunOptions& options);

  /// The bytes of the game last until the next call. Throws `std::runtime_error` if the file cannot be read.
  bool next(RawGame& raw);

 private:
  std::optional<int> index_;
  std::string path_;
  std::string file_;
  InputReader games_;
};

}  // namespace kifu
