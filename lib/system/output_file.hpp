#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "base/failure.hpp"
#include "system/descriptor.hpp"
#include "system/file_status.hpp"

/// The one way in which any tool writes or replaces a file.
namespace kifu {

/// A file that stays as it was, for a reason that concerns it alone. A run can go on with other files.
class NotReplaced : public Failure {
 public:
  NotReplaced(const std::string& path, const Phrase& why)
      : Failure{{"{} is left as it was, since {}", "{} は変更しません。理由: {}"}, path, why} {}
};

/// What may become of a file that already has the name.
struct Replacing {
  enum class Kind : std::uint8_t {
    nothing,
    /// One that the tool made and can make again, so there is no need to wait for the disk.
    own_file,
    /// One that the user has given up, with `--force`.
    other_file,
    input,
  };

  static Replacing nothing() { return {Kind::nothing}; }
  static Replacing own_file() { return {Kind::own_file}; }
  static Replacing other_file() { return {Kind::other_file}; }
  /// `version` is the one that was read. `read_back` gets the path of the finished copy, and says why it may not take
  /// the input's place, or nothing.
  static Replacing input(std::uint64_t version, std::function<Phrase(const std::string&)> read_back) {
    return {Kind::input, version, std::move(read_back)};
  }

  Kind kind;
  std::uint64_t version = 0;
  std::function<Phrase(const std::string& copy)> read_back;
};

/// A file that appears whole or not at all: it is written under a temporary name, and renamed by `commit`. A file that
/// it replaces passes on its owner, group, mode, access list and attributes. A link is replaced, and not followed.
/// Throws `NotReplaced`, or `Failure` for trouble such as a full disk. If the old file is not seen to be there after a
/// failed `commit`, the new one stays under its temporary name, which the `Failure` gives.
class OutputFile {
 public:
  OutputFile(std::string path, Replacing replacing);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// It stays the same under the final name.
  FileIdentity identity() const { return status_of_descriptor(file_.number()).identity; }
  void write(std::string_view bytes);
  /// If given, `outputs` learns of the file before it appears.
  void commit(OutputSet* outputs = nullptr);

 private:
  void flush();
  void expect_replaceable() const;
  void commit_as_new();
  void commit_as_replacement();
  void prepare_replacement();
  void take_place_of(const FileStatus& old);
  [[noreturn]] void keep_copy(const Phrase& why);
  void forget_temporary();
  void check(int error) const;

  std::string path_;
  Replacing replacing_;
  bool replaces_ = false;
  std::string temporary_;
  std::string buffer_;
  Descriptor file_;
};

/// Whether the path is a device or a pipe, which is written in place and which no run can spoil.
bool is_special_file(const std::string& path);
/// A path in the same folder, under a name that no walk reads.
std::string temporary_path_beside(const std::string& path, std::string_view label);
bool is_temporary_name(std::string_view name);

}  // namespace kifu
