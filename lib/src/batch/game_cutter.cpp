#include "batch/game_cutter.hpp"

#include "batch/detect.hpp"
#include "batch/utf16.hpp"
#include "text/guess.hpp"

namespace kifu {
namespace {

/// A cut this close to the end of the view may rest on a look ahead that the view cut short.
constexpr std::size_t look_ahead = 8192;

}  // namespace

GameCutter::GameCutter(std::unique_ptr<Window> window, std::string path, std::string_view name,
                       const BatchOptions& options, Charsets& charsets)
    : window_{std::move(window)},
      path_{std::move(path)},
      options_{options},
      charsets_{charsets},
      format_{options.format} {
  window_->fill(first_read_size);
  std::optional<std::endian> order = utf16_order_of(window_->view());
  if (!order && options.judging.encoding == Encoding::utf16) order = std::endian::little;
  if (order) {
    window_ = std::make_unique<Window>(utf16_as_utf8(std::move(window_), *order));
    window_->fill(first_read_size);
    was_utf16_ = true;
  }
  if (format_ == nullptr) format_ = detect_format(window_->view(), name, options, charsets);
  // So much prose can come first that only the name is left to go by.
  if (format_ == nullptr && !window_->is_complete()) format_ = format_of_extension(options.formats, name);
}

/// The length of the next game; npos if it is over the limit.
std::size_t GameCutter::find_end() {
  for (;;) {
    const std::string_view bytes = window_->view();
    std::size_t end = format_->cut(bytes);
    if (end == npos && window_->is_complete()) {
      window_->check_intact();
      end = bytes.size();
    }
    if (end != npos && (window_->is_complete() || end + look_ahead <= bytes.size()))
      return end > limits::game_bytes ? npos : end;
    const std::size_t most = limits::game_bytes + look_ahead;
    if (bytes.size() >= most) return npos;
    window_->fill(std::clamp(bytes.size() * 2, first_read_size * 4, most));
  }
}

bool GameCutter::is_larger_than_a_game() {
  for (std::size_t total = 0; total <= limits::game_bytes; window_->fill(first_read_size)) {
    if (window_->is_complete()) {
      window_->check_intact();
      return false;
    }
    total += window_->view().size();
    window_->consume(window_->view().size());
  }
  return true;
}

void GameCutter::advance(std::string_view bytes) {
  if (bytes.starts_with(utf8_bom)) bytes.remove_prefix(utf8_bom.size());
  // Columns count characters, so a line that the next game shares has to be decoded.
  if (is_valid_utf8(last_line(bytes))) {
    place_ = place_after(place_, bytes);
    return;
  }
  const EncodingHints hints{encoding_labelled(format_->declaration(bytes).label), format_->game == GameKind::shogi};
  charsets_[was_utf16_ ? Encoding::utf8
                       : options_.judging.encoding.value_or(guess_encoding(bytes, hints, charsets_).encoding)]
      .decode(bytes, sample_);
  place_ = place_after(place_, sample_);
}

bool GameCutter::next(Piece& piece) {
  if (is_done_) return false;
  is_done_ = true;
  piece.path = path_;
  piece.index = ++index_;
  piece.is_last = true;
  piece.start = place_;
  piece.offset = offset_;
  piece.format = format_;
  piece.was_utf16 = was_utf16_;
  piece.bytes = {};
  piece.problem.reset();
  piece.failure.clear();

  std::size_t end = npos;
  if (format_ != nullptr) {
    end = find_end();
  } else {
    sample_ = window_->view();
    piece.bytes = sample_;
    if (!is_larger_than_a_game()) return true;
  }
  if (end == npos) {
    piece.bytes = {};
    piece.problem = make_finding(msg::game_too_large, {}, limits::game_mebibytes);
    return true;
  }
  piece.bytes = window_->view().substr(0, end);
  window_->consume(end);
  offset_ += end;
  piece.is_last = is_done_ = window_->is_complete() && window_->view().empty();
  if (!is_done_) advance(piece.bytes);
  return true;
}

}  // namespace kifu
