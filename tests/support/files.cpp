#include "support/files.hpp"

#include <iconv.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "base/strings.hpp"

namespace kifu::testing {

std::string project_path(std::string_view relative) { return std::string{KIFU_SOURCE_DIR "/"}.append(relative); }

std::vector<std::string> project_files(std::string_view folder) {
  std::vector<std::string> paths;
  for (const auto& entry : std::filesystem::directory_iterator{project_path(folder)})
    paths.push_back(entry.path().generic_string());
  if (paths.empty()) throw std::runtime_error{"no files in " + std::string{folder}};
  std::ranges::sort(paths);
  return paths;
}

std::string read_file(const std::string& path) {
  const std::ifstream file{as_path(path), std::ios::binary};
  if (!file) throw std::runtime_error{"cannot open " + path};
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

std::string test_name_for(const std::string& path) {
  std::string name = path.substr(path.rfind('/') + 1);
  std::ranges::replace_if(name, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
  return name;
}

std::string encoded(std::string_view text, const char* encoding) {
  std::string in{text};
  std::string out(text.size() * 4 + 4, '\0');
  char* in_at = in.data();
  char* out_at = out.data();
  std::size_t in_left = in.size();
  std::size_t out_left = out.size();
  iconv_t converter = iconv_open(encoding, "UTF-8");
  iconv(converter, &in_at, &in_left, &out_at, &out_left);
  iconv_close(converter);
  if (in_left != 0) throw std::runtime_error{"the text does not fit " + std::string{encoding}};
  out.resize(out.size() - out_left);
  return out;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string repeated(std::string_view text, std::size_t count) {
  std::string result;
  for (std::size_t index = 0; index < count; ++index) result += text;
  return result;
}

}  // namespace kifu::testing
