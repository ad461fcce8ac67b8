#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "record/writing.hpp"

namespace kifu::sgf {

/// A property as it is to be written. Its values are escaped.
struct Cleaned {
  std::string_view name;
  std::vector<std::string_view> values;
};

/// Turns the properties of each node into what FF[4] wants, and keeps whatever it does not know.
class Cleaner {
 public:
  explicit Cleaner(const Writing& writing);

  /// All but the node's move, its setup stones, and the properties that describe the file.
  std::vector<Cleaned> clean(std::span<const Property* const> properties);

 private:
  void add(const Property& property);
  void add_komi(std::string_view text, std::string_view value);
  void add_handicap(std::string_view text, std::string_view value);
  void add_game_info(std::string_view name, const Property& property);
  void put(std::string_view name, std::string_view value);
  /// Puts a value in standard form. The old one, which may say more, stays in a private property: DT's in DTX.
  void put_standard(std::string_view name, std::string standard, std::string_view old);
  void modernise_node();
  std::string_view unescaped(std::string_view value);
  void settle(Cleaned& property);
  std::string_view keep(std::string text) { return kept_.emplace_back(std::move(text)); }

  const Writing& writing_;
  bool is_from_fox_;
  bool is_old_ = false;

  std::vector<Cleaned> node_;
  std::map<std::string_view, std::size_t> places_;
  /// Whether the record has a standard property, for each that a relay's stands for.
  std::map<std::string_view, bool> has_field_;
  int old_labels_ = 0;
  std::deque<std::string> kept_;
};

}  // namespace kifu::sgf
