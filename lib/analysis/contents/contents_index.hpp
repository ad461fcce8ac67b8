#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "analysis/contents/contents.hpp"
#include "base/hash.hpp"

namespace kifu {

/// The contents of many records, each with a note such as where it stood.
class ContentsIndex {
 public:
  void add(const std::string& key, Contents contents, const std::string& note) {
    const std::uint64_t digest = contents.digest() + hash_of(key);
    std::vector<Entry>& alike = by_key_[key];
    if (alike.size() < most_compared) alike.push_back({std::move(contents), note});
    by_digest_.try_emplace(digest, note);
  }

  /// The note of a record under that key which holds all that `contents` holds; null if there is none.
  const std::string* find_holder(const std::string& key, const Contents& contents) const {
    if (const auto same = by_digest_.find(contents.digest() + hash_of(key)); same != by_digest_.end())
      return &same->second;
    for (const Entry& entry : entries_of(key)) {
      if (contents.missing_from(entry.contents).empty()) return &entry.note;
    }
    return nullptr;
  }

  /// What the first record under that key lacks; nothing if there is no such record.
  std::optional<Losses> missing_from_first(const std::string& key, const Contents& contents) const {
    const std::span<const Entry> alike = entries_of(key);
    return alike.empty() ? std::nullopt : std::optional{contents.missing_from(alike[0].contents)};
  }

 private:
  /// Thousands of short games can have the same moves. Past this many, only equal contents are found.
  static constexpr std::size_t most_compared = 256;

  struct Entry {
    Contents contents;
    std::string note;
  };

  std::span<const Entry> entries_of(const std::string& key) const {
    const auto found = by_key_.find(key);
    return found == by_key_.end() ? std::span<const Entry>{} : found->second;
  }

  std::unordered_map<std::string, std::vector<Entry>> by_key_;
  std::unordered_map<std::uint64_t, std::string> by_digest_;
};

}  // namespace kifu
