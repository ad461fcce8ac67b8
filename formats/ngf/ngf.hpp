#pragma once

#include "record/format.hpp"

/// The records of WBaduk and Cyberoro.
namespace kifu::ngf {

Likeness sniff(std::string_view head);
std::size_t cut(std::string_view bytes);
bool read(const Reading& reading);
std::optional<Edit> edit_header(const HeaderChange& change);

}  // namespace kifu::ngf
