#pragma once

#include "record/writing.hpp"

namespace kifu::csa {

std::string declaration_of(const Encoding& encoding);
bool write(const Writing& writing);

}  // namespace kifu::csa
