#include "analysis/book/book_board.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "base/hash.hpp"
#include "board/shogi/notation.hpp"
#include "board/shogi/sfen.hpp"

namespace kifu {
namespace {

class ShogiBookBoard final : public BookBoard {
 public:
  explicit ShogiBookBoard(const BookStart& start) : start_{start}, position_{start.position} {}

  void go_to_start() override {
    position_ = start_.position;
    played_.clear();
  }

  void play(BookMove move) override {
    const shogi::Move whole = move.as_shogi(position_);
    played_.emplace_back(whole, position_.at(whole.to));
    position_.play(whole);
  }

  void take_back() override {
    position_.take_back(played_.back().first, played_.back().second);
    played_.pop_back();
  }

  std::uint64_t key(Color /*mover*/) const override { return position_.key(); }
  bool can_record(BookMove /*move*/) override { return true; }
  TurnedMove to_standard(BookMove move) const override { return {move}; }
  TurnedMove from_standard(BookMove move) const override { return {move}; }
  void turn_to_standard() override {}

  std::string position() const override { return to_sfen(position_); }
  std::string name_of(BookMove move) const override { return to_usi(move.as_shogi(position_)); }
  std::string label_of(BookMove move) const override { return to_japanese(move.as_shogi(position_), move.color()); }

 private:
  const BookStart& start_;
  shogi::Position position_;
  /// Each move with what it took.
  std::vector<std::pair<shogi::Move, shogi::Piece>> played_;
};

/// `Count` is how many frames map the area onto itself.
template <std::size_t Count>
class GoBookBoard final : public BookBoard {
 public:
  GoBookBoard(const BookStart& start, const std::vector<Frame>& frames) : start_{start}, board_{start.size} {
    std::ranges::copy(frames, frames_.begin());
    stone_keys_.resize(2 * static_cast<std::size_t>(start.size.width * start.size.height));
    for_each_point(whole_board(start.size), [&](go::Point point) {
      for (const Color color : both_colors) {
        for (std::size_t frame = 0; frame < Count; ++frame)
          stone_keys_[index_of(point, color)][frame] =
              mixed(BookMove{frames_[frame]({go::Action::play, color, point}, start.size)}.code() + 3);
      }
    });
    for (const go::Move stone : start.stones) set(stone);
    start_moment_ = {keys_, board_.checkpoint()};
  }

  void go_to_start() override {
    go_to(start_moment_);
    earlier_.clear();
  }

  void play(BookMove packed_move) override {
    const go::Move move = packed_move.as_go();
    const go::Board::Checkpoint before = earlier_.emplace_back(Moment{keys_, board_.checkpoint()}).checkpoint;
    // A ko may have been fought outside the corner.
    board_.pass();
    if (move.action == go::Action::pass) return;
    board_.play(move.color, move.point, go::Suicide::forbidden);
    board_.for_each_change(
        before, [&](go::Point point) { flip(point, point == move.point ? move.color : opponent(move.color)); });
  }

  void take_back() override {
    go_to(earlier_.back());
    earlier_.pop_back();
  }

  std::uint64_t key(Color mover) const override {
    return least_key() ^ (start_.is_corner ? 0 : mixed(kifu::index_of(mover) + 1));
  }

  bool can_record(BookMove move) override {
    if (move.as_go().action == go::Action::pass) return true;
    // A move that cannot be played changes nothing, so it too gives an earlier position.
    play(move);
    const bool is_new =
        std::ranges::none_of(earlier_, [this](const Moment& moment) { return moment.keys[0] == keys_[0]; });
    take_back();
    return is_new;
  }

  TurnedMove to_standard(BookMove move) const override { return least_image(move, std::identity{}); }
  TurnedMove from_standard(BookMove move) const override { return least_image(move, &Frame::inverse); }

  void turn_to_standard() override {
    const Frame frame = frames_[static_cast<std::size_t>(std::ranges::min_element(keys_) - keys_.begin())];
    std::vector<go::Move> stones;
    for_each_point(start_.area(), [&](go::Point point) {
      if (board_.at(point) == go::Stone::none) return;
      stones.push_back(frame({go::Action::play, color_of(board_.at(point)), point}, start_.size));
      board_.set(point, go::Stone::none);
    });
    keys_ = {};
    for (const go::Move stone : stones) set(stone);
  }

  std::string position() const override { return board_.rows(); }
  std::string name_of(BookMove move) const override { return to_sgf(move.as_go()); }
  std::string label_of(BookMove packed_move) const override {
    const go::Move move = packed_move.as_go();
    return fmt::format("{} {}", move.color == Color::black ? 'B' : 'W',
                       move.action == go::Action::pass ? "pass" : to_label(move.point, start_.size));
  }

 private:
  using Keys = std::array<std::uint64_t, Count>;
  struct Moment {
    Keys keys;
    go::Board::Checkpoint checkpoint;
  };

  std::size_t index_of(go::Point point, Color color) const {
    return 2 * (point.y * static_cast<std::size_t>(start_.size.width) + point.x) + kifu::index_of(color);
  }

  void flip(go::Point point, Color color) {
    const Keys& stone = stone_keys_[index_of(point, color)];
    for (std::size_t frame = 0; frame < Count; ++frame) keys_[frame] ^= stone[frame];
  }

  void set(go::Move stone) {
    board_.set(stone.point, go::stone_of(stone.color));
    flip(stone.point, stone.color);
  }

  void go_to(const Moment& moment) {
    keys_ = moment.keys;
    board_.rewind(moment.checkpoint);
  }

  std::uint64_t least_key() const { return std::ranges::min(keys_); }

  /// Over the frames that give the standard form.
  TurnedMove least_image(BookMove move, const auto& direction) const {
    const std::uint64_t least = least_key();
    std::optional<TurnedMove> best;
    for (std::size_t index = 0; index < Count; ++index) {
      if (keys_[index] != least) continue;
      const Frame frame = std::invoke(direction, frames_[index]);
      const BookMove image{frame(move.as_go(), start_.size)};
      if (!best || image < best->move) best = {image, frame.is_swapped};
    }
    return best.value_or(TurnedMove{move});
  }

  const BookStart& start_;
  std::array<Frame, Count> frames_;
  /// For each point and colour, what its stone adds to the key of each frame.
  std::vector<Keys> stone_keys_;
  go::Board board_;
  Keys keys_{};
  Moment start_moment_{};
  std::vector<Moment> earlier_;
};

}  // namespace

std::unique_ptr<BookBoard> BookBoard::create(const BookStart& start) {
  if (start.game == GameKind::shogi) return std::make_unique<ShogiBookBoard>(start);
  std::vector<Frame> frames = start.frames();
  const go::Point top_right{start.area().bottom_right.x, 0};
  if (start.is_corner)
    std::erase_if(frames, [&](const Frame& frame) { return frame.symmetry(top_right, start.size) != top_right; });
  if (frames.size() == 4) return std::make_unique<GoBookBoard<4>>(start, frames);
  return std::make_unique<GoBookBoard<go::Symmetry::count>>(start, frames);
}

}  // namespace kifu
