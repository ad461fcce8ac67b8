#pragma once

#include <array>
#include <limits>

#include "analysis/openings/formation.hpp"

namespace kifu::shogi {

/// A family of openings. It is told by how the rooks and bishops move, which no one diagram can show.
struct Opening {
  Words name;
  /// For docs/openings.md, with squares as black sees them.
  std::string_view sign;
};

namespace openings {

inline constexpr Opening central_rook{
    {"Central Rook", "中飛車"}, "the rook ranges to file 5, unless it attacks a Yagura with its king on the left"};
inline constexpr Opening fourth_file_rook{{"Fourth File Rook", "四間飛車"}, "the rook ranges to file 6"};
inline constexpr Opening third_file_rook{{"Third File Rook", "三間飛車"}, "the rook ranges to file 7"};
inline constexpr Opening opposing_rook{{"Opposing Rook", "向かい飛車"}, "the rook ranges to file 8"};
inline constexpr Opening double_ranging_rook{{"Double Ranging Rook", "相振り飛車"}, "both rooks range"};
inline constexpr Opening feint_ranging_rook{
    {"Feint Ranging Rook", "陽動振り飛車"},
    "the rook ranges after its pawn has gone to ２六 and the other side's gold to ３二, with the bishops in place"};
inline constexpr Opening static_rook{{"Static Rook", "居飛車"},
                                     "no rook ranges, or one side's does not, and no more can be said"};
inline constexpr Opening side_pawn{{"Side Pawn Capture", "横歩取り"},
                                   "a rook goes from ２四 to take the pawn on ３四, in a game that is no 角換わり"};
inline constexpr Opening twisting_rook{{"Twisting Rook", "ひねり飛車"},
                                       "a rook trades its pawn, and then crosses to the left along rank 6"};
inline constexpr Opening bishop_exchange{{"Bishop Exchange", "角換わり"},
                                         "the bishops are traded before any rook's pawn"};
inline constexpr Opening double_wing{
    {"Double Wing Attack", "相掛かり"},
    "both rooks' pawns advance, and one is traded before a silver has gone to ７七 or ６七"};
inline constexpr Opening yagura{{"Yagura", "矢倉"}, "a silver goes to ７七, and the bishops stay on the board"};
inline constexpr Opening snowroof{{"Snowroof", "雁木"}, "a silver goes to ６七, and none to ７七"};

// These name one side's play, and never a whole game.
inline constexpr Opening tempo_loss_exchange{
    {"Tempo Loss Bishop Exchange", "一手損角換わり"},
    "one side only: in a 角換わり, it starts the trade by taking the bishop on ２二"};
inline constexpr Opening wrong_diagonal_bishop{
    {"Wrong Diagonal Bishop", "筋違い角"},
    "one side only: it drops a bishop on ４五 within the first 16 moves, before the other rook ranges"};
inline constexpr Opening exchange_ranging_rook{
    {"Bishop Exchange Ranging Rook", "角交換振り飛車"},
    "one side only: its rook ranges past file 5, and the bishops are traded early, with its pawn still on ６七"};

inline constexpr std::array all{&central_rook,
                                &fourth_file_rook,
                                &third_file_rook,
                                &opposing_rook,
                                &double_ranging_rook,
                                &feint_ranging_rook,
                                &side_pawn,
                                &twisting_rook,
                                &bishop_exchange,
                                &double_wing,
                                &yagura,
                                &snowroof,
                                &static_rook,
                                &tempo_loss_exchange,
                                &wrong_diagonal_bishop,
                                &exchange_ranging_rook};

}  // namespace openings

/// A finer name for one side's play within a family. Those of `static_rook` hold in every family whose bishops and side
/// pawns stay on the board.
struct Variation {
  const Opening* family;
  Formation formation;
  /// It counts only if it stands by then.
  int last_move = std::numeric_limits<int>::max();
};

inline constexpr Words sitting_king{"Sitting King", "居玉"};

/// Where one move completes several, the first counts. A name may have several diagrams.
std::span<const Formation> castles();
std::span<const Variation> variations();

}  // namespace kifu::shogi
