#include "system/containers.hpp"

#include "base/scanner.hpp"

namespace kifu {
namespace {

bool has_suffix(std::string_view name, std::string_view suffix) {
  return name.size() >= suffix.size() && equals_ignoring_case(name.substr(name.size() - suffix.size()), suffix);
}

bool has_at(std::string_view head, std::size_t at, std::string_view magic) {
  return head.size() >= at && head.substr(at).starts_with(magic);
}

}  // namespace

bool has_spanning_mark(std::string_view head) {
  return Scanner{head}.eat_any({"PK\x07\x08PK\x03\x04", "PK00PK\x03\x04"});
}

Container container_of(std::string_view head, std::string_view name) {
  if (head.starts_with("\x1F\x8B")) return Container::gzip;
  const bool is_bzip2 = head.starts_with("BZh") && (has_at(head, 4, "1AY&SY") || has_at(head, 4, "\x17\x72\x45\x38"));
  const bool is_zstd = head.starts_with("\x28\xB5\x2F\xFD") || has_at(head, 1, "\x2A\x4D\x18");
  if (is_bzip2 || is_zstd || head.starts_with("\xFD\x37zXZ")) return Container::other_compression;

  const bool is_binary = head.substr(0, 512).find('\0') != npos;
  const bool is_lzh = (has_at(head, 2, "-lh") || has_at(head, 2, "-lz")) && has_at(head, 6, "-");
  // The oldest tar has no magic number.
  const bool is_tar = has_at(head, 257, "ustar") || has_suffix(name, ".tar");
  const bool has_magic =
      Scanner{head}.eat_any({"PK\x03\x04", "PK\x05\x06", "7z\xBC\xAF\x27\x1C"}) || has_spanning_mark(head);
  return has_magic || (is_binary && (is_lzh || is_tar)) ? Container::archive : Container::none;
}

std::string_view without_compression_suffix(std::string_view name) {
  const char last = name.empty() ? ' ' : to_lower(name.back());
  if (last != 'z' && last != '2' && last != 't') return name;
  for (const std::string_view suffix : {".gz", ".bz2", ".xz", ".zst"}) {
    if (has_suffix(name, suffix)) return name.substr(0, name.size() - suffix.size());
  }
  return name;
}

bool has_archive_name(std::string_view name) {
  name = without_compression_suffix(name);
  const std::size_t dot = name.rfind('.');
  if (dot == npos || dot + 1 == name.size() || std::string_view{"zt7l"}.find(to_lower(name[dot + 1])) == npos)
    return false;
  return is_one_of(lowered(name.substr(dot + 1)),
                   {"zip", "tar", "tgz", "tbz", "tbz2", "txz", "tzst", "7z", "lzh", "lha"});
}

}  // namespace kifu
