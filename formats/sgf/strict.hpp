#pragma once

#include "record/reading.hpp"

namespace kifu::sgf {

/// Reports, as `nonstandard`, what FF[4] forbids in the properties of a game that has been read.
/// `lower_case_name` is the first property name with a lower-case letter, if there was one.
void check_strictly(const Reading& reading, std::string_view lower_case_name);

}  // namespace kifu::sgf
