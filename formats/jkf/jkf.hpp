#pragma once

#include "record/format.hpp"

/// The JSON Kifu Format.
namespace kifu::jkf {

Likeness sniff(std::string_view head);
std::size_t cut(std::string_view bytes);
bool read(const Reading& reading);
std::optional<Edit> edit_header(const HeaderChange& change);

}  // namespace kifu::jkf
