#include "run/writing/destination.hpp"

#include <fmt/format.h>

#include <functional>
#include <map>
#include <string_view>

#include "base/display.hpp"
#include "base/failure.hpp"
#include "run/writing/originals.hpp"
#include "system/containers.hpp"
#include "system/file_source.hpp"
#include "system/free_names.hpp"
#include "system/output_folder.hpp"
#include "system/path_spelling.hpp"

namespace kifu {
namespace {

/// Puts in front of a game what its place in its file calls for.
void prefix(std::string& bytes, const DestinationOptions& options, bool is_first, bool is_only) {
  if (!is_only && bytes.starts_with(options.declaration)) bytes.erase(0, options.declaration.size());
  bytes.insert(0, is_first ? options.header + (is_only ? "" : options.declaration)
                           : std::string{options.separator.value_or("")});
}

/// Standard output, or the one file of `-o`.
class OneOutput final : public Destination {
 public:
  OneOutput(const DestinationOptions& options, const RunOptions& run)
      : Destination{run.language},
        options_{options},
        old_{status_of(options.file)},
        originals_{run, options.overwrites && old_.is_regular() && !is_special_file(options.file), options.stripped} {
    if (options.file.empty()) return;
    if (!is_special_file(options.file) && link_status_of(options.file).exists()) {
      if (!options.overwrites)
        throw Failure{
            {"{} exists; --force overwrites it", "{} はすでにあります。上書きするには --force を付けてください"},
            options.file};
      if (old_.exists() && originals_.is_only_found(old_.identity))
        throw Failure{{"{} lies among the inputs; --exclude it to replace it, or write somewhere else",
                       "{} は入力に含まれています。置き換えるなら --exclude で除くか、別の場所に書き出してください"},
                      options.file};
    }
    const bool is_broken_link = options.overwrites && !old_.exists();
    file_.emplace(options.file, is_broken_link ? Replacing::other_file() : originals_.replacing(options.file));
  }

  bool would_replace(const Source& source) const override {
    return old_.is_regular() && status_of(source.file).identity == old_.identity;
  }

  void write(const Source& /*source*/, std::string bytes, Output& output) override {
    if (games_written_++ > 0 && !options_.separator) throw TooManyGames{};
    if (games_written_ == 1) {
      first_game_ = std::move(bytes);  // Held back until it is known whether it is the only one.
      if (options_.separator && options_.declaration.empty()) write_first_game(output);
      return;
    }
    if (first_game_) write_first_game(output);
    prefix(bytes, options_, false, false);
    put(bytes, output);
  }

  void end_source(Output& /*output*/) override {}

  void finish(const std::string& closing_text, bool all_paths_read) override {
    std::string rest = first_game_.value_or("");
    if (first_game_ || games_written_ == 0) prefix(rest, options_, true, true);
    rest += closing_text;
    if (!file_) return write_standard_output(rest);
    const bool replaces_a_file = old_.is_regular() && !is_special_file(options_.file);
    if (games_written_ == 0 && replaces_a_file && originals_.is_read(old_.identity))
      throw NotReplaced{options_.file, {"there is no game to write", "書き出す対局がない"}};
    if (games_written_ == 0)
      return write_standard_error(
          style_.notice(options_.file, Severity::warning,
                        {"not written, since there is no game to write", "対局がないため書き出しません"}));
    if (replaces_a_file && !all_paths_read)
      throw NotReplaced{options_.file, {"not all of the input could be read", "読めない入力があった"}};
    file_->write(rest);
    file_->commit();
  }

 private:
  void put(const std::string& bytes, Output& output) {
    if (file_) return file_->write(bytes);
    output.standard_output += bytes;
  }

  void write_first_game(Output& output) {
    std::string bytes = std::exchange(first_game_, std::nullopt).value_or("");
    prefix(bytes, options_, true, false);
    put(bytes, output);
  }

  const DestinationOptions& options_;
  FileStatus old_;
  Originals originals_;
  std::optional<OutputFile> file_;
  std::optional<std::string> first_game_;
};

/// The tree under `-d`.
class Folder final : public Destination {
 public:
  Folder(const DestinationOptions& options, const RunOptions& run)
      : Destination{run.language},
        options_{options},
        run_{run},
        originals_{run, options.overwrites, options.stripped},
        folder_{options.folder} {}

  bool would_replace(const Source& source) const override {
    return options_.overwrites && are_same_file(source.file, path_for(source));
  }

  void write(const Source& source, std::string bytes, Output& output) override {
    if (is_source_kept_) return;
    const bool starts_a_file = is_one_game_a_file() || !has_begun_;
    has_begun_ = true;
    prefix(bytes, options_, starts_a_file, starts_a_file && (is_one_game_a_file() || source.is_last));
    if (starts_a_file) {
      source_ = source.path;
      unless_refused(source_, output, [&] { open(source); });
    }
    if (!file_) return;
    file_->write(bytes);
    ++games_in_file_;
    if (is_one_game_a_file()) commit(output);
  }

  void end_source(Output& output) override {
    if (file_) commit(output);
    has_begun_ = is_source_kept_ = false;
  }

  void finish(const std::string& /*closing_text*/, bool /*all_paths_read*/) override {}

 private:
  bool is_one_game_a_file() const { return options_.splits || !options_.separator; }

  std::string path_for(const Source& source) const {
    const std::string number = is_one_game_a_file() && source.index > 1 ? fmt::format("-{}", source.index) : "";
    return folder_.path_of(output_stem(source.relative_name, run_.formats) + number + '.' + options_.extension);
  }

  void open(const Source& source) {
    const std::string path = path_for(source);
    games_in_file_ = 0;
    folder_.make_folders_for(path);
    const FileStatus old = status_of(path);
    if (old.exists() && written_.contains(old.identity))
      throw BadOutputName{
          {"{} is already the output of {}", "{} はすでに {} の出力先です"}, path, written_[old.identity]};
    if (!options_.overwrites && link_status_of(path).exists())
      throw BadOutputName{
          {"{} exists; --force overwrites it", "{} はすでにあります。上書きするには --force を付けてください"}, path};
    if (old.is_special()) throw BadOutputName{{"{} is a device or a pipe", "{} はデバイスかパイプです"}, path};
    const bool replaces_source = old.exists() && old.identity == status_of(source.file).identity;
    if (old.exists() && !replaces_source && originals_.is_read(old.identity))
      throw BadOutputName{{"{} is another input", "{} は別の入力ファイルです"}, path};
    is_source_kept_ = replaces_source && is_one_game_a_file() && !source.is_last;
    if (is_source_kept_)
      throw NotReplaced{path,
                        {"its other games would not be in the new file; give -d another folder",
                         "ほかの対局が新しいファイルに入らない（-d に別のフォルダを指定してください）"}};
    file_.emplace(path, originals_.replacing(path));
  }

  void commit(Output& output) {
    unless_refused(source_, output, [this] {
      const FileIdentity identity = file_->identity();
      file_->commit(run_.inputs.outputs.get());
      written_[identity] = source_;
      games_written_ += games_in_file_;
    });
    file_.reset();
  }

  const DestinationOptions& options_;
  const RunOptions& run_;
  Originals originals_;
  OutputFolder folder_;
  std::map<FileIdentity, std::string> written_;
  std::string source_;
  bool has_begun_ = false;
  /// The source stands where its first game would go, so none of its games is written.
  bool is_source_kept_ = false;
  std::optional<OutputFile> file_;
  std::uint64_t games_in_file_ = 0;
};

/// The files that `--name` or `--into` makes. It replaces none: a name that is taken gets a number.
class NamedFiles final : public Destination {
 public:
  NamedFiles(const DestinationOptions& options, const RunOptions& run)
      : Destination{run.language}, options_{options}, run_{run} {
    if (!options.is_dry_run) folder_.emplace(options.folder);
  }

  bool would_replace(const Source& /*source*/) const override { return false; }

  void write(const Source& source, std::string bytes, Output& output) override {
    prefix(bytes, options_, true, true);
    unless_refused(source.path, output, [&] {
      if (source.earlier_output.empty()) {
        write_under_free_name(source, bytes, output);
      } else if (!holds(source.earlier_output, bytes)) {
        throw BadOutputName{
            {"{} has this game already; --merge --into adds to an archive",
             "この対局はすでに {} にあります。既存の棋譜集に加えるには --merge --into を使ってください"},
            source.earlier_output};
      }
      ++games_written_;
    });
  }

  void end_source(Output& /*output*/) override {}
  void finish(const std::string& /*closing_text*/, bool /*all_paths_read*/) override {}

 private:
  static bool holds(const std::string& path, const std::string& bytes) {
    const FileStatus old = link_status_of(path);
    return old.is_regular() && old.size == bytes.size() && read_whole_file(path) == bytes;
  }

  void write_under_free_name(const Source& source, const std::string& bytes, Output& output) {
    const std::string number = source.index > 1 ? fmt::format("-{}", source.index) : "";
    const std::string stem = options_.name ? source.name : output_stem(source.relative_name, run_.formats) + number;
    const auto [path, is_there] =
        names_.claim_for(bytes, fmt::format("{}{}{}", options_.folder, options_.folder.ends_with('/') ? "" : "/", stem),
                         fmt::format(".{}", source.extension.empty() ? options_.extension : source.extension));
    if (is_there) return;
    if (!folder_) {
      const std::string game = game_name(source.path, source.index, source.index > 1 || !source.is_last);
      output.standard_output +=
          printable(say_in(style_.language, {"{} is new, from {}", "{} を {} から作ります"}, path, game)) + '\n';
      return;
    }
    folder_->make_folders_for(path);
    OutputFile file{path, Replacing::nothing()};
    file.write(bytes);
    file.commit(run_.inputs.outputs.get());
  }

  const DestinationOptions& options_;
  const RunOptions& run_;
  /// Nothing in a dry run.
  std::optional<OutputFolder> folder_;
  FreeNames names_;
};

}  // namespace

void Destination::unless_refused(const std::string& source, Output& output, const std::function<void()>& step) {
  const auto refuse = [&](const std::exception& reason) {
    output.standard_error +=
        style_.notice(source, Severity::error, say({"not written: {}", "書き出しません: {}"}, reason_of(reason)));
    ++refused_;
  };
  try {
    step();
  } catch (const BadOutputName& reason) {
    refuse(reason);
  } catch (const NotReplaced& reason) {
    refuse(reason);
  }
}

std::unique_ptr<Destination> Destination::create(const DestinationOptions& options, const RunOptions& run) {
  if (options.folder.empty()) return std::make_unique<OneOutput>(options, run);
  if (options.names_each_game()) return std::make_unique<NamedFiles>(options, run);
  return std::make_unique<Folder>(options, run);
}

std::string output_stem(std::string_view relative_name, Formats formats) {
  relative_name = without_compression_suffix(relative_name);
  if (format_of_extension(formats, relative_name) != nullptr)
    relative_name = relative_name.substr(0, relative_name.rfind('.'));
  std::string stem;
  while (!relative_name.empty()) {
    const std::string_view name = take_field(relative_name, '/');
    if (!is_one_of(name, {"", ".", ".."})) stem.append(stem.empty() ? "" : "/").append(allowed_name(name));
  }
  return stem.empty() ? "game" : stem;
}

}  // namespace kifu
