#pragma once

#include "record/format.hpp"

/// SFEN positions and USI `position` commands, one a line.
namespace kifu::usi {

Likeness sniff(std::string_view head);
std::size_t cut(std::string_view bytes);
bool read(const Reading& reading);

}  // namespace kifu::usi
