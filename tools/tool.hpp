#pragma once

#include <span>
#include <string>
#include <vector>

#include "command_line.hpp"
#include "run/pipeline/run.hpp"
#include "tool_list.hpp"

namespace kifu::tools {

/// The command line of one tool, with the options that all of them share.
class Tool {
 public:
  Tool(std::string name, std::span<char*> arguments);

  /// False if `--help` or `--version` was all there was to do.
  bool parse(Phrase description, const Phrase& footer, std::vector<Option> own_options);
  /// That of `--lang`, for a tool that has its own form of that option.
  std::optional<Language>& language() { return request_.language; }
  const RunRequest& request() const { return request_; }

 private:
  std::vector<Option> shared_options();

  std::span<char*> arguments_;
  std::vector<Target> targets_;
  RunRequest request_;
};

}  // namespace kifu::tools
