#include "document/game_cutter.hpp"

#include "base/encoding_guess.hpp"
#include "base/utf16.hpp"
#include "document/format_detection.hpp"

namespace kifu {

Location location_after_game(Location start, std::string_view bytes, const Format& format,
                             const std::optional<Encoding>& encoding) {
  if (bytes.starts_with(utf8_bom)) bytes.remove_prefix(utf8_bom.size());
  // Columns count characters, so a line that the next game shares has to be decoded.
  if (is_valid_utf8(last_line(bytes))) return location_after(start, bytes);
  const EncodingHints hints{Encoding::labelled(format.declaration(bytes).label), {}, format.game == GameKind::shogi};
  return location_after(start, decoded(encoding ? *encoding : guess_encoding(bytes, hints).encoding, bytes));
}

GameCutter::GameCutter(std::unique_ptr<BufferedSource> source, std::string_view name, const CutOptions& options)
    : source_{std::move(source)}, encoding_{options.encoding}, format_{options.format} {
  source_->fill(first_read_size);
  std::optional<Encoding> utf16 = utf16_encoding_of(source_->view());
  if (!utf16 && encoding_ == Encoding::utf16) utf16 = Encoding::utf16_little_endian;
  if (utf16) {
    source_ = std::make_unique<BufferedSource>(utf16_as_utf8(std::move(source_), *utf16));
    source_->fill(first_read_size);
    encoding_ = Encoding::utf8;
    was_utf16_ = true;
  }
  if (format_ == nullptr) format_ = detect_format(options.formats, source_->view(), name, encoding_);
  // So much prose can come first that only the name is left to go by.
  if (format_ == nullptr && !source_->is_complete()) format_ = format_of_extension(options.formats, name);
}

/// The length of the next game; npos if it is over the limit.
std::size_t GameCutter::find_end() {
  for (;;) {
    const std::string_view bytes = source_->view();
    std::size_t end = format_->cut(bytes);
    if (end == npos && source_->is_complete()) {
      if (!source_->has_bytes_after_stream()) source_->check_intact();
      end = bytes.size();
    }
    if (end != npos && (source_->is_complete() || end + cut_look_ahead <= bytes.size()))
      return end > limits::game_bytes ? npos : end;
    const std::size_t most = limits::game_bytes + cut_look_ahead;
    if (bytes.size() >= most) return npos;
    source_->fill(std::clamp(bytes.size() * 2, first_read_size * 4, most));
  }
}

bool GameCutter::is_larger_than_a_game() {
  for (std::size_t total = 0; total <= limits::game_bytes; source_->fill(first_read_size)) {
    if (source_->is_complete()) {
      source_->check_intact();
      return false;
    }
    total += source_->view().size();
    source_->consume(source_->view().size());
  }
  return true;
}

void GameCutter::skip_to(const GamePlace& place) {
  source_->skip(place.offset - next_.offset);
  next_ = place;
}

void GameCutter::start(RawGame& raw) {
  raw.index = next_.index++;
  raw.is_last = true;
  raw.start = next_.location;
  raw.offset = next_.offset;
  raw.format = format_;
  raw.was_utf16 = was_utf16_;
  raw.bytes = {};
  raw.problem.reset();
  raw.failure.clear();
}

bool GameCutter::next(RawGame& raw) {
  if (is_done_ && !source_->has_bytes_after_stream()) return false;
  start(raw);
  if (std::exchange(is_done_, true)) source_->check_intact();
  std::size_t end = npos;
  if (format_ != nullptr) {
    end = find_end();
  } else {
    sample_ = source_->view();
    raw.bytes = sample_;
    if (!is_larger_than_a_game()) return true;
  }
  if (end == npos) {
    raw.bytes = {};
    raw.problem = make_finding(msg::game_too_large, {}, limits::game_mebibytes);
    return true;
  }
  raw.bytes = source_->view().substr(0, end);
  source_->consume(end);
  next_.offset += end;
  raw.is_last = is_done_ = source_->is_complete() && source_->view().empty();
  if (!is_done_) next_.location = location_after_game(next_.location, raw.bytes, *format_, encoding_);
  return true;
}

}  // namespace kifu
