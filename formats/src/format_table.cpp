#include "format_table.hpp"

#include <array>

#include "csa/csa.hpp"
#include "gib/gib.hpp"
#include "jkf/jkf.hpp"
#include "kif/kif.hpp"
#include "ngf/ngf.hpp"
#include "sgf/sgf.hpp"
#include "ugf/ugf.hpp"
#include "usi/usi.hpp"

namespace kifu {
namespace {

Declaration undeclared(std::string_view /*bytes*/) { return {}; }
Declaration always_utf8(std::string_view /*bytes*/) { return {{}, Encoding::utf8}; }

// KIF, KI2 and BOD share a reader, which names the format by what it finds.
constexpr std::array<Format, 10> table{{
    {"sgf", GameKind::go, " sgf sgfs ", sgf::sniff, sgf::cut, sgf::declaration, sgf::read},
    {"csa", GameKind::shogi, " csa ", csa::sniff, csa::cut, csa::declaration, csa::read},
    {"gib", GameKind::go, " gib ", gib::sniff, gib::cut, gib::declaration, gib::read},
    {"ugf", GameKind::go, " ugf ugi ", ugf::sniff, ugf::cut, ugf::declaration, ugf::read},
    {"jkf", GameKind::shogi, " jkf ", jkf::sniff, jkf::cut, always_utf8, jkf::read},
    {"usi", GameKind::shogi, " usi sfen ", usi::sniff, usi::cut, always_utf8, usi::read},
    {"bod", GameKind::shogi, " bod ", kif::sniff, kif::cut, kif::declaration, kif::read},
    {"kif", GameKind::shogi, " kif kifu ", kif::sniff, kif::cut, kif::declaration, kif::read},
    {"ki2", GameKind::shogi, " ki2 ki2u ", kif::sniff, kif::cut, kif::declaration, kif::read},
    {"ngf", GameKind::go, " ngf ", ngf::sniff, ngf::cut, undeclared, ngf::read},
}};

}  // namespace

Formats all_formats() { return table; }

}  // namespace kifu
