#include "record/record.hpp"

#include <utility>

#include "base/strings.hpp"

namespace kifu {

void Record::reset(GameKind kind) {
  game = kind;
  completeness = Completeness::whole;
  is_encoding_certain = true;
  info = {};
  unkept = {};
  go.clear();
  shogi.clear();
  properties_.clear();
  kept_.clear();
  overflowed_ = false;
}

std::string_view Record::keep(std::string text) { return kept_.emplace_back(std::move(text)); }

void Record::add(const Property& property) {
  overflowed_ = properties_.size() == limits::values;
  if (!overflowed_) properties_.push_back(property);
}

const Property* Record::field(std::string_view key) const {
  for (const Property& property : properties_) {
    // Kanji often share their first byte, but seldom their last.
    if (property.key.size() == key.size() && property.key.back() == key.back() &&
        property.kind == PropertyKind::field && property.key == key && !trim(property.value).empty())
      return &property;
  }
  return nullptr;
}

}  // namespace kifu
