#pragma once

#include "command_line.hpp"
#include "lint/rules.hpp"

namespace kifu::tools {

/// Throws `UsageError`, with the nearest id, for one that does not exist.
const Rule& known_rule(std::string_view id);

/// `--only`, `--enable` and `--disable`. `--only` sets the rules to start from, and the others apply in their order.
class RuleOptions {
 public:
  void add_to(std::vector<Option>& options);
  RuleSelection selection() const;

 private:
  std::vector<RuleId> only_;
  std::vector<std::pair<RuleId, bool>> switches_;
};

}  // namespace kifu::tools
