#include "system/paths.hpp"

#include <boost/filesystem/directory.hpp>
#include <boost/filesystem/operations.hpp>
#include <system_error>

#include "base/failure.hpp"
#include "system/file_status.hpp"
#include "system/native_path.hpp"

namespace kifu {

std::string real_path(const std::string& path) {
  boost::system::error_code error;
  std::string real = canonical_path(path, error);
  if (error) throw Failure{{"{}: {}", "{}: {}"}, path, system_reason(error_number(error))};
  return real;
}

std::string real_folder(const std::string& folder) {
  const boost::filesystem::path absolute = boost::filesystem::absolute(lexical_path(folder));
  boost::system::error_code error;
  const std::string canonical = canonical_path(text_of_path(absolute), error);
  return error ? text_of_path(absolute.lexically_normal()) : canonical;
}

std::string folder_of(const std::string& path) { return text_of_path(lexical_path(path).parent_path()); }

std::string path_from(const std::string& folder, const std::string& path) {
  return text_of_path(
      boost::filesystem::absolute(lexical_path(path), boost::filesystem::absolute(lexical_path(folder))));
}

std::vector<std::string> names_in_folder(const std::string& folder, std::error_code& failure) {
  std::vector<std::string> names;
  boost::system::error_code error;
  for (boost::filesystem::directory_iterator entry{native_path(folder), error}, end; !error && entry != end;
       entry.increment(error)) {
    const std::string found = text_of_path(entry->path());
    names.push_back(found.substr(found.rfind('/') + 1));
  }
  failure = {error_number(error), std::generic_category()};
  return names;
}

std::string find_upward(const std::string& name, bool may_be_folder) {
  boost::system::error_code error;
  std::string way;
  for (boost::filesystem::path folder = boost::filesystem::current_path(error); !folder.empty();
       folder = folder.parent_path()) {
    const boost::filesystem::file_status status = boost::filesystem::status(folder / name, error);
    if (is_regular_file(status) || (may_be_folder && is_directory(status))) return way + name;
    if (!folder.has_relative_path()) break;
    way += "../";
  }
  return "";
}

void create_folder(const std::string& folder) {
  if (folder.empty()) return;
  boost::system::error_code error;
  boost::filesystem::create_directories(native_path(folder), error);
  if (!status_of(folder + '/').is_folder())
    throw Failure{{"cannot create {}: {}", "{} を作れません: {}"}, folder, system_reason(error_number(error))};
}

void remove_if_possible(const std::string& path) {
  namespace fs = boost::filesystem;
  boost::system::error_code error;
  fs::remove(native_path(path), error);
  if (!error) return;
  // Windows removes no file that is read-only.
  fs::permissions(native_path(path), fs::add_perms | fs::owner_write, error);
  fs::remove(native_path(path), error);
}

}  // namespace kifu
