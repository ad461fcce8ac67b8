#pragma once

#include "convert/writing.hpp"

namespace kifu::sgf {

bool write(const Writing& writing);

}  // namespace kifu::sgf
