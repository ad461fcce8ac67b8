#include "system/unpacker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "base/display.hpp"
#include "base/gzip.hpp"
#include "base/utf8.hpp"
#include "system/containers.hpp"

namespace kifu {
namespace {

/// A source that stays open after its reader is done.
class BorrowedSource final : public ByteSource {
 public:
  explicit BorrowedSource(ByteSource& source) : source_{source} {}
  std::size_t read(char* into, std::size_t size) override { return source_.read(into, size); }
  void skip(std::uint64_t size) override { source_.skip(size); }

 private:
  ByteSource& source_;
};

std::string relative_name_of(const Input& input) {
  if (input.path == "-") return "stdin";
  return input.is_named ? input.path.substr(input.path.rfind('/') + 1) : std::string{input.relative_path()};
}

bool is_hidden_member(std::string_view name) {
  while (!name.empty()) {
    const std::string_view part = take_field(name, '/');
    if (is_hidden(part, !name.empty())) return true;
  }
  return false;
}

}  // namespace

Unpacker::Unpacker(const Input& input, const InputSelection& selection)
    : input_{input},
      selection_{selection},
      current_{escape_invalid_utf8(input.path), std::string{input.relative_path()}, relative_name_of(input)} {}

Unpacker::~Unpacker() {
  // Each layer reads from the one before it.
  while (!archives_.empty()) archives_.pop_back();
}

/// Members are shared out one by one, unless the walk has already given us the whole file.
bool Unpacker::is_in_our_shard() {
  const bool is_shared = selection_.shard.count > 1 && (has_archive_name(input_.path) || input_.path == "-");
  const bool is_ours = !is_shared || selection_.shard.holds(current_.relative_path);
  has_left_to_other_shards_ = has_left_to_other_shards_ || !is_ours;
  return is_ours;
}

std::unique_ptr<BufferedSource> Unpacker::open(std::unique_ptr<ByteSource> source) {
  for (std::string_view name = current_.path;; name = without_compression_suffix(name)) {
    auto bytes = std::make_unique<BufferedSource>(std::move(source));
    bytes->fill(first_read_size);
    const Container container = container_of(bytes->view(), name);
    plain_name_length_ = name.size();
    if (container == Container::none) return is_in_our_shard() ? std::move(bytes) : nullptr;
    if (++current_.layers > most_container_layers) throw NestedTooDeeply{};
    if (container == Container::archive) {
      const bool can_seek = current_.layers == 1 && file_->seekable_descriptor() >= 0;
      archives_.push_back({Archive::open(std::move(bytes), can_seek ? file_.get() : nullptr), current_});
      return nullptr;
    }
    source = container == Container::gzip ? gunzipped(std::move(bytes)) : Archive::decompress(std::move(bytes));
  }
}

std::string Unpacker::decoded_name(OpenArchive& open, const std::string& name) const {
  std::string text = name;
  if (!is_valid_utf8(name)) {
    remember_legacy_name(open.legacy_names, name);
    text = decoded(guess_encoding(open.legacy_names, selection_.hints_for_name(name)).encoding, name);
  }
  std::ranges::replace(text, '\\', '/');
  while (text.starts_with("./")) text.erase(0, 2);
  return text;
}

std::unique_ptr<BufferedSource> Unpacker::open_next_member() {
  using enum PassedOver::Kind;
  OpenArchive& open = archives_.back();
  current_ = open.origin;
  is_between_members_ = true;
  const std::optional<Archive::Member> found = open.archive->next_member();
  is_between_members_ = open.member_failed = false;
  if (!found) {
    archives_.pop_back();
    return nullptr;
  }
  if (!found->damage.empty()) throw DamagedContainer{found->damage};
  const std::string name = decoded_name(open, found->name);
  current_.path += '!' + name;
  current_.relative_path += '!' + name;
  // An archive that the user named stands for a folder that the user named, whose own name is not mirrored.
  const std::string_view archive = without_compression_suffix(open.origin.relative_name);
  const bool is_top = input_.is_named && archives_.size() == 1;
  current_.relative_name = is_top ? name : fmt::format("{}/{}", archive.substr(0, archive.rfind('.')), name);
  // libarchive gives no name at all for one that it cannot convert, and such a member may well be a record.
  if (found->is_link || (!name.empty() && (is_hidden_member(name) || !selection_.has_readable_name(name)))) {
    passed_over_.add(found->is_link ? member_link : member, current_.path);
  } else if (selection_.is_excluded(current_.path)) {
    passed_over_.add(excluded, current_.path);
  } else if (has_archive_name(name) || is_in_our_shard()) {
    return this->open(std::make_unique<BorrowedSource>(*open.archive));
  }
  return nullptr;
}

std::unique_ptr<BufferedSource> Unpacker::next_file() {
  std::unique_ptr<BufferedSource> bytes;
  if (!std::exchange(has_started_, true)) {
    file_ = std::make_unique<FileSource>(input_.path, input_.size());
    if (input_.slice) {
      current_.layers = 1;
      archives_.push_back({Archive::open(*input_.slice, *file_), current_, input_.slice->earlier_legacy_names});
    } else {
      bytes = open(std::make_unique<BorrowedSource>(*file_));
    }
  }
  while (!bytes && !archives_.empty()) bytes = open_next_member();
  return bytes;
}

bool Unpacker::recover() {
  // A zip goes on after a damaged member. An archive that cannot give its next one is over.
  bool is_repeat = false;
  if (!archives_.empty()) {
    is_repeat = is_between_members_ && archives_.back().member_failed;
    archives_.back().member_failed = true;
    if (is_between_members_) archives_.pop_back();
  }
  is_between_members_ = false;
  return !is_repeat && is_in_our_shard();
}

}  // namespace kifu
