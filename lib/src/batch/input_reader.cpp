#include "batch/input_reader.hpp"

#include <memory>
#include <system_error>
#include <utility>

#include "text/display.hpp"

namespace kifu {

bool InputReader::cut_next(Piece& piece) {
  while (!games_ || !games_->next(piece)) {
    games_.reset();
    piece = {};
    std::unique_ptr<BufferedSource> bytes = files_.next_file();
    if (!bytes) return false;
    games_.emplace(std::move(bytes), files_.plain_name(),
                   CutOptions{options_.formats, options_.format, options_.judging.encoding});
  }
  return true;
}

bool InputReader::next_despite_damage(Piece& piece) {
  for (;;) {
    try {
      return cut_next(piece);
    } catch (const DamagedContainer& damage) {
      piece.problem = make_finding(msg::broken_container, {}, escape_invalid_utf8(damage.what()));
    } catch (const NestedTooDeeply&) {
      piece.problem = make_finding(msg::containers_too_deep, {}, most_container_layers);
    } catch (const std::bad_alloc&) {
      piece.problem = make_finding(msg::out_of_memory, {});
    } catch (const std::system_error& error) {
      piece.failure = error.code().message();
    }
    piece.bytes = {};
    games_.reset();
    if (files_.recover() || !piece.failure.empty()) return true;
  }
}

bool InputReader::next(Piece& piece) {
  if (!input_.failure.empty()) {
    if (std::exchange(has_failed_, true)) return false;
    piece = {.failure = input_.failure};
  } else if (!next_despite_damage(piece)) {
    return false;
  }
  const Unpacker::Origin& origin = files_.origin();
  piece.path = origin.path;
  piece.public_start =
      input_.public_start == 0 ? 0 : escape_invalid_utf8(input_.path.substr(0, input_.public_start)).size();
  piece.relative_name = origin.relative_name;
  piece.file = input_.path;
  piece.file_version = input_.status.version;
  piece.is_packed = origin.layers > 0;
  piece.is_editable = !piece.is_packed && input_.size();
  return true;
}

}  // namespace kifu
