#pragma once

#include <vector>

#include "command_line.hpp"
#include "run/writing/writing_run.hpp"

namespace kifu::tools {

inline void add_writing_options(std::vector<Option>& options, WritingOptions& writing) {
  DestinationOptions& destination = writing.destination;
  options.push_back(text_option(
      "-o,--output", "FILE",
      {"Write one file; its extension can give the format", "1つのファイルに書き出す（形式は拡張子でも決まる）"},
      destination.file));
  options.push_back(text_option("-d,--directory", "DIR",
                                {"Write a tree of files that mirrors the input", "入力と同じフォルダ構成で書き出す"},
                                destination.folder));
  options.push_back(
      flag_option("--force", {"Overwrite files that exist", "既存のファイルを上書きする"}, destination.overwrites));
  options.push_back(flag_option(
      "--list-dropped", {"Say what is lost for each file, and not only in all", "失われるものをファイルごとに知らせる"},
      writing.lists_dropped));
}

}  // namespace kifu::tools
