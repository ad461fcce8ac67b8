#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "system/file_source.hpp"

/// What libarchive does not tell of a zip file. The layout is that of PKWARE's APPNOTE, section 4.3.
namespace kifu {

/// Some neighbouring members of a zip, which one thread can unpack while other threads unpack the rest. The bytes of
/// the file before `directory_start`, followed by `directory`, are a zip that lists only these members.
struct ZipSlice {
  std::uint64_t directory_start = 0;
  std::string directory;
  std::uint64_t packed_size = 0;
  std::uint64_t unpacked_size = 0;
  /// See `remember_legacy_name`.
  std::string earlier_legacy_names;
};

/// None unless the file is a zip under 4 GB with a sound directory. Any other has to be read as a whole.
std::vector<ZipSlice> slices_of_zip(const FileSource& file);

/// Collects the first names of an archive that are not UTF-8. Together they tell their encoding better than each alone.
void remember_legacy_name(std::string& names, std::string_view name);

/// A zip is read from its directory at the end, so libarchive does not see what lies outside it. Empty if nothing does.
std::string bytes_outside_zip(const FileSource& file);

}  // namespace kifu
