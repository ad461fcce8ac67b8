#pragma once

#include "record/writing.hpp"

namespace kifu::sgf {

bool write(const Writing& writing);

}  // namespace kifu::sgf
