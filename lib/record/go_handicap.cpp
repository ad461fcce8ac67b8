#include "record/go_handicap.hpp"

namespace kifu::go {

bool place_fixed_handicap(Game& game, int count, Span span, SideStars sides) {
  const int side = game.size.width;
  if (count < 2 || count > 9 || side != game.size.height || side < 9 || side % 2 == 0) return false;
  const auto near = static_cast<std::uint8_t>(side >= 13 ? 3 : 2);
  const auto middle = static_cast<std::uint8_t>(side / 2);
  const auto far = static_cast<std::uint8_t>(side - 1 - near);
  const auto place = [&](Point point) { game.add_setup(root_node, {point, point, Stone::black, span}); };

  place({far, near});
  place({near, far});
  if (count >= 3) place({near, near});
  if (count >= 4) place({far, far});
  if (count >= 8 || (count >= 6 && sides == SideStars::left_and_right)) {
    place({near, middle});
    place({far, middle});
  }
  if (count >= 8 || (count >= 6 && sides == SideStars::top_and_bottom)) {
    place({middle, near});
    place({middle, far});
  }
  if (count >= 5 && count % 2 == 1) place({middle, middle});
  return true;
}

}  // namespace kifu::go
