#pragma once

#include "record/writing.hpp"

namespace kifu::csa {

bool write(const Writing& writing);

}  // namespace kifu::csa
