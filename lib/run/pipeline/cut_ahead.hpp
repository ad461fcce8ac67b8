#pragma once

#include <optional>
#include <vector>

#include "document/stretch.hpp"
#include "run/pipeline/input_reader.hpp"
#include "system/workers.hpp"

namespace kifu {

/// Reads and cuts a large plain file on many threads, ahead of its reader. The reader still takes the few games that
/// no stretch holds: the first, the last, and very large ones.
class CutAhead {
 public:
  static bool can_follow(const RawGame& raw) {
    return raw.is_editable && !raw.was_utf16 && !raw.is_last && !raw.problem && raw.failure.empty();
  }

  CutAhead(InputReader& reader, RawGame model, std::optional<Encoding> encoding, const Workers& workers)
      : reader_{reader}, model_{std::move(model)}, encoding_{encoding}, workers_{workers} {}

  /// The reader's next games, which it then passes over. Nothing if it has to cut the next game itself.
  std::optional<Stretch> next();

 private:
  void cut_from(std::uint64_t number);

  InputReader& reader_;
  RawGame model_;
  std::optional<Encoding> encoding_;
  const Workers& workers_;
  /// The file is divided at fixed offsets, so the stretches are the same for any number of threads.
  std::vector<std::optional<Stretch>> stretches_;
  std::uint64_t first_number_ = 0;
};

}  // namespace kifu
