#include "system/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cerrno>

#include "base/display.hpp"
#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "system/interrupt.hpp"
#include "system/moving.hpp"
#include "system/name_lock.hpp"
#include "system/path_spelling.hpp"
#include "system/paths.hpp"
#include "system/replacing.hpp"
#include "system/terminal.hpp"

namespace kifu {
namespace {

constexpr std::string_view temporary_prefix = ".kifu-";

/// With its closing slash; empty for the working folder.
std::string folder_part(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

bool is_still_there(const std::string& path, const FileStatus& old) {
  const FileStatus now = status_by_opening(path);
  return now.exists() && now.identity == old.identity && now.size == old.size;
}

}  // namespace

bool is_special_file(const std::string& path) { return path == "/dev/stdout" || status_of(path).is_special(); }

std::string temporary_path_beside(const std::string& path, std::string_view label) {
  return fmt::format("{}{}{}.tmp", folder_part(path), temporary_prefix, label);
}

bool is_temporary_name(std::string_view name) { return name.starts_with(temporary_prefix) && name.ends_with(".tmp"); }

OutputFile::OutputFile(std::string path, Replacing replacing)
    : path_{std::move(path)}, replacing_{std::move(replacing)} {
  // Windows takes `aux.sgf` for a device, which would swallow the output.
  if (const std::string name = path_.substr(folder_part(path_).size());
      contains(name, ".") && is_device_name(name) && allowed_name(name) != name)
    throw Failure{
        {"cannot write {}: Windows keeps this name for a device", "{} に書き込めません: Windows の予約名です"}, path_};
  if (is_special_file(path_)) {
    file_ = {path_, O_WRONLY | O_APPEND};
    check(file_.is_open() ? 0 : errno);
    return;
  }
  const FileStatus old = status_of(path_);
  if (old.is_folder()) check(EISDIR);
  if (replacing_.kind != Replacing::Kind::input) replacing_.version = old.version;
  replaces_ = replacing_.kind != Replacing::Kind::nothing && replacing_.version != 0;
  unsigned mode = 0666;
  if (replaces_) {
    expect_replaceable();
    mode = private_mode_like(path_);
  }
  const on_interrupt::Delay delay;
  for (int attempt = 0; !file_.is_open(); ++attempt) {
    temporary_ = temporary_path_beside(path_, fmt::format("{}-{}", process_number(), attempt));
    file_ = {temporary_, O_WRONLY | O_CREAT | O_EXCL, mode};
    if (!file_.is_open() && errno == EACCES)
      throw NotReplaced{path_, {"its folder may not be written", "フォルダに書き込めない"}};
    if (file_.is_open() || errno == EEXIST) continue;
    const int error = errno;
    if (const FileStatus made = link_status_of(temporary_); made.is_regular() && made.size == 0)
      remove_if_possible(temporary_);
    check(error);
  }
  on_interrupt::remove_file(temporary_);
}

OutputFile::~OutputFile() {
  file_.close();
  if (!temporary_.empty()) remove_if_possible(temporary_);
  forget_temporary();
}

void OutputFile::forget_temporary() {
  on_interrupt::remove_file("");
  temporary_.clear();
}

void OutputFile::check(int error) const {
  if (error != 0) throw Failure{{"cannot write {}: {}", "{} に書き込めません: {}"}, path_, system_reason(error)};
}

void OutputFile::expect_replaceable() const {
  const FileStatus status = status_of(path_);
  if (!status.exists() || status.version != replacing_.version)
    throw NotReplaced{path_, {"it has changed during this run", "実行中に変更された"}};
  // A rename would replace even a file that its owner has protected, and root may write any file.
  if (is_read_only(path_)) throw NotReplaced{path_, {"it is read-only", "読み取り専用である"}};
  if (status.links > 1 && replacing_.kind != Replacing::Kind::own_file && !link_status_of(path_).is_link())
    throw NotReplaced{path_,
                      {"it has other hard links, which would keep the old text", "ほかのハードリンクに古い内容が残る"}};
}

void OutputFile::write(std::string_view bytes) {
  buffer_ += bytes;
  if (buffer_.size() >= std::size_t{1} << 16) flush();
}

void OutputFile::flush() {
  check(write_all(file_.number(), buffer_));
  buffer_.clear();
}

void OutputFile::commit(OutputSet* outputs) {
  flush();
  if (outputs != nullptr) outputs->add(identity());
  if (temporary_.empty()) return check(file_.close());
  replaces_ ? commit_as_replacement() : commit_as_new();
}

void OutputFile::commit_as_new() {
  check(file_.close());
  const on_interrupt::Delay delay;
  const bool replaces_broken_link =
      replacing_.kind != Replacing::Kind::nothing && link_status_of(path_).is_link() && !status_of(path_).exists();
  const int error = replaces_broken_link ? move_over(temporary_, path_) : move_to_free_name(temporary_, path_);
  if (error == EEXIST)
    throw NotReplaced{path_, {"it was made by another program during this run", "実行中にほかのプログラムが作成した"}};
  check(error);
  forget_temporary();
}

void OutputFile::commit_as_replacement() {
  try {
    prepare_replacement();
    // Another run must not replace the file between the last look at it and the rename.
    const NameLock lock{path_};
    const FileStatus old = status_of(path_);
    expect_replaceable();
    take_place_of(old);
  } catch (const std::runtime_error&) {
    if (const FileStatus old = status_of(path_); !temporary_.empty() && !old.exists())
      keep_copy(system_reason(old.error.value()));
    throw;
  }
  if (const int error = replacing_.kind == Replacing::Kind::own_file ? 0 : sync_folder(folder_part(path_)); error != 0)
    throw Failure{{"{} is replaced, but the disk has not confirmed it: {}",
                   "{} を置き換えましたが、ディスクへの書き込みを確認できません: {}"},
                  path_,
                  system_reason(error)};
}

/// Leaves neither file open: SMB deletes an open file that it is told to replace, and then fails.
void OutputFile::prepare_replacement() {
  if (replacing_.kind == Replacing::Kind::input) {
    if (const Phrase reason = replacing_.read_back(temporary_); !reason.empty()) throw NotReplaced{path_, reason};
  }
  const Descriptor old{path_, O_RDONLY};
  if (!old.is_open() && errno == EBUSY) throw NotReplaced{path_, system_reason(EBUSY)};
  if (!old.is_open()) throw NotReplaced{path_, {"it cannot be opened", "開けない"}};
  if (const Phrase lost = copy_permissions(old.number(), file_.number()); !lost.empty())
    throw NotReplaced{path_, say({"a new file could not be given its {}", "新しいファイルに{}を引き継げない"}, lost)};
  const bool is_precious = replacing_.kind != Replacing::Kind::own_file;
  if (is_precious) check(sync_to_disk(file_.number()));
  check(file_.close());
  if (is_precious) check(sync_folder(folder_part(path_)));
  if (is_locked_for_writing(old.number()))
    throw NotReplaced{path_, {"another program has locked it", "ほかのプログラムがロックしている"}};
}

void OutputFile::take_place_of(const FileStatus& old) {
  if (const int error = move_over(temporary_, path_); error != 0) {
    if (is_still_there(path_, old))
      throw NotReplaced{path_, say({"it cannot be replaced: {}", "置き換えられない: {}"}, system_reason(error))};
    // The failure may have taken the old file away, and so have freed the name.
    if (move_to_free_name(temporary_, path_) != 0) keep_copy(system_reason(error));
  }
  forget_temporary();
}

void OutputFile::keep_copy(const Phrase& why) {
  const std::string copy = temporary_;
  forget_temporary();
  if (link_status_of(copy).error == std::errc::no_such_file_or_directory)
    throw Failure{{"cannot write {}: {}", "{} に書き込めません: {}"}, path_, why};
  const Phrase message =
      say({"{0} could not be replaced, and may be gone ({1}); its new text is kept in {2}",
           "{0} を置き換えられず、元のファイルは消えたおそれがあります（{1}）。新しい内容は {2} にあります"},
          path_, why, copy);
  // The run may be interrupted before it prints its errors.
  on_interrupt::say_last(printable(message.in(locale_language())) + '\n');
  throw Failure{message};
}

}  // namespace kifu
