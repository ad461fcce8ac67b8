#include "run/pipeline/cut_ahead.hpp"

#include <utility>

namespace kifu {
namespace {

constexpr std::size_t stretch_length = std::size_t{256} << 10;
/// Room for the end of the last game that starts in a stretch.
constexpr std::size_t overhang = std::size_t{64} << 10;

}  // namespace

void CutAhead::cut_from(std::uint64_t number) {
  const FileSource& file = reader_.files().file();
  const std::uint64_t last_number = std::max(number, file.size() / stretch_length);
  first_number_ = number;
  stretches_.clear();
  stretches_.resize(std::min<std::uint64_t>(workers_.enough_tasks, last_number - number + 1));
  workers_.for_each(stretches_.size(), [&](std::size_t index) {
    const std::uint64_t offset = (number + index) * stretch_length;
    stretches_[index].emplace(model_, encoding_, offset, file.bytes_at(offset, stretch_length + overhang),
                              stretch_length);
  });
}

std::optional<Stretch> CutAhead::next() {
  GameCutter& cutter = reader_.cutter();
  const std::uint64_t number = cutter.next_place().offset / stretch_length;
  if (number >= first_number_ + stretches_.size()) cut_from(number);
  std::optional<Stretch>& stretch = stretches_[number - first_number_];
  if (!stretch || !stretch->start_at(cutter.next_place())) return std::nullopt;
  cutter.skip_to(stretch->end());
  return std::exchange(stretch, std::nullopt);
}

}  // namespace kifu
