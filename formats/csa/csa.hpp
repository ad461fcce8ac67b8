#pragma once

#include "record/format.hpp"

/// The Computer Shogi Association's format, V1 to V3.0.
namespace kifu::csa {

Likeness sniff(std::string_view head);
std::size_t cut(std::string_view bytes);
Declaration declaration(std::string_view bytes);
bool read(const Reading& reading);
std::optional<Edit> edit_header(const HeaderChange& change);

}  // namespace kifu::csa
