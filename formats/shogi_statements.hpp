#pragma once

#include "record/format.hpp"

namespace kifu::shogi {

/// For every shogi format, since all keep their headers under KIF's keys.
void for_each_statement(const Record& record, const StatementVisitor& visit);

}  // namespace kifu::shogi
