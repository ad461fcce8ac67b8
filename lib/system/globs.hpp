#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace kifu {

/// Numbered globs, each of which matches a path or any run of whole names in it. A path is tried only against those
/// whose plain text occurs in it, so a configuration may have thousands.
class Globs {
 public:
  void add(std::string_view glob, std::size_t number = 0);

  bool empty() const { return by_plain_text_.empty(); }
  /// The numbers of the globs that match, in rising order.
  std::set<std::size_t> matching(const std::string& given) const;
  bool matches(const std::string& path) const { return !empty() && !matching(path).empty(); }

 private:
  struct Glob {
    std::string pattern;
    std::size_t number;
  };

  void add_pattern(const std::string& pattern, std::size_t number);
  void collect(const std::string& path, std::set<std::size_t>& numbers) const;

  /// By the longest part without a wildcard.
  std::multimap<std::string, Glob, std::less<>> by_plain_text_;
  /// For each first byte, the lengths of the plain texts that start with it.
  std::map<char, std::set<std::size_t>> lengths_;
};

}  // namespace kifu
