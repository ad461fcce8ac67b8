#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "record/reading.hpp"

namespace kifu::jkf {

/// A JSON value that knows where it stands in the text. A document is one flat array, in which a container is followed
/// by everything inside it.
struct Json {
  enum class Type : std::uint8_t { null, boolean, number, string, array, object };

  Type type = Type::null;
  /// Itself and all that is inside it.
  std::uint32_t size = 1;
  Span span;
  /// For a boolean, 0 or 1.
  double number = 0;
  /// Its name, as a member of an object.
  std::string_view key;
  std::string_view text;

  class Iterator {
   public:
    explicit Iterator(const Json* at) : at_{at} {}
    const Json& operator*() const { return *at_; }
    Iterator& operator++() {
      at_ += at_->size;
      return *this;
    }
    bool operator==(const Iterator&) const = default;

   private:
    const Json* at_;
  };

  /// The elements or members.
  Iterator begin() const { return Iterator{this + 1}; }
  Iterator end() const { return Iterator{this + size}; }

  /// A member; one that is absent is null.
  const Json& operator[](std::string_view name) const;
  bool is(Type wanted) const { return type == wanted; }
  bool is_null() const { return type == Type::null; }
  /// Its value, if it is a whole number from 0 to `highest`.
  std::optional<int> integer(int highest) const;
};

/// The document, its root first; empty after a finding.
std::vector<Json> parse_json(const Reading& reading);

}  // namespace kifu::jkf
