#pragma once

#include "record/findings.hpp"

/// The text of every finding, in one place so that it can be translated.
namespace kifu::msg {

using enum RuleId;

// Shogi moves. {0} is the side, {1} the piece, {2} the destination, {3} the origin, {4} what else is concerned.
using MoveMessage = Message<5>;
inline constexpr Message<1> moves_twice{turn_order, "{} moves twice in a row"};
inline constexpr Message<2> moves_first{turn_order, "{} moves first, but it is {}'s turn in the start position"};
inline constexpr MoveMessage ambiguous{ambiguous_move,
                                       "{0} can move a {1} to {2} from {4}, and the text does not say which"};
inline constexpr MoveMessage no_candidate{illegal_move, "{0} has no {1} that can move to {2}"};
inline constexpr MoveMessage no_fitting_candidate{
    illegal_move, "{0} has no {1} that moves to {2} as the text says; it could come from {4}"};
inline constexpr MoveMessage empty_origin{illegal_move, "{0} moves a {1} from {3} to {2}, but {3} is empty"};
inline constexpr MoveMessage wrong_piece{illegal_move, "{0} moves a {1} from {3} to {2}, but {3} holds {4}"};
inline constexpr MoveMessage unpromotes{illegal_move,
                                        "{0} moves a {1} from {3} to {2}, but {3} holds {4}, which cannot turn back"};
inline constexpr MoveMessage unreachable{illegal_move, "{0}'s {1} on {3} cannot move to {2}"};
inline constexpr MoveMessage blocked{illegal_move, "{0}'s {1} on {3} cannot reach {2}: {4} is in the way"};
inline constexpr MoveMessage takes_own_piece{illegal_move, "{0} moves a {1} from {3} to {2}, which holds {4}"};
inline constexpr MoveMessage drops_promoted{illegal_drop,
                                            "{0} drops a {1} on {2}, but a piece is always dropped unpromoted"};
inline constexpr MoveMessage not_in_hand{illegal_drop, "{0} drops a {1} on {2}, but has none in hand"};
inline constexpr MoveMessage drop_on_piece{illegal_drop, "{0} drops a {1} on {2}, which holds {4}"};
inline constexpr MoveMessage cannot_promote{illegal_promotion, "{0} promotes a {1} on {2}, but a {1} cannot promote"};
inline constexpr MoveMessage promotes_outside_zone{
    illegal_promotion, "{0} promotes a {1} going from {3} to {2}, but neither square is in the promotion zone"};
inline constexpr MoveMessage moves_to_dead_end{dead_piece,
                                               "{0} moves a {1} to {2} without promoting, and it can never move again"};
inline constexpr MoveMessage drops_on_dead_end{dead_piece, "{0} drops a {1} on {2}, where it can never move"};
inline constexpr MoveMessage drops_second_pawn{double_pawn, "{0} drops a {1} on {2}, but already has one on {4}"};
inline constexpr MoveMessage king_walks_into_check{king_in_check,
                                                   "{0} moves the {1} to {2}, where it is attacked by {4}"};
inline constexpr MoveMessage ignores_check{king_in_check,
                                           "{0} plays a {1} to {2} and leaves the king in check from {4}"};
inline constexpr MoveMessage exposes_king{king_in_check, "{0} moves a {1} from {3} to {2} and exposes the king to {4}"};
inline constexpr MoveMessage mates_by_pawn_drop{pawn_drop_mate, "{0} mates the king on {4} by dropping a {1} on {2}"};
inline constexpr Message<2> checks_perpetually{
    perpetual_check, "the position stands for the fourth time, and {} has given check with every move from move {}"};

// Shogi start positions.
inline constexpr Message<1> dead_at_start{dead_piece, "in the start position, {} can never move"};
inline constexpr Message<2> pawns_at_start{double_pawn,
                                           "in the start position, {} has more than one pawn on a file: {}"};
inline constexpr Message<3> check_at_start{
    king_in_check, "in the start position, {}'s king on {} is in check from {}, and it is the other side's turn"};
inline constexpr Message<6> too_many_pieces{
    piece_count,
    "there are {1} {0}s where the set has {2}: {3} on the board, {4} in hand and {5} in the handicap's box"};
inline constexpr Message<5> too_many_pieces_unboxed{
    piece_count, "there are {1} {0}s where the set has {2}: {3} on the board and {4} in hand"};
inline constexpr Message<2> several_kings{king_count, "{} has more than one king: {}"};
inline constexpr Message<1> king_in_hand{king_count, "{} has a king in hand"};

// Go moves.
inline constexpr Message<3> point_occupied{occupied_point, "{} plays {}, which already holds a {} stone"};
inline constexpr Message<5> move_off_board{off_board, "{} plays '{}' (column {}, row {}), which is off the {} board"};
inline constexpr Message<4> setup_off_board{off_board,
                                            "the setup names '{}' (column {}, row {}), which is off the {} board"};
inline constexpr Message<3> retakes_ko{ko, "{} plays {} and at once retakes the ko that {} has just taken"};
inline constexpr Message<2> lone_suicide{suicide, "{} plays {}, where the stone has no liberty and captures nothing"};
inline constexpr Message<3> chain_suicide{suicide,
                                          "{} plays {} and fills the last liberty of its own chain of {} stones"};

inline constexpr Message<2> foul_on_record{recorded_foul, "{}; the record says that this foul ({}) ended the game"};

// Files and limits.
inline constexpr Message<0> empty_file{syntax, "the file is empty"};
inline constexpr Message<0> not_a_record{syntax, "this is not a Go or shogi record in any format that can be read"};
inline constexpr Message<1> not_this_format{syntax, "there is no game here that can be read as {}"};
inline constexpr Message<1> broken_container{syntax, "the archive or compressed data cannot be read: {}"};
inline constexpr Message<1> game_too_large{
    limit, "no game ends within {} MiB, the limit for one game; the rest of this file is not read"};
inline constexpr Message<2> too_many{limit, "the game has more than {} {}, which is the limit"};
inline constexpr Message<1> nested_too_deeply{limit, "the nesting is deeper than {} levels, which is the limit"};
inline constexpr Message<1> containers_too_deep{
    limit, "archives and compression are nested more than {} deep, which is the limit"};
inline constexpr Message<1> too_many_findings{limit, "the game has more than {} findings; the rest are not shown"};
inline constexpr Message<0> out_of_memory{limit, "there is not enough memory for this game"};

// Text.
inline constexpr Message<2> wrong_charset{encoding, "the record declares {}, but its text is {}"};
inline constexpr Message<2> unknown_charset{encoding,
                                            "the record declares {}, which cannot be decoded; its text was read as {}"};
inline constexpr Message<2> close_guess{encoding,
                                        "the text was read as {}, but {} fits almost as well; --encoding settles it"};
inline constexpr Message<1> undecodable_bytes{damaged_text, "some bytes are not valid {} and are shown as U+FFFD"};
inline constexpr Message<0> padded_file{nonstandard, "NUL bytes or a DOS end-of-file mark follow the record"};
inline constexpr Message<2> undeclared_charset{nonstandard,
                                               "the text is {}, but with no declaration the format means {}"};

// Headers.
inline constexpr Message<1> unreadable_date{bad_header, "the date '{}' cannot be understood"};
inline constexpr Message<1> impossible_date{bad_header, "the date '{}' is not in the calendar"};
inline constexpr Message<1> ambiguous_date{
    bad_header, "the date '{}' can be read in more than one way; write it with a four-digit year first"};
inline constexpr Message<1> unreadable_result{bad_header, "the result '{}' cannot be understood"};
inline constexpr Message<1> unreadable_komi{bad_header, "the komi '{}' cannot be understood"};
inline constexpr Message<1> impossible_komi{bad_header, "the komi '{}' is more than the whole board"};
inline constexpr Message<1> unreadable_size{
    bad_header, "the board size '{}' is not one from 1x1 to 52x52, so the moves are not checked"};
inline constexpr Message<1> other_sgf_game{unsupported_game, "GM[{}] is a game other than Go, so it is skipped"};
inline constexpr Message<1> shogi_variant{unsupported_game, "{} is a variant of shogi, so the game is skipped"};
inline constexpr Message<0> other_shogi_board{unsupported_game,
                                              "the board is not 9x9, so the game is skipped as a variant of shogi"};

// Any reader.
inline constexpr Message<1> unreadable_line{syntax, "the line '{}' cannot be read"};
inline constexpr Message<2> unreadable_move{syntax, "the move '{}' cannot be read; a move looks like {}"};
inline constexpr Message<2> unreadable_part{syntax, "the {} '{}' cannot be read"};
inline constexpr Message<1> cut_before{syntax, "the game breaks off before {}; moves may be lost"};
inline constexpr Message<2> unknown_word{nonstandard, "'{}' is not an ending that {} defines"};
inline constexpr Message<2> skipped_line{nonstandard, "a line that is not part of {} is passed over: '{}'"};
inline constexpr Message<2> dialect_value{nonstandard, "the {} '{}' is not written in the standard form"};

// SGF.
inline constexpr Message<1> unclosed_value{syntax, "the value of {} is never closed by ']'; the game breaks off here"};
inline constexpr Message<1> property_without_value{syntax, "'{}' is not followed by a value in [ ]"};
inline constexpr Message<1> stray_text{syntax, "'{}' is not a property, ';', '(' or ')'"};
inline constexpr Message<0> node_after_variation{
    syntax, "a node follows a closed variation; a '(' is missing here, or there is a ')' too many before"};
inline constexpr Message<0> moves_outside_tree{
    syntax, "there are moves outside the game tree; a '(' is missing or there is a ')' too many"};
inline constexpr Message<1> other_record_outside{syntax,
                                                 "a {} record follows the game tree; a file may hold only one format"};
inline constexpr Message<1> several_moves_in_value{syntax, "{} has more than one value"};
inline constexpr Message<0> size_changes{syntax, "SZ changes the size of the board in the middle of the game"};
inline constexpr Message<0> text_around_tree{nonstandard, "there is text outside the game tree"};
inline constexpr Message<0> missing_semicolon{nonstandard, "a node does not start with ';'"};
inline constexpr Message<0> empty_variation{nonstandard, "a pair of parentheses holds no node of its own"};
inline constexpr Message<0> unescaped_bracket{nonstandard,
                                              "a ']' or '\\' inside a value is not escaped as it should be"};
inline constexpr Message<0> two_moves_in_node{nonstandard,
                                              "one node holds two moves; they are played in the order written"};
inline constexpr Message<0> odd_move_value{nonstandard, "a move has blanks in its value, or spells out a pass"};
inline constexpr Message<0> lower_case_name{nonstandard, "property names have lower-case letters, which FF[4] forbids"};
inline constexpr Message<0> implied_handicap{
    nonstandard, "the handicap stones are not in the record; they are placed as the Fox server does"};
inline constexpr Message<2> relay_property{nonstandard, "{} is used for the {}, as live relays do"};
inline constexpr Message<2> wrong_value_type{nonstandard, "{} must hold {}"};
inline constexpr Message<1> repeated_property{nonstandard, "{} occurs twice in one node"};
inline constexpr Message<1> several_values{nonstandard, "{} may have only one value"};
inline constexpr Message<1> root_property_elsewhere{nonstandard, "{} belongs in the root node"};
inline constexpr Message<1> needs_move{nonstandard, "{} belongs in a node with a move"};
inline constexpr Message<0> setup_beside_move{nonstandard,
                                              "one node holds both setup and a move; the setup is applied first"};
inline constexpr Message<2> exclusive_properties{nonstandard, "{} and {} may not share a node"};
inline constexpr Message<0> scattered_game_info{nonstandard,
                                                "game information stands in two nodes of one line of play"};
inline constexpr Message<1> point_twice{nonstandard, "{} names a point that its node has already used"};
inline constexpr Message<1> mark_off_board{nonstandard, "{} names a point off the board"};

// GIB, NGF and UGF.
inline constexpr Message<2> no_handicap_placement{syntax,
                                                  "the format has no placement for {} handicap stones on a {} board"};
inline constexpr Message<2> moves_missing{
    syntax, "the header announces {} moves, but only {} follow; the file is probably cut"};
inline constexpr Message<1> ngf_header_length{
    syntax, "the header has {} lines where NGF has 12, so their meaning is not known"};
inline constexpr Message<0> enciphered{syntax,
                                       "the moves are enciphered; save the game from its program as plain UGF or SGF"};

// KIF, KI2 and BOD.
inline constexpr Message<0> same_square_first{syntax, "同 means the square of the move before, but there is none"};
inline constexpr Message<1> variation_without_parent{
    syntax, "the variation at move {} branches from a move that the line before it does not have"};
inline constexpr Message<1> unknown_handicap{
    syntax, "the handicap '{}' is not known, and there is no diagram to give the start position"};
inline constexpr Message<1> diagram_rows{syntax, "the board has {} of its 9 ranks"};
inline constexpr Message<0> second_diagram{syntax, "a start position follows another one, or the moves"};
inline constexpr Message<1> second_player{syntax, "a second {} is named, but no second game can be told apart here"};
inline constexpr Message<0> ascii_colon{nonstandard, "a header has ':' for '：'"};
inline constexpr Message<0> two_headers_in_line{nonstandard, "both players are on one line"};
inline constexpr Message<0> odd_square{nonstandard, "a square is not written as a full-width digit and a kanji"};
inline constexpr Message<0> odd_modifier{nonstandard,
                                         "a KIF move has a modifier such as 不成 or 右, or a drop has an origin"};
inline constexpr Message<0> odd_ki2_word{nonstandard, "a move uses a printed form such as ７六同歩, 生 or 行"};
inline constexpr Message<0> no_origin{nonstandard, "a numbered move has neither an origin nor 打"};
inline constexpr Message<0> no_number_or_mark{nonstandard, "a move has neither a number nor ▲ or △"};
inline constexpr Message<0> odd_time{nonstandard, "a time is incomplete or written twice"};
inline constexpr Message<0> row_without_rank{nonstandard, "a row of the diagram lacks its rank"};
inline constexpr Message<0> ending_in_comment{nonstandard, "the ending is given only in a comment"};
inline constexpr Message<0> turn_from_first_move{nonstandard,
                                                 "the side to move is not stated; it is taken from the first move"};

// CSA.
inline constexpr Message<2> not_there_to_remove{syntax,
                                                "PI removes {} from {}, but the even start has no such piece there"};
inline constexpr Message<1> square_filled_twice{syntax, "a second piece is put on {}"};
inline constexpr Message<0> no_position{nonstandard, "there is no start position; the even start is assumed"};
inline constexpr Message<0> odd_row{nonstandard, "a row of the board is not 9 cells of 3 characters"};
inline constexpr Message<0> late_header{nonstandard, "a name or '$' line is out of its place"};
inline constexpr Message<0> colon_before_name{nonstandard, "a name starts with the ':' of the server protocol"};
inline constexpr Message<0> comment_without_quote{nonstandard, "a comment does not start with an apostrophe"};

// JKF and USI.
inline constexpr Message<1> bad_json{syntax, "this is not valid JSON: {}"};
inline constexpr Message<2> bad_member{syntax, "'{}' must be {}"};
inline constexpr Message<0> boolean_color{nonstandard, "'color' is true or false, as in drafts of JKF"};
inline constexpr Message<0> move_in_first_entry{
    nonstandard, "the first entry of 'moves' holds a move; it should stand for the start position"};
inline constexpr Message<1> text_after_ending{syntax, "'{}' follows the end of the game"};

}  // namespace kifu::msg
