#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "base/language.hpp"

namespace kifu {

/// What a run came across and did not read.
class PassedOver {
 public:
  enum class Kind : std::uint8_t {
    other_file,
    hidden_folder,
    listed_folder,
    folder_link,
    output,
    member,
    member_link,
    excluded
  };

  void add(Kind kind, const std::string& path);
  PassedOver& operator+=(const PassedOver& other);

  bool has(Kind kind) const { return tallies_.contains(kind); }
  /// Whether any member of an archive is among them.
  bool has_members() const { return has(Kind::member) || has(Kind::member_link); }
  /// `passed over 2 other files (such as a.txt); to read one, give its own path`, or nothing.
  Phrase describe() const;

 private:
  struct Tally {
    std::uint64_t count = 0;
    /// The first in sorted order.
    std::string example;
  };

  void add(Kind kind, const Tally& more);

  std::map<Kind, Tally> tallies_;
};

}  // namespace kifu
