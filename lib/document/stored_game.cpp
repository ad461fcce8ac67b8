#include "document/stored_game.hpp"

#include "base/packing.hpp"

namespace kifu {

std::string pack_game(const RawGame& raw) {
  std::string packed;
  pack(packed, raw.path, raw.public_start, raw.file, raw.relative_name, raw.index, raw.is_last, raw.start, raw.format,
       raw.was_utf16, raw.is_editable, raw.file_version, raw.offset);
  return packed.append(raw.bytes);
}

StoredGame StoredGame::unpacked(std::string_view packed) {
  RawGame raw;
  unpack(packed, raw.path, raw.public_start, raw.file, raw.relative_name, raw.index, raw.is_last, raw.start, raw.format,
         raw.was_utf16, raw.is_editable, raw.file_version, raw.offset);
  raw.bytes = packed;
  return StoredGame{raw};
}

}  // namespace kifu
