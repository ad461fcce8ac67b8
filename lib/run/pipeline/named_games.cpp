#include "run/pipeline/named_games.hpp"

#include "base/failure.hpp"

namespace kifu {

bool NamedGames::next(RawGame& raw) {
  while (games_.next(raw)) {
    if (!raw.failure.empty())
      throw Failure{{"cannot read {}: {}", "{} を読めません: {}"}, part_.file, system_reason(raw.failure)};
    const bool is_in_part = part_.member().empty() || member_part(raw.file, raw.path) == part_.member();
    if (is_in_part && part_.index.value_or(raw.index) == raw.index) return true;
  }
  return false;
}

}  // namespace kifu
