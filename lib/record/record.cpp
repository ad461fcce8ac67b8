#include "record/record.hpp"

#include <algorithm>
#include <utility>

#include "base/strings.hpp"
#include "record/go_values.hpp"

namespace kifu {

Role Property::role() const {
  if (kind != PropertyKind::field) return kind == PropertyKind::comment ? Role::comment : Role::none;
  if (key == go::doubled_komi) return Role::komi;
  const std::string_view standard = go::relay_meaning(*this);
  return role_of(standard.empty() ? key : standard);
}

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

const Property* Record::header(Role role) const {
  for (const std::string_view key : keys_of(role, game)) {
    if (const Property* property = field(key)) return property;
  }
  return nullptr;
}

const Property* Record::source_of(Role role) const {
  const auto found = std::ranges::find_if(
      properties_, [role](const Property& property) { return property.is_source && property.role() == role; });
  return found == properties_.end() ? nullptr : &*found;
}

}  // namespace kifu
