#pragma once

#include "record/writing.hpp"

namespace kifu::jkf {

bool write(const Writing& writing);

}  // namespace kifu::jkf
