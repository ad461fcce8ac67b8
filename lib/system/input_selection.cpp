#include "system/input_selection.hpp"

#include "base/hash.hpp"
#include "base/strings.hpp"
#include "system/containers.hpp"

namespace kifu {

bool Shard::holds(std::string_view relative_path) const {
  while (relative_path.starts_with("./")) relative_path.remove_prefix(2);
  return count == 1 || hash_of(relative_path) % count == number;
}

bool Shard::holds(const std::string& relative_path, const std::string& member) const {
  return holds(has_archive_name(relative_path) ? relative_path + member : relative_path);
}

bool InputSelection::has_readable_name(std::string_view name) const {
  return is_record_name(without_compression_suffix(name)) || has_archive_name(name);
}

bool is_hidden(std::string_view name, bool is_folder) {
  if (!is_folder) return name.starts_with("._");
  return name == "__MACOSX" || equals_ignoring_case(name, "$RECYCLE.BIN") ||
         (name.starts_with('.') && name != "." && name != "..");
}

}  // namespace kifu
