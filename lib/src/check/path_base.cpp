#include "check/path_base.hpp"

#include <boost/filesystem/operations.hpp>

#include "batch/file_status.hpp"
#include "text/display.hpp"

namespace kifu {
namespace {

boost::filesystem::path resolved(const boost::filesystem::path& folder) {
  const boost::filesystem::path absolute = boost::filesystem::absolute(folder);
  boost::system::error_code error;
  const boost::filesystem::path canonical = boost::filesystem::canonical(absolute, error);
  return error ? absolute.lexically_normal() : canonical;
}

}  // namespace

PathBase::PathBase(const boost::filesystem::path& folder) : folder_{resolved(folder)} {}

PathBase PathBase::of_repository() {
  boost::system::error_code error;
  for (boost::filesystem::path folder = resolved(""); folder.has_relative_path(); folder = folder.parent_path()) {
    if (boost::filesystem::exists(folder / ".git", error)) return PathBase{folder};
  }
  return PathBase{""};
}

std::string PathBase::relative(const std::string& file) {
  if (file == "-") return file;
  const std::size_t name_start = file.rfind('/') + 1;
  if (std::string_view{file}.substr(0, name_start) != last_folder_) {
    last_folder_ = file.substr(0, name_start);
    const std::string way = resolved(last_folder_).lexically_relative(folder_).string();
    last_prefix_ = way == "." || way.empty() ? "" : way + '/';
  }
  return last_prefix_ + file.substr(name_start);
}

std::string PathBase::relative(const CheckedGame& game) {
  return escape_invalid_utf8(relative(game.file)) +
         game.path.substr(std::min(escape_invalid_utf8(game.file).size(), game.path.size()));
}

void PathBase::place_in_repository(CheckedGame& game) {
  game.repository_path = relative(game);
  game.annotated_file = relative(game.file);
  const bool is_outside = game.annotated_file.starts_with("../") || !status_of((folder_ / ".git").string()).exists();
  const std::size_t private_length = game.path.size() - game.shown_path.size();
  if (is_outside && private_length > 0 &&
      (game.annotated_file.starts_with("../") || game.shown_path.size() < game.repository_path.size())) {
    game.annotated_file = escape_invalid_utf8(game.file).substr(private_length);
  } else {
    game.shown_path = game.repository_path;
  }
}

}  // namespace kifu
