#include "system/zip_slices.hpp"

#include <optional>

#include "base/strings.hpp"
#include "base/utf8.hpp"
#include "system/containers.hpp"

namespace kifu {
namespace {

constexpr std::string_view end_signature = "PK\x05\x06";
constexpr std::size_t end_record_size = 22;

std::uint64_t number_at(std::string_view record, std::size_t offset, std::size_t size) {
  std::uint64_t value = 0;
  while (size-- > 0) value = value << 8U | byte_of(record[offset + size]);
  return value;
}

void append_number(std::string& record, std::uint64_t value, std::size_t size) {
  for (; size > 0; --size, value >>= 8U) record += static_cast<char>(value & 0xFFU);
}

struct EndRecord {
  std::uint64_t offset;
  std::uint64_t directory_size;
  std::uint64_t directory_start;
  /// A Zip64 record and its locator lie between the directory and this.
  bool is_zip64;
  bool is_followed_by_bytes;
};

std::optional<EndRecord> end_record_of(const FileSource& file) {
  constexpr std::size_t reach = 0x10000 + end_record_size;
  const std::uint64_t tail_start = file.size() - std::min<std::uint64_t>(file.size(), reach);
  const std::string tail = file.bytes_at(tail_start, reach);
  const std::size_t at = tail.rfind(end_signature);
  if (at == npos || at + end_record_size > tail.size()) return std::nullopt;
  return EndRecord{tail_start + at, number_at(tail, at + 12, 4), number_at(tail, at + 16, 4),
                   at >= 20 && tail.compare(at - 20, 4, "PK\x06\x07") == 0,
                   tail.find_first_not_of('\0', at + end_record_size + number_at(tail, at + 20, 2)) != npos};
}

struct DirectoryEntry {
  std::string_view bytes;
  std::string_view name;
  std::uint64_t packed_size;
  std::uint64_t unpacked_size;
  std::uint64_t member_start;
};

std::optional<DirectoryEntry> first_entry_of(std::string_view directory) {
  constexpr std::size_t name_start = 46;
  if (directory.size() < name_start || !directory.starts_with("PK\x01\x02")) return std::nullopt;
  const std::size_t name_size = number_at(directory, 28, 2);
  const std::size_t size = name_start + name_size + number_at(directory, 30, 2) + number_at(directory, 32, 2);
  if (size > directory.size()) return std::nullopt;
  return DirectoryEntry{directory.substr(0, size), directory.substr(name_start, name_size), number_at(directory, 20, 4),
                        number_at(directory, 24, 4), number_at(directory, 42, 4)};
}

void end_directory(ZipSlice& slice, std::size_t members) {
  const std::size_t size = slice.directory.size();
  slice.directory += end_signature;
  append_number(slice.directory, 0, 4);
  append_number(slice.directory, members, 2);
  append_number(slice.directory, members, 2);
  append_number(slice.directory, size, 4);
  append_number(slice.directory, slice.directory_start, 4);
  append_number(slice.directory, 0, 2);
}

/// Empty unless it lies where the end record says, and nothing else follows it.
std::string directory_of(const FileSource& file, const EndRecord& end) {
  constexpr std::size_t zip64_records_size = 56 + 20;
  constexpr std::size_t largest = std::size_t{256} << 20;
  const std::uint64_t expected = end.directory_start + end.directory_size + (end.is_zip64 ? zip64_records_size : 0);
  if (end.is_followed_by_bytes || expected != end.offset || end.directory_size > largest) return "";
  std::string directory = file.bytes_at(end.directory_start, end.directory_size);
  return directory.size() == end.directory_size ? std::move(directory) : "";
}

}  // namespace

std::vector<ZipSlice> slices_of_zip(const FileSource& file) {
  constexpr std::size_t most_members = 128;
  constexpr std::uint64_t most_unpacked = std::uint64_t{1} << 19;
  const std::optional<EndRecord> end = file.bytes_at(0, 4) == "PK\x03\x04" ? end_record_of(file) : std::nullopt;
  if (!end) return {};
  const std::string directory = directory_of(file, *end);
  std::vector<ZipSlice> slices;
  std::string legacy_names;
  std::uint64_t unclaimed_start = 0;
  for (std::string_view rest = directory; !rest.empty();) {
    ZipSlice& slice = slices.emplace_back(ZipSlice{end->directory_start, {}, 0, 0, legacy_names});
    std::size_t members = 0;
    for (; !rest.empty() && members < most_members; ++members) {
      const std::optional<DirectoryEntry> entry = first_entry_of(rest);
      // libarchive gives the members in the order of the file, and slices must not change that order.
      if (!entry || entry->member_start < unclaimed_start || entry->member_start >= end->directory_start) return {};
      if (members > 0 && slice.unpacked_size + entry->unpacked_size > most_unpacked) break;
      unclaimed_start = entry->member_start + 1 + entry->packed_size;
      slice.directory += entry->bytes;
      slice.packed_size += entry->packed_size;
      slice.unpacked_size += entry->unpacked_size;
      if (!entry->name.ends_with('/')) remember_legacy_name(legacy_names, entry->name);
      rest.remove_prefix(entry->bytes.size());
    }
    end_directory(slice, members);
  }
  return slices;
}

void remember_legacy_name(std::string& names, std::string_view name) {
  if (names.size() < 512 && !is_valid_utf8(name)) names.append("\n").append(name);
}

std::string bytes_outside_zip(const FileSource& file) {
  const std::optional<EndRecord> end = end_record_of(file);
  if (!end) return "";
  if (end->is_followed_by_bytes) return BytesAfterStream{}.what();
  // The offsets may leave out a spanning mark.
  const std::uint64_t mark = has_spanning_mark(file.bytes_at(0, 8)) ? 4 : 0;
  const bool starts_late = !end->is_zip64 && mark + end->directory_start + end->directory_size < end->offset;
  return starts_late ? "it follows another zip in one file, and that one is not read" : "";
}

}  // namespace kifu
