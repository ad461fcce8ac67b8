#pragma once

#include <optional>
#include <string_view>

namespace kifu::kif {

struct Header {
  std::string_view key;
  std::string_view value;
  bool has_ascii_colon = false;
};

/// Splits a line at its first colon of either width, and trims both halves.
std::optional<Header> split_header(std::string_view line);

bool is_hand_key(std::string_view key);

/// Whether a header line with this key is read back as that header, and not as a comment, a move or a hand.
bool is_plain_key(std::string_view key);

/// Whether the key is one that only a shogi record has.
bool is_shogi_key(std::string_view key);

}  // namespace kifu::kif
