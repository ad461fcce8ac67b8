#include "format_table.hpp"

#include <array>

#include "csa/csa.hpp"
#include "csa/writer.hpp"
#include "gib/gib.hpp"
#include "jkf/jkf.hpp"
#include "jkf/writer.hpp"
#include "kif/fields.hpp"
#include "kif/kif.hpp"
#include "kif/writer.hpp"
#include "ngf/ngf.hpp"
#include "sgf/sgf.hpp"
#include "sgf/statements.hpp"
#include "sgf/writer.hpp"
#include "shogi/notation.hpp"
#include "shogi/sfen.hpp"
#include "shogi_statements.hpp"
#include "ugf/ugf.hpp"
#include "usi/usi.hpp"
#include "usi/writer.hpp"

namespace kifu {
namespace {

Declaration undeclared(std::string_view /*bytes*/) { return {}; }
Declaration always_utf8(std::string_view /*bytes*/) { return {{}, Encoding::utf8}; }

std::string spell_csa(const MoveToSpell& move) { return to_csa(move.move, move.before.to_move()); }
std::string spell_usi(const MoveToSpell& move) { return to_usi(move.move); }

// KIF, KI2 and BOD share a reader, which names the format by what it finds.
constexpr std::array<Format, 10> table{{
    {"sgf", GameKind::go, " sgf sgfs ", sgf::sniff, sgf::cut, sgf::declaration, sgf::read, sgf::for_each_statement},
    {"csa", GameKind::shogi, " csa ", csa::sniff, csa::cut, csa::declaration, csa::read, shogi::for_each_statement,
     spell_csa},
    {"gib", GameKind::go, " gib ", gib::sniff, gib::cut, gib::declaration, gib::read, sgf::for_each_statement},
    {"ugf", GameKind::go, " ugf ugi ", ugf::sniff, ugf::cut, ugf::declaration, ugf::read, sgf::for_each_statement},
    {"jkf", GameKind::shogi, " jkf ", jkf::sniff, jkf::cut, always_utf8, jkf::read, shogi::for_each_statement,
     kif::spell},
    {"usi", GameKind::shogi, " usi sfen ", usi::sniff, usi::cut, always_utf8, usi::read, shogi::for_each_statement,
     spell_usi},
    {"bod", GameKind::shogi, " bod ", kif::sniff, kif::cut, kif::declaration, kif::read, shogi::for_each_statement,
     kif::spell, kif::number_of, kif::total_of},
    {"kif", GameKind::shogi, " kif kifu ", kif::sniff, kif::cut, kif::declaration, kif::read, shogi::for_each_statement,
     kif::spell, kif::number_of, kif::total_of},
    {"ki2", GameKind::shogi, " ki2 ki2u ", kif::sniff, kif::cut, kif::declaration, kif::read, shogi::for_each_statement,
     kif::spell, kif::number_of, kif::total_of},
    {"ngf", GameKind::go, " ngf ", ngf::sniff, ngf::cut, undeclared, ngf::read, sgf::for_each_statement},
}};

using Holds = Target::Holds;

constexpr std::array<Target, 10> targets{{
    {"kif", GameKind::shogi, kif::write_kif, {}, Encoding::cp932},
    {"kifu", GameKind::shogi, kif::write_kif},
    {"ki2", GameKind::shogi, kif::write_ki2, {}, Encoding::cp932},
    {"ki2u", GameKind::shogi, kif::write_ki2},
    {"csa", GameKind::shogi, csa::write, "/\n", Encoding::utf8, Holds::main_line},
    {"jkf", GameKind::shogi, jkf::write},
    {"usi", GameKind::shogi, usi::write, "", Encoding::utf8, Holds::main_line},
    {"sfen", GameKind::shogi, usi::write_sfen, "", Encoding::utf8, Holds::position},
    {"bod", GameKind::shogi, kif::write_bod, {}, Encoding::utf8, Holds::position},
    {"sgf", GameKind::go, sgf::write, ""},
}};

}  // namespace

Targets all_targets() { return targets; }

Formats all_formats() { return table; }

}  // namespace kifu
