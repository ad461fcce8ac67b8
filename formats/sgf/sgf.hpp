#pragma once

#include "record/format.hpp"

namespace kifu::sgf {

Likeness sniff(std::string_view head);
std::size_t cut(std::string_view bytes);
Declaration declaration(std::string_view bytes);
bool read(const Reading& reading);
std::optional<Edit> edit_header(const HeaderChange& change);

}  // namespace kifu::sgf
