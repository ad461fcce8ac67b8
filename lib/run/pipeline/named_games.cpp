#include "run/pipeline/named_games.hpp"

#include <fmt/format.h>

#include "base/failure.hpp"
#include "base/scanner.hpp"

namespace kifu {

std::optional<int> take_suffix(std::string& path, char sign) {
  const std::size_t at = path.rfind(sign);
  const std::optional<int> number =
      at == npos || status_of(path).exists() ? std::nullopt : whole_number(path.substr(at + 1));
  if (number) path = std::string{trim_end(path.substr(0, at))};
  return number;
}

NamedGames::NamedGames(std::string argument, const RunOptions& options)
    : index_{take_suffix(argument, '#')},
      path_{std::move(argument)},
      file_{file_holding(path_)},
      games_{{.path = file_, .status = status_of(file_)}, options} {}

bool NamedGames::next(RawGame& raw) {
  while (games_.next(raw)) {
    if (!raw.failure.empty())
      throw Failure{{"cannot read {}: {}", "{} を読めません: {}"}, file_, system_reason(raw.failure)};
    if ((file_ == path_ || raw.path == path_) && (!index_ || std::cmp_equal(raw.index, *index_))) return true;
  }
  return false;
}

}  // namespace kifu
