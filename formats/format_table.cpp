#include "formats/format_table.hpp"

#include <array>

#include "board/shogi/notation.hpp"
#include "board/shogi/sfen.hpp"
#include "formats/csa/csa.hpp"
#include "formats/csa/writer.hpp"
#include "formats/gib/gib.hpp"
#include "formats/jkf/jkf.hpp"
#include "formats/jkf/writer.hpp"
#include "formats/kif/fields.hpp"
#include "formats/kif/kif.hpp"
#include "formats/kif/writer.hpp"
#include "formats/ngf/ngf.hpp"
#include "formats/sgf/game_info.hpp"
#include "formats/sgf/sgf.hpp"
#include "formats/sgf/statements.hpp"
#include "formats/sgf/tokens.hpp"
#include "formats/sgf/writer.hpp"
#include "formats/shogi_statements.hpp"
#include "formats/training/writer.hpp"
#include "formats/ugf/ugf.hpp"
#include "formats/usi/usi.hpp"
#include "formats/usi/writer.hpp"

namespace kifu {
namespace {

Declaration undeclared(std::string_view /*bytes*/) { return {}; }
Declaration always_utf8(std::string_view /*bytes*/) { return {{}, Encoding::utf8}; }

std::string as_written(std::string_view value) { return std::string{value}; }
std::string spell_csa(const MoveToSpell& move) { return to_csa(move.move, move.before.to_move()); }
std::string spell_usi(const MoveToSpell& move) { return to_usi(move.move); }

std::string spell_sgf(go::Move move) {
  return fmt::format("{}[{}]", move.color == Color::black ? 'B' : 'W', to_sgf(move.point));
}

void read_sgf_headers(const Reading& reading) { sgf::read_game_info(reading); }

/// The search for `CA[` can also stop in a comment.
std::string_view sgf_label(const Record& record, std::string_view label) {
  const Property* property = record.field("CA");
  return property != nullptr && trim(property->value).data() == label.data() ? usual_label(record.encoding) : "";
}
std::string_view kif_label(const Record& record, std::string_view /*label*/) { return usual_label(record.encoding); }
std::string_view csa_label(const Record& record, std::string_view /*label*/) {
  return record.encoding == Encoding::cp932 ? "SHIFT_JIS" : record.encoding.name();
}

/// KIF, KI2 and BOD share a reader, which names the format by what it finds.
constexpr Format kif_family(std::string_view name, std::string_view extensions) {
  return {name,       GameKind::shogi,  extensions,    kif::sniff,
          kif::cut,   kif::declaration, kif::read,     shogi::for_each_statement,
          as_written, kif::edit_header, kif_label,     nullptr,
          kif::spell, kif::number_of,   kif::total_of, name == "bod" ? "" : name};
}

// In the order in which they are tried on a file whose name does not tell.
constexpr std::array table{
    Format{"sgf", GameKind::go, " sgf sgfs ", sgf::sniff, sgf::cut, sgf::declaration, sgf::read,
           sgf::for_each_statement, sgf::plain_text, sgf::edit_header, sgf_label, spell_sgf, nullptr, nullptr, nullptr,
           "", false, read_sgf_headers},
    Format{"csa", GameKind::shogi, " csa ", csa::sniff, csa::cut, csa::declaration, csa::read,
           shogi::for_each_statement, as_written, csa::edit_header, csa_label, nullptr, spell_csa},
    Format{"gib", GameKind::go, " gib ", gib::sniff, gib::cut, gib::declaration, gib::read, sgf::for_each_statement,
           sgf::plain_text, gib::edit_header},
    Format{"ugf", GameKind::go, " ugf ugi ", ugf::sniff, ugf::cut, ugf::declaration, ugf::read, sgf::for_each_statement,
           sgf::plain_text, ugf::edit_header},
    Format{"jkf", GameKind::shogi, " jkf ", jkf::sniff, jkf::cut, always_utf8, jkf::read, shogi::for_each_statement,
           as_written, jkf::edit_header, nullptr, nullptr, kif::spell, nullptr, nullptr, "", true},
    Format{"usi", GameKind::shogi, " usi sfen ", usi::sniff, usi::cut, always_utf8, usi::read,
           shogi::for_each_statement, as_written, nullptr, nullptr, nullptr, spell_usi},
    kif_family("bod", " bod "),
    kif_family("kif", " kif kifu "),
    kif_family("ki2", " ki2 ki2u "),
    Format{"ngf", GameKind::go, " ngf ", ngf::sniff, ngf::cut, undeclared, ngf::read, sgf::for_each_statement,
           sgf::plain_text, ngf::edit_header},
};

using Holds = Target::Holds;

using Charsets = Target::Charsets;
constexpr std::array targets{
    Target{"kif", GameKind::shogi, kif::write_kif, {}, Encoding::cp932, Holds::tree, Charsets::japanese},
    Target{"kifu", GameKind::shogi, kif::write_kif, {}, Encoding::utf8, Holds::tree, Charsets::japanese},
    Target{"ki2", GameKind::shogi, kif::write_ki2, {}, Encoding::cp932, Holds::tree, Charsets::japanese},
    Target{"ki2u", GameKind::shogi, kif::write_ki2u, {}, Encoding::utf8, Holds::tree, Charsets::japanese},
    Target{"csa", GameKind::shogi, csa::write, "/\n", Encoding::utf8, Holds::main_line, Charsets::any,
           csa::declaration_of},
    Target{"jkf", GameKind::shogi, jkf::write, {}, Encoding::utf8, Holds::tree, Charsets::only_utf8},
    Target{"usi", GameKind::shogi, usi::write, "", Encoding::utf8, Holds::main_line},
    Target{"sfen", GameKind::shogi, usi::write_sfen, "", Encoding::utf8, Holds::position},
    Target{"bod", GameKind::shogi, kif::write_bod, {}, Encoding::utf8, Holds::position, Charsets::japanese},
    Target{"sgf", GameKind::go, sgf::write, ""},
    Target{"hcpe", GameKind::shogi, training::write_hcpe, "", Encoding::utf8, Holds::training_data,
           Charsets::only_utf8},
    Target{"psv", GameKind::shogi, training::write_psv, "", Encoding::utf8, Holds::training_data, Charsets::only_utf8},
};

}  // namespace

Targets all_targets() { return targets; }

Formats all_formats() { return table; }

}  // namespace kifu
