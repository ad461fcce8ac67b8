#include "document/stretch.hpp"

#include <algorithm>

namespace kifu {

Stretch::Stretch(RawGame model, const std::optional<Encoding>& encoding, std::uint64_t offset, std::string bytes,
                 std::size_t length)
    : game_{std::move(model)}, offset_{offset}, bytes_{std::move(bytes)} {
  while (starts_.back().at < length) {
    const auto [at, location] = starts_.back();
    const std::string_view rest = std::string_view{bytes_}.substr(at);
    const std::size_t size = game_.format->cut(rest);
    if (size == npos || size + cut_look_ahead > rest.size()) break;
    starts_.push_back({at + size, location_after_game(location, rest.substr(0, size), *game_.format, encoding)});
  }
}

bool Stretch::start_at(const GamePlace& place) {
  const auto last = starts_.end() - 1;
  const auto found = std::ranges::lower_bound(starts_.begin(), last, place.offset - offset_, {}, &Start::at);
  if (found == last || offset_ + found->at != place.offset) return false;
  starts_.erase(starts_.begin(), found);
  first_place_ = place;
  return true;
}

GamePlace Stretch::place_of(std::size_t start) const {
  const Location& first = starts_.front().location;
  Location location = starts_[start].location;
  if (location.line == first.line) location.column += first_place_.location.column - first.column;
  location.line += first_place_.location.line - first.line;
  return {first_place_.index + start, offset_ + starts_[start].at, location};
}

void Stretch::for_each_game(const std::function<void(const RawGame&)>& take) {
  for (std::size_t start = 0; start + 1 < starts_.size(); ++start) {
    const GamePlace place = place_of(start);
    game_.index = place.index;
    game_.offset = place.offset;
    game_.start = place.location;
    game_.bytes = std::string_view{bytes_}.substr(starts_[start].at, starts_[start + 1].at - starts_[start].at);
    take(game_);
  }
}

}  // namespace kifu
