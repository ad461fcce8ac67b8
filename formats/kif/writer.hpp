#pragma once

#include "record/writing.hpp"

namespace kifu::kif {

bool write_kif(const Writing& writing);
bool write_ki2(const Writing& writing);
bool write_ki2u(const Writing& writing);
bool write_bod(const Writing& writing);

}  // namespace kifu::kif
