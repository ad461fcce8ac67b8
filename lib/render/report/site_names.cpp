#include "render/report/site_names.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/mail_addresses.hpp"
#include "base/strings.hpp"

namespace kifu::site {

std::vector<std::string> shared_files(std::string_view extension) {
  if (extension == ".md") return {markdown_index};
  return {html_index, styles, index_script, replay_script};
}

bool is_file_name(std::string_view name) {
  if (is_one_of(name, {html_index, markdown_index, styles, index_script, replay_script})) return true;
  if (take_field(name, '/') != pages_folder || (!name.ends_with(".html") && !name.ends_with(".md"))) return false;
  const std::string_view stem = name.substr(0, name.rfind('.'));
  return stem.size() > 17 && stem[stem.size() - 17] == '-' &&
         stem.find_first_not_of("0123456789abcdef", stem.size() - 16) == npos;
}

std::string PageNames::next(const std::string& path, std::uint64_t index, std::string_view extension) {
  std::string slug;
  for (const char c : without_mail_addresses(path.substr(path.find_last_of("/!\\") + 1))) {
    const bool is_plain = is_letter(c) || is_digit(c);
    if (slug.size() < 40 && (is_plain || !(slug.empty() || slug.ends_with('-')))) slug += is_plain ? to_lower(c) : '-';
  }
  // One path can come twice in a run, and an archive can hold two members of one name.
  const std::string facts = fmt::format("{}|{}|", path, index);
  const int earlier_pages = pages_[hash_of(facts)]++;
  return fmt::format("{}/{}-{:016x}{}", pages_folder, slug.empty() ? "game" : slug,
                     hash_of(facts + std::to_string(earlier_pages)), extension);
}

}  // namespace kifu::site
