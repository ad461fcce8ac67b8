#include <algorithm>

#include "analysis/openings/formation_tables.hpp"
#include "analysis/openings/opening_names.hpp"
#include "record/legal_line.hpp"

namespace kifu::shogi {
namespace {

/// What happens later than this move is the middle game, and gives the opening no name.
constexpr int last_opening_move = 40;
/// The same for a trade of bishops, and for a rook that ranges after one.
constexpr int last_bishop_exchange = 26;
constexpr int last_wrong_diagonal = 16;
constexpr int never = 1000;

/// What one side has done before the fighting. Numbers are those of moves, and squares are as that side sees them.
struct Build {
  const Opening* ranging = nullptr;
  int ranged_at = never;
  /// The rook ranged only after its pawn had advanced, with the bishops in place.
  bool has_ranged_late = false;
  bool has_pushed_rook_pawn = false;
  bool has_taken_side_pawn = false;
  bool has_twisted = false;
  int traded_rook_pawn_at = never;
  int took_bishop_at = never;
  bool took_bishop_at_home = false;
  /// On its own file, so the bishops went with its pawn.
  bool took_bishop_by_rook = false;
  int wrong_diagonal_at = never;
  int closed_diagonal_at = never;
  int yagura_silver_at = never;
  int snowroof_silver_at = never;
  int left_gold_at = never;
  bool has_moved_king = false;
  bool has_castled_right = false;
  const Words* castle = nullptr;
  std::vector<const Variation*> variations;
};

const Opening* ranging_to(int file) {
  constexpr std::array by_file{&openings::central_rook, &openings::fourth_file_rook, &openings::third_file_rook,
                               &openings::opposing_rook};
  return by_file[static_cast<std::size_t>(std::min(file, 8) - 5)];
}

void note_rook_move(Build& build, Square from, Square to, Kind taken, int number) {
  // A rook may stop on one file on its way to another.
  constexpr int time_to_settle = 6;
  const bool is_level = from.rank() == to.rank();
  const bool has_exchanged = build.took_bishop_at != never;
  // A silver goes to 7g early in any opening with a trade of bishops. Otherwise it shows that the rook means to stay,
  // unless the rook goes behind it with its pawn unmoved.
  const bool is_committed =
      build.traded_rook_pawn_at != never ||
      (has_exchanged ? number > last_bishop_exchange
                     : build.yagura_silver_at != never && (to.file() != 8 || build.has_pushed_rook_pawn));
  const bool may_range = build.ranging == nullptr ? !is_committed : number <= build.ranged_at + time_to_settle;
  if (is_level && to.rank() == 8 && to.file() >= 5 && may_range) {
    if (build.ranging == nullptr) build.has_ranged_late = build.has_pushed_rook_pawn && !has_exchanged;
    build.ranging = ranging_to(to.file());
    build.ranged_at = std::min(build.ranged_at, number);
  }
  if (taken == Kind::pawn && from == Square::at(2, 4) && to == Square::at(3, 4)) build.has_taken_side_pawn = true;
  if (is_level && to.rank() == 6 && to.file() >= 7 && build.traded_rook_pawn_at != never) build.has_twisted = true;
}

void note_opening_move(Build& build, Color side, Move move, Kind taken, int number) {
  const Square to = seen_by(side, move.to);
  const auto first = [number](int& when) { when = std::min(when, number); };
  if (unpromoted(taken) == Kind::bishop) first(build.took_bishop_at);
  if (build.took_bishop_at == number) build.took_bishop_at_home = to == Square::at(2, 2);
  if (move.is_drop() && move.kind == Kind::bishop && to == Square::at(4, 5) && number <= last_wrong_diagonal)
    first(build.wrong_diagonal_at);
  if (move.kind == Kind::rook && to == Square::at(2, 4) && taken == Kind::pawn) first(build.traded_rook_pawn_at);
  if (build.took_bishop_at == number) build.took_bishop_by_rook = move.kind == Kind::rook && to == Square::at(2, 4);
  if (move.kind == Kind::pawn && to == Square::at(6, 6)) first(build.closed_diagonal_at);
  if (move.kind == Kind::pawn && to == Square::at(2, 6)) build.has_pushed_rook_pawn = true;
  if (move.kind == Kind::silver && to == Square::at(7, 7)) first(build.yagura_silver_at);
  if (move.kind == Kind::silver && to == Square::at(6, 7)) first(build.snowroof_silver_at);
  if (move.kind == Kind::gold && to == Square::at(7, 8)) first(build.left_gold_at);
  if (move.kind == Kind::king) build.has_castled_right = to.file() < 5;
  if (move.kind == Kind::rook && !move.is_drop()) note_rook_move(build, seen_by(side, move.from), to, taken, number);
}

void note_formations(Build& build, const Position& position, Color side, Move move, int number) {
  build.has_moved_king = build.has_moved_king || move.kind == Kind::king;
  const auto is_completed = [&](const Formation& formation) { return formation.is_completed(position, side, move.to); };
  if (build.has_moved_king && move.kind != Kind::pawn) {
    const auto castle = std::ranges::find_if(castles(), is_completed);
    if (castle != castles().end()) build.castle = &castle->name();
  }
  for (const Variation& variation : variations()) {
    if (number <= variation.last_move && is_completed(variation.formation)) build.variations.push_back(&variation);
  }
}

/// For a game in which neither rook ranges.
const Opening* static_opening(const Build& black, const Build& white) {
  const auto earlier = [&](int Build::* when) { return std::min(black.*when, white.*when); };
  const int pawn_trade = earlier(&Build::traded_rook_pawn_at);
  const int yagura_silver = earlier(&Build::yagura_silver_at);
  const int snowroof_silver = earlier(&Build::snowroof_silver_at);
  const int bishop_trade = std::max(black.took_bishop_at, white.took_bishop_at);
  const bool is_by_rook = black.took_bishop_by_rook || white.took_bishop_by_rook;
  if (bishop_trade < std::min(pawn_trade, last_bishop_exchange) && !is_by_rook) return &openings::bishop_exchange;
  if (black.has_taken_side_pawn || white.has_taken_side_pawn) return &openings::side_pawn;
  if (pawn_trade < std::min(yagura_silver, snowroof_silver)) {
    if (black.has_twisted || white.has_twisted) return &openings::twisting_rook;
    if (black.has_pushed_rook_pawn && white.has_pushed_rook_pawn) return &openings::double_wing;
  }
  if (yagura_silver != never) return &openings::yagura;
  if (snowroof_silver != never) return &openings::snowroof;
  return pawn_trade != never || is_by_rook ? &openings::static_rook : nullptr;
}

/// In a Yagura game, a rook may go to the centre to attack. Its king stays on the left, as with any static rook.
void forget_central_attack(Build& build, const Build& other) {
  if (build.ranging == &openings::central_rook && build.has_ranged_late && !build.has_castled_right &&
      other.ranging == nullptr && other.yagura_silver_at != never)
    build.ranging = nullptr;
}

const Opening* opening_of_game(const Build& black, const Build& white) {
  if (black.ranging != nullptr && white.ranging != nullptr) return &openings::double_ranging_rook;
  const Build& ranger = black.ranging != nullptr ? black : white;
  if (ranger.ranging == nullptr) return static_opening(black, white);
  // The feint has worked if the other side has set its gold against a static rook.
  const Build& other = black.ranging != nullptr ? white : black;
  const bool is_feint = ranger.has_ranged_late && other.left_gold_at < ranger.ranged_at;
  return is_feint ? &openings::feint_ranging_rook : ranger.ranging;
}

const Opening* family_of_side(const Build& build, const Opening* whole, bool has_ranging_opponent) {
  if (build.ranging != nullptr) return build.ranging;
  const Opening* plain = build.has_pushed_rook_pawn ? &openings::static_rook : nullptr;
  if (has_ranging_opponent || whole == &openings::static_rook) return plain;
  if (whole == &openings::twisting_rook && !build.has_twisted)
    return plain != nullptr ? &openings::double_wing : nullptr;
  if (whole != &openings::yagura && whole != &openings::snowroof) return whole;
  if (build.yagura_silver_at != never) return &openings::yagura;
  return build.snowroof_silver_at != never ? &openings::snowroof : &openings::static_rook;
}

/// The systems that are told by what a side does with its bishop.
const Opening* bishop_system(const Build& build, const Build& other, const Opening* family) {
  // Against a rook that has ranged, the same drop is only a counter.
  if (build.wrong_diagonal_at < other.ranged_at) return &openings::wrong_diagonal_bishop;
  const int trade = std::max(build.took_bishop_at, other.took_bishop_at);
  if (build.ranging != nullptr && build.ranging != &openings::central_rook &&
      trade < std::min(build.closed_diagonal_at, last_bishop_exchange))
    return &openings::exchange_ranging_rook;
  const bool loses_a_tempo = build.took_bishop_at_home && build.took_bishop_at < other.took_bishop_at;
  return family == &openings::bishop_exchange && loses_a_tempo ? &openings::tempo_loss_exchange : nullptr;
}

const Words* name_of_side(const Build& build, const Build& other, const Opening* whole) {
  const Opening* family = family_of_side(build, whole, other.ranging != nullptr);
  if (const Opening* system = bishop_system(build, other, family)) return &system->name;
  const bool is_plainly_static =
      build.ranging == nullptr && family != &openings::bishop_exchange && family != &openings::side_pawn;
  const auto last = std::ranges::find(build.variations.rbegin(), build.variations.rend(),
                                      is_plainly_static ? &openings::static_rook : family, &Variation::family);
  if (last != build.variations.rend()) return &(*last)->formation.name();
  return family == nullptr ? nullptr : &family->name;
}

}  // namespace

OpeningNames name_opening(const Replay& game) {
  const Game& record = game.record().shogi;
  const bool is_even = record.start == even_start();
  if (!game.has_played() || (!is_even && record.handicap == nullptr)) return {};
  std::array<Build, 2> builds;
  bool has_fighting = false;
  for (const Turn& turn : LegalLine{game}) {
    // What follows a pass or a foul is an analysis, and no opening.
    if (turn.is_pass || turn.node >= game.first_allowed_foul()) break;
    const Kind taken = turn.before.at(turn.move.to).kind();
    has_fighting = taken != Kind::none && taken != Kind::pawn && unpromoted(taken) != Kind::bishop;
    if (has_fighting) break;
    Build& build = builds[index_of(turn.color)];
    if (turn.number <= last_opening_move) note_opening_move(build, turn.color, turn.move, taken, turn.number);
    note_formations(build, turn.after, turn.color, turn.move, turn.number);
  }
  for (std::size_t side = 0; side < 2; ++side) forget_central_attack(builds[side], builds[1 - side]);
  OpeningNames names;
  // The names for a whole game say what both rooks and bishops do, so they do not fit a handicap game.
  const Opening* whole = is_even ? opening_of_game(builds[0], builds[1]) : nullptr;
  if (whole != nullptr) names.whole = &whole->name;
  for (std::size_t side = 0; side < 2; ++side) {
    const Build& build = builds[side];
    names.openings[side] = name_of_side(build, builds[1 - side], whole);
    names.castles[side] = has_fighting && !build.has_moved_king ? &sitting_king : build.castle;
  }
  return names;
}

}  // namespace kifu::shogi
