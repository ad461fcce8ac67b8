#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace kifu {

namespace detail {
struct Access;
struct PositionState;
}  // namespace detail

/// In shogi, black is sente or shitate.
enum class Side : std::uint8_t { black, white };

/// A move that breaks the rules, or a position that lies behind one.
class [[gnu::visibility("default")]] IllegalMove : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// A legal position of Go or shogi. It never changes, is cheap to copy, and is safe to use from several threads.
/// A move is text: USI such as `7g7f` or `P*5e` in shogi, and an SGF point such as `pd`, or `pass`, in Go.
/// It knows a ko, but no earlier position: a superko or a perpetual check is for `Game::lint` to find.
class [[gnu::visibility("default")]] Position {
 public:
  // These throw `std::invalid_argument` for a position that cannot be read or is illegal.
  /// The start of an even game.
  static Position shogi();
  static Position shogi(std::string_view sfen);
  /// An empty board.
  static Position go(int size = 19);
  /// Rows from the top joined by `/`, with `X`, `O` and `.`.
  static Position go(std::string_view rows, Side to_move = Side::black);

  /// `go` or `shogi`.
  std::string game() const;
  /// SFEN without a move number, or the rows of a Go board.
  std::string text() const;
  Side to_move() const;
  /// What stands on a square such as `7g`, as in SFEN, or on a point such as `pd`: `X` or `O`. Empty if nothing does.
  std::string at(std::string_view place) const;
  /// How many pieces of each kind, by their capital letters. Empty in Go.
  std::map<std::string, int> hand(Side side) const;
  /// Whether the king of the side to move is attacked.
  bool is_check() const;

  std::vector<std::string> legal_moves() const;
  bool is_legal(std::string_view move) const;
  /// Throws `IllegalMove`.
  [[nodiscard]] Position after(std::string_view move) const;

  /// The position as `Samples` has it: the board in rows from the top left, and in shogi the two hands.
  struct Numbers {
    int columns = 0;
    std::vector<std::int8_t> board;
    std::vector<std::uint8_t> hands;
  };
  Numbers numbers() const;

  /// For another process that runs the same release.
  std::string packed() const;
  /// Throws `std::invalid_argument` for other bytes.
  static Position unpacked(std::string_view bytes);

  /// A picture that stands alone.
  std::string svg() const;

  /// The same board, hands and side to move.
  friend bool operator==(const Position& one, const Position& other) {
    return one.to_move() == other.to_move() && one.text() == other.text();
  }
  friend bool operator!=(const Position& one, const Position& other) { return !(one == other); }

 private:
  friend detail::Access;

  explicit Position(std::shared_ptr<const detail::PositionState> state) : state_{std::move(state)} {}

  std::shared_ptr<const detail::PositionState> state_;
};

}  // namespace kifu
