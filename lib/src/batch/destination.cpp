#include "batch/destination.hpp"

#include <boost/filesystem/operations.hpp>
#include <map>
#include <system_error>

#include "batch/containers.hpp"
#include "batch/output_file.hpp"
#include "batch/walker.hpp"
#include "text/display.hpp"

namespace kifu {
namespace {

namespace fs = boost::filesystem;

bool name_is_taken(const std::string& path) {
  boost::system::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

/// Each with whether the user named it.
std::map<FileIdentity, bool> identities_of_inputs(const BatchOptions& batch) {
  std::map<FileIdentity, bool> identities;
  Walker walker{batch};
  for (Input input; walker.next(input);) {
    if (const std::optional<FileIdentity> identity = identity_of(input.path == "-" ? "/dev/stdin" : input.path)) {
      identities[*identity] |= input.is_named;
    }
  }
  return identities;
}

/// Standard output, or the one file of `-o`.
class Stream final : public Destination {
 public:
  Stream(const DestinationOptions& options, const BatchOptions& batch) : options_{options} {
    if (options.file.empty() || is_special_file(options.file) || !name_is_taken(options.file)) return;
    if (!options.overwrites) throw std::runtime_error{options.file + " exists; --force overwrites it"};
    const std::optional<FileIdentity> identity = identity_of(options.file);
    const std::map<FileIdentity, bool> inputs = identities_of_inputs(batch);
    replaces_a_file_ = true;
    replaces_an_input_ = identity && inputs.contains(*identity);
    if (replaces_an_input_ && !inputs.at(*identity)) {
      throw std::runtime_error{options.file +
                               " lies among the inputs; --exclude it to replace it,  or write somewhere else"};
    }
  }

  void write(const Source& /*source*/, std::string bytes, Part& part) override {
    if (games_written_++ > 0) {
      if (!options_.separator) throw TooManyGames{};
      bytes.insert(0, *options_.separator);
    } else {
      bytes.insert(0, options_.header);
    }
    if (!options_.file.empty()) {
      if (!file_) file_.emplace(options_.file);
      file_->write(bytes);
    } else if (options_.separator) {
      part.standard_output += bytes;
    } else {
      only_game_ = std::move(bytes);  // Held back until it is known to be the only one.
    }
  }

  void end_source(bool /*is_complete*/, Part& /*part*/) override {}

  void finish(const std::string& closing_text, bool all_games_read, bool all_paths_read) override {
    if (options_.file.empty())
      return write_standard_output((games_written_ == 0 ? options_.header : only_game_) + closing_text);
    if (file_) file_->write(closing_text);
    if (!file_) {
      write_standard_error(printable(options_.file) + ": warning: not written, since there is no game to write\n");
      return;
    }
    if ((replaces_an_input_ && !all_games_read) || (replaces_a_file_ && !all_paths_read)) {
      throw std::runtime_error{options_.file +
                               " is left as it was, since not all of the input could be read and written"};
    }
    file_->commit(options_.overwrites);
  }

 private:
  const DestinationOptions& options_;
  bool replaces_a_file_ = false;
  bool replaces_an_input_ = false;
  std::optional<OutputFile> file_;
  std::string only_game_;
};

/// The tree under `-d`.
class Folder final : public Destination {
 public:
  Folder(const DestinationOptions& options, const BatchOptions& batch) : options_{options}, formats_{batch.formats} {
    boost::system::error_code error;
    fs::create_directories(options.folder, error);
    if (!fs::is_directory(options.folder))
      throw std::system_error{error.value(), std::generic_category(), "cannot create " + options.folder};
    if (options.overwrites) inputs_ = identities_of_inputs(batch);
  }

  void write(const Source& source, std::string bytes, Part& part) override {
    const bool is_one_a_file = options_.splits || !options_.separator;
    if (is_one_a_file || !has_begun_) {
      has_begun_ = true;
      bytes.insert(0, options_.header);
      source_ = source.path;
      const std::string number = is_one_a_file && source.index > 1 ? fmt::format("-{}", source.index) : "";
      const std::string name = output_stem(source.relative_name, formats_) + number + '.' + options_.extension;
      open((fs::path{options_.folder} / name).string(), part);
    } else {
      bytes.insert(0, *options_.separator);
    }
    if (!file_) return;
    file_->write(bytes);
    ++games_in_file_;
    if (is_one_a_file && !replaces_source_) commit();
    // The source is replaced last, once all its other games are safe.
    if (is_one_a_file && replaces_source_) held_ = {file_->path(), std::move(bytes)};
    if (is_one_a_file) file_.reset();
  }

  void end_source(bool is_complete, Part& part) override {
    if (held_) {
      file_.emplace(held_->first);
      file_->write(held_->second);
      games_in_file_ = 1;
      replaces_source_ = true;
    }
    if (file_ && replaces_source_ && (!is_complete || has_refused_)) {
      refuse(part, "it is left as it was, since not every game in it could be converted");
    } else if (file_) {
      commit();
    }
    file_.reset();
    held_.reset();
    has_begun_ = has_refused_ = false;
  }

  void finish(const std::string& /*closing_text*/, bool /*all_games_read*/, bool /*all_paths_read*/) override {}

 private:
  void refuse(Part& part, const std::string& reason) {
    part.standard_error += printable(fmt::format("{}: error: not written: {}", source_, reason)) + '\n';
    has_refused_ = true;
    ++refused_;
  }

  void open(const std::string& path, Part& part) {
    games_in_file_ = 0;
    const std::optional<FileIdentity> identity = identity_of(path);
    replaces_source_ = identity && identity == identity_of(source_);
    if (identity && written_.contains(*identity))
      return refuse(part, fmt::format("{} is already the output of {}", path, written_[*identity]));
    if (!options_.overwrites && name_is_taken(path)) return refuse(part, path + " exists; --force overwrites it");
    if (identity && !replaces_source_ && inputs_.contains(*identity)) return refuse(part, path + " is another input");

    boost::system::error_code error;
    fs::create_directories(fs::path{path}.parent_path(), error);
    if (!error && fs::is_directory(fs::status(path, error))) return refuse(part, path + " is a folder");
    // A bad name concerns this file alone. Anything else, such as a full disk, shows when the file is opened.
    if (error == boost::system::errc::filename_too_long || error == boost::system::errc::not_a_directory ||
        error == boost::system::errc::file_exists) {
      return refuse(part, path + ": " + error.message());
    }
    file_.emplace(path);
  }

  void commit() {
    file_->commit(options_.overwrites);
    if (const std::optional<FileIdentity> identity = identity_of(file_->path())) written_[*identity] = source_;
    games_written_ += games_in_file_;
  }

  const DestinationOptions& options_;
  Formats formats_;
  std::map<FileIdentity, bool> inputs_;
  std::map<FileIdentity, std::string> written_;
  std::string source_;
  bool has_begun_ = false;
  bool has_refused_ = false;
  bool replaces_source_ = false;
  std::optional<OutputFile> file_;
  std::uint64_t games_in_file_ = 0;
  /// The path and bytes of a game that will replace its own source.
  std::optional<std::pair<std::string, std::string>> held_;
};

}  // namespace

std::unique_ptr<Destination> Destination::create(const DestinationOptions& options, const BatchOptions& batch) {
  if (options.folder.empty()) return std::make_unique<Stream>(options, batch);
  return std::make_unique<Folder>(options, batch);
}

std::string output_stem(std::string_view relative_name, Formats formats) {
  relative_name = without_compression_suffix(relative_name);
  if (format_of_extension(formats, relative_name) != nullptr)
    relative_name = relative_name.substr(0, relative_name.rfind('.'));
  std::string stem;
  while (!relative_name.empty()) {
    const std::string_view name = take_field(relative_name, '/');
    if (!is_one_of(name, {"", ".", ".."})) stem.append(stem.empty() ? "" : "/").append(name);
  }
  return stem.empty() ? "game" : stem;
}

}  // namespace kifu
