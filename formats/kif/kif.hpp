#pragma once

#include "record/format.hpp"

/// Kakinoki's formats: KIF, KI2 and BOD.
namespace kifu::kif {

Likeness sniff(std::string_view head);
std::size_t cut(std::string_view bytes);
Declaration declaration(std::string_view bytes);
bool read(const Reading& reading);
std::optional<Edit> edit_header(const HeaderChange& change);

}  // namespace kifu::kif
