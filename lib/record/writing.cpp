#include "record/writing.hpp"

#include <stdexcept>

namespace kifu {

void fit_to_target(WriteOptions& options, const Target& target, const std::optional<Encoding>& asked) {
  const bool is_picture = target.holds == Target::Holds::picture;
  if (options.move && ((target.holds != Target::Holds::position && !is_picture) || *options.move < 0))
    throw std::invalid_argument{"--move is for --to sfen, bod and svg, and counts from 0"};
  if (options.figure && (!is_picture || options.move))
    throw std::invalid_argument{"--figure is for --to svg, without --move"};
  if (options.figure && (options.figure->first < 1 || options.figure->last < options.figure->first))
    throw std::invalid_argument{"a figure runs from an earlier move to a later one, and moves count from 1"};
  if (options.is_strict && target.is_export())
    throw std::invalid_argument{
        fmt::format("{} holds no whole record, so --strict would fail every game", target.name)};
  options.encoding = asked.value_or(target.encoding);
  options.insists_on_encoding = asked.has_value();
  if (options.encoding == Encoding::utf16) throw std::invalid_argument{"records are not written in UTF-16"};
  if (target.charsets == Target::Charsets::only_utf8 && options.encoding != Encoding::utf8)
    throw std::invalid_argument{fmt::format("{} takes no other encoding", target.name)};
  if (target.charsets == Target::Charsets::japanese &&
      !is_one_of(options.encoding.name(), {"UTF-8", "CP932", "EUC-JP"}))
    throw std::invalid_argument{fmt::format("{} needs UTF-8, CP932 or EUC-JP", target.name)};
}

}  // namespace kifu
