#pragma once

#include "record/writing.hpp"

/// The fixed-size records that shogi engines are trained on: one for each move of the main line.
namespace kifu::training {

bool write_hcpe(const Writing& writing);
bool write_psv(const Writing& writing);

}  // namespace kifu::training
