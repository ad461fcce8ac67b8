#pragma once

#include <string>

#include "run/pipeline/input_reader.hpp"
#include "run/pipeline/named_part.hpp"

namespace kifu {

/// The games that one argument names: those of a file, of a member of an archive, or with `#2` one of them.
class NamedGames {
 public:
  /// The options must outlive it.
  NamedGames(NamedPart part, const RunOptions& options)
      : part_{std::move(part)}, games_{{.path = part_.file, .status = status_of(part_.file)}, options} {}

  /// The bytes of the game last until the next call. Throws `std::runtime_error` if the file cannot be read.
  bool next(RawGame& raw);

 private:
  NamedPart part_;
  InputReader games_;
};

}  // namespace kifu
