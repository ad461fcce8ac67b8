#include "run/writing/sample_tally.hpp"

#include "record/rules/words.hpp"

namespace kifu {

void SampleTally::take(Conversion& conversion) {
  if (conversion.samples.empty()) return;
  std::string_view rest = conversion.bytes;
  const std::size_t length = rest.size() / conversion.samples.size();
  std::string kept;
  for (const WrittenSample& sample : conversion.samples) {
    if (drops_repeats_ && !seen_.insert(sample.position).second) {
      ++repeats_;
    } else {
      ++written_;
      without_evaluation_ += sample.has_evaluation ? 0 : 1;
      if (drops_repeats_) kept += rest.substr(0, length);
    }
    rest.remove_prefix(length);
  }
  if (drops_repeats_) conversion.bytes = std::move(kept);
}

Phrase SampleTally::summary() const {
  Phrase text = count_of(written_, {"position", "局面"});
  if (without_evaluation_ > 0)
    text.append(msg::list_comma, say({"of which {} have no evaluation and get 0 (--with-evaluation leaves them out)",
                                      "うち{}局面は評価値がなく0を出力（--with-evaluation で除けます）"},
                                     without_evaluation_));
  if (repeats_ > 0)
    text.append(msg::next_clause, say({"{} more left out as repeated", "重複した{}局面は除外"}, repeats_));
  return text;
}

}  // namespace kifu
