#pragma once

#include "record/format.hpp"

namespace kifu::shogi {

/// For every shogi format, since all keep their headers under KIF's keys.
void for_each_statement(const Record& record, const StatementVisitor& visit);

inline std::optional<std::string> comment_in(const Property& property) {
  return property.kind == PropertyKind::comment ? std::optional{std::string{property.value}} : std::nullopt;
}

}  // namespace kifu::shogi
