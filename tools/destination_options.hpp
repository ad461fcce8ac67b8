#pragma once

#include <vector>

#include "command_line.hpp"
#include "run/destination.hpp"

namespace kifu::tools {

inline void add_destination_options(std::vector<Option>& options, DestinationOptions& destination) {
  options.push_back(
      text_option("-o,--output", "FILE", "Write one file; its extension can give the format", destination.file));
  options.push_back(
      text_option("-d,--directory", "DIR", "Write a tree of files that mirrors the input", destination.folder));
  options.push_back(flag_option("--force", "Overwrite files that exist", destination.overwrites));
}

}  // namespace kifu::tools
