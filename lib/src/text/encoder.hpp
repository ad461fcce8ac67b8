#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "text/charset.hpp"

namespace kifu {

/// Turns UTF-8 into a legacy encoding. Not for sharing between threads.
class Encoder {
 public:
  explicit Encoder(Encoding encoding);

  /// Appends the text, with `?` for each character that would not be read back, and returns how many those were.
  std::size_t encode(std::string_view text, std::string& out);

 private:
  const std::string& bytes_of(char32_t code);

  Charset charset_;
  Converter converter_;
  /// Empty for a character that the encoding lacks.
  std::unordered_map<char32_t, std::string> known_;
};

}  // namespace kifu
