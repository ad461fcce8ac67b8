#pragma once

#include <map>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "analysis/contents/transcript.hpp"

namespace kifu {

/// Gathers what one node of a transcript holds.
class Holdings {
 public:
  explicit Holdings(const TranscriptOptions& options) : options_{options} {}

  /// Adds a value to the holding of that kind and key, unless the options leave it out.
  void add(Loss kind, Holding::Form form, std::string_view key, std::string value,
           Holding::Part part = Holding::Part::whole);
  void add_text(Loss kind, std::string_view key, std::string_view text);
  /// Leaves it empty for the next node.
  std::vector<Holding> take();

 private:
  bool is_omitted(Loss kind) const;

  const TranscriptOptions& options_;
  std::vector<Holding> holdings_;
  std::map<std::tuple<Loss, std::string, bool>, std::size_t> indexes_;
};

using Properties = std::span<const Property* const>;

/// Each adds what the properties of one node say.
void add_go_holdings(const Replay& game, Properties properties, go::Symmetry symmetry, Holdings& holdings);
void add_shogi_holdings(const Record& record, Properties properties, std::string_view text_key, Holdings& holdings);

}  // namespace kifu
