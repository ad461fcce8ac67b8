#pragma once

#include <optional>
#include <string>

#include "analysis/search/search.hpp"
#include "record/format.hpp"

namespace kifu {

/// kifu-find's options that make up a query.
struct QueryRequest {
  std::optional<std::string> position;
  std::optional<std::string> region;
  std::optional<std::string> pattern;
  std::optional<std::string> pieces;
  bool may_name_files = true;
};

/// Reads any file that the request names. Throws `UsageError` with the option and the fault.
Query read_query(const QueryRequest& request, Formats formats);

}  // namespace kifu
