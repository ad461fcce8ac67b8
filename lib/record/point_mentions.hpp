#pragma once

#include "record/record.hpp"
#include "record/write_options.hpp"

/// Text that says where on the board something is. Turning the board would make it false.
namespace kifu::go {

/// Whether a comment, a name or a program's analysis has words such as `D4`, `16の四`, `upper left` or `右下`.
bool mentions_points(const Property& property, Size size);

/// Whether the record has such text, apart from what is stripped.
bool mentions_points(const Record& record, const Strip& stripped = {});

}  // namespace kifu::go
