#include "document/format_detection.hpp"

#include "base/encoding_guess.hpp"
#include "base/shifted_text.hpp"

namespace kifu {
namespace {

/// Only the Japanese formats need decoding to be told; the others are marked by ASCII, which any guess leaves alone.
std::string as_japanese(std::string_view bytes, const std::optional<Encoding>& encoding) {
  if (is_valid_utf8(bytes) && !has_shifted_text(bytes)) return std::string{bytes};
  return decoded(encoding ? *encoding : guess_encoding(bytes, {.japanese = true}).encoding, bytes);
}

}  // namespace

const Format* detect_format(Formats formats, std::string_view head, std::string_view name,
                            const std::optional<Encoding>& encoding) {
  // Nearly every file is what its name says, and its first lines show that.
  const Format* named = format_of_extension(formats, name);
  if (named != nullptr) {
    std::string_view opening = head.substr(0, 640);
    if (const std::size_t end = opening.rfind('\n'); end != npos) opening = opening.substr(0, end + 1);
    if (named->sniff(opening) == Likeness::certain) return named;
    if (named->sniff(as_japanese(opening, encoding)) == Likeness::certain) return named;
  }

  const std::string text = as_japanese(head, encoding);
  const Format* best = nullptr;
  Likeness best_likeness = Likeness::none;
  for (const Format& format : formats) {
    const Likeness likeness = std::max(format.sniff(head), format.sniff(text));
    if (likeness > best_likeness || (likeness == best_likeness && best != nullptr && &format == named)) {
      best = &format;
      best_likeness = likeness;
    }
  }
  return best;
}

}  // namespace kifu
