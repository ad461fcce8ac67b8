#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace kifu {

/// The ways in which one name is written, and how often.
class Spellings {
 public:
  void add(const std::string& spelling) { ++counts_[spelling]; }

  /// Those that are equally common are in the order of their bytes.
  std::vector<std::string> commonest_first() const {
    std::vector<std::string> all;
    all.reserve(counts_.size());
    for (const auto& [spelling, count] : counts_) all.push_back(spelling);
    std::ranges::stable_sort(all, std::greater{}, [this](const std::string& each) { return counts_.at(each); });
    return all;
  }

 private:
  std::map<std::string, std::int64_t> counts_;
};

}  // namespace kifu
