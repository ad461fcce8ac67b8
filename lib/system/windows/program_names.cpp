#include "system/program_names.hpp"

#include <boost/nowide/args.hpp>

#include "base/strings.hpp"

namespace kifu {

std::vector<std::string> program_names(const char* called_as) {
  const std::string_view path = called_as;
  return {lowered(path.substr(path.find_last_of("/\\") + 1))};
}

std::vector<std::string> program_arguments(std::span<char*> given) {
  int count = static_cast<int>(given.size());
  char** words = given.data();
  const boost::nowide::args as_utf8{count, words};
  return {words, words + count};
}

}  // namespace kifu
