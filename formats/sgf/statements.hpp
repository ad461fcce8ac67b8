#pragma once

#include <string_view>

#include "record/format.hpp"

namespace kifu::sgf {

/// For every Go format, since all are read into SGF properties.
void for_each_statement(const Record& record, const StatementVisitor& visit);

/// What `--strip` takes a property for: a comment, a time, a bookmark, or else a header.
Loss kind_of_property(std::string_view name);

}  // namespace kifu::sgf
