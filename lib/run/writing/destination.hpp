#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "analysis/columns/name_template.hpp"
#include "record/write_options.hpp"
#include "render/style.hpp"
#include "run/pipeline/pipeline.hpp"
#include "run/pipeline/run_options.hpp"

namespace kifu {

struct DestinationOptions {
  /// `-o`. With neither this nor a folder, standard output.
  std::string file;
  /// `-d`
  std::string folder;
  bool overwrites = false;
  /// A file for each game, even where the format holds several.
  bool splits = false;
  /// `--name`, which gives each game a file too.
  std::optional<NameTemplate> name;
  /// The folder is that of `--into`.
  bool is_archive = false;
  /// For an archive: what would change is listed, and nothing is written.
  bool is_dry_run = false;
  /// What an input may lose when it is replaced.
  Strip stripped;
  std::string extension;
  /// What each output starts with.
  std::string header;
  /// The line that declares the charset, which stands only at the top of a file with several games.
  std::string declaration;
  /// What stands between two games; nothing if a file holds only one.
  std::optional<std::string_view> separator;

  bool names_each_game() const { return name || is_archive; }
  std::string extension_of_file() const { return lowered(file.substr(file.rfind('.') + 1)); }
};

/// Where a game comes from.
struct Source {
  std::string path;
  std::string file;
  std::string relative_name;
  std::uint64_t index = 1;
  bool is_last = true;
  /// What `--name` makes of the game.
  std::string name;
  /// Set if each game has a format of its own.
  std::string_view extension;
  /// A file in the output folder that is among its copies.
  std::string earlier_output;
};

/// A second game for an output that holds only one.
class TooManyGames : public std::runtime_error {
 public:
  TooManyGames() : std::runtime_error{"more than one game"} {}
};

/// Takes the games of a run in input order and puts them where the user asked. Trouble with one file's name is reported
/// in the output and the run goes on; a failure to write is thrown.
class Destination {
 public:
  /// Throws if `-o` names a file that may not be written.
  static std::unique_ptr<Destination> create(const DestinationOptions& options, const RunOptions& run);

  explicit Destination(Language language) : style_{false, language} {}
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;
  virtual ~Destination() = default;

  /// Whether the game would be written over the file that it comes from. Any thread may ask.
  virtual bool would_replace(const Source& source) const = 0;
  virtual void write(const Source& source, std::string bytes, Output& output) = 0;
  /// After the last game of an input file.
  virtual void end_source(Output& output) = 0;
  /// After the last input. A folder has no place for a closing text.
  virtual void finish(const std::string& closing_text, bool all_paths_read) = 0;

  std::uint64_t games_written() const { return games_written_; }
  /// Outputs that were refused for their names.
  std::uint64_t refused() const { return refused_; }

 protected:
  /// Reports trouble that concerns one output alone, so that the run can go on.
  void unless_refused(const std::string& source, Output& output, const std::function<void()>& step);

  Style style_;
  std::uint64_t games_written_ = 0;
  std::uint64_t refused_ = 0;
};

/// The path below `-d` for a source, without an extension. No name in an archive can lead out of the folder.
std::string output_stem(std::string_view relative_name, Formats formats);

}  // namespace kifu
