#include "batch/input_reader.hpp"

#include <system_error>

#include "batch/containers.hpp"
#include "batch/gzip.hpp"
#include "text/display.hpp"
#include "text/guess.hpp"

namespace kifu {
namespace {

/// The current member of an archive that stays open after it.
class MemberSource final : public ByteSource {
 public:
  explicit MemberSource(Archive& archive) : archive_{archive} {}
  std::size_t read(char* into, std::size_t size) override { return archive_.read(into, size); }

 private:
  Archive& archive_;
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

InputReader::InputReader(Input input, const BatchOptions& options, Charsets& charsets)
    : input_{std::move(input)},
      options_{options},
      charsets_{charsets},
      current_{escape_invalid_utf8(input_.path), std::string{input_.relative_path()}, relative_name_of(input_)} {}

InputReader::~InputReader() {
  // Each layer reads from the one before it.
  games_.reset();
  while (!archives_.empty()) archives_.pop_back();
}

/// Members are shared out one by one, unless the walk has already given us the whole file.
bool InputReader::is_ours() {
  const bool is_shared = has_archive_name(input_.path) || input_.path == "-";
  const bool ours = !is_shared || options_.filter.is_in_shard(current_.relative_path);
  has_skipped_ = has_skipped_ || !ours;
  return ours;
}

std::optional<Finding> InputReader::open(std::unique_ptr<ByteSource> source) {
  for (std::string_view name = current_.path;; name = without_compression_suffix(name)) {
    auto window = std::make_unique<Window>(std::move(source));
    window->fill(first_read_size);
    const Container container = container_of(window->view(), name);
    if (container == Container::none) {
      if (is_ours()) games_.emplace(std::move(window), current_.path, name, options_, charsets_);
      return std::nullopt;
    }
    if (++current_.depth > limits::container_depth)
      return make_finding(msg::containers_too_deep, {}, limits::container_depth);
    if (container == Container::archive) {
      const int descriptor = current_.depth == 1 ? file_->seekable_descriptor() : -1;
      archives_.push_back({Archive::open(std::move(window), descriptor), current_});
      return std::nullopt;
    }
    source = container == Container::gzip ? gunzipped(std::move(window)) : Archive::decompress(std::move(window));
  }
}

std::string InputReader::decoded_name(OpenArchive& open, const std::string& name) {
  std::string text = name;
  if (!is_valid_utf8(name)) {
    if (open.legacy_names.size() < 512) open.legacy_names += '\n' + name;
    const Format* format = format_of_extension(options_.formats, name);
    const EncodingHints hints{options_.judging.encoding, format != nullptr && format->game == GameKind::shogi};
    charsets_[guess_encoding(open.legacy_names, hints, charsets_).encoding].decode(name, text);
  }
  std::ranges::replace(text, '\\', '/');
  while (text.starts_with("./")) text.erase(0, 2);
  return text;
}

std::optional<Finding> InputReader::open_next_member() {
  OpenArchive& open = archives_.back();
  current_ = open.origin;
  is_between_members_ = true;
  std::string name;
  if (!open.archive->next_member(name)) {
    archives_.pop_back();
    return std::nullopt;
  }
  is_between_members_ = open.member_failed = false;
  name = decoded_name(open, name);
  // libarchive gives no name at all for one that it cannot convert, and such a member may well be a record.
  if (!name.empty() && (is_hidden_member(name) || !has_readable_name(options_.formats, name))) {
    ++passed_over_;
    return std::nullopt;
  }
  current_.path += '!' + name;
  current_.relative_path += '!' + name;
  // An archive that the user named stands for a folder that the user named, whose own name is not mirrored.
  const std::string_view archive = without_compression_suffix(open.origin.relative_name);
  const bool is_top = input_.is_named && archives_.size() == 1;
  current_.relative_name = is_top ? name : fmt::format("{}/{}", archive.substr(0, archive.rfind('.')), name);
  if (options_.filter.is_excluded(current_.path)) {
    has_skipped_ = true;
    return std::nullopt;
  }
  if (!has_archive_name(name) && !is_ours()) return std::nullopt;
  return this->open(std::make_unique<MemberSource>(*open.archive));
}

bool InputReader::advance(Piece& piece) {
  for (;;) {
    if (games_ && games_->next(piece)) {
      piece.relative_name = current_.relative_name;
      return true;
    }
    games_.reset();
    if (has_started_ && archives_.empty()) return false;
    piece = {};
    if (has_started_) {
      piece.problem = open_next_member();
    } else {
      has_started_ = true;
      piece.failure = input_.failure;
      if (piece.failure.empty()) {
        auto file = std::make_unique<FileSource>(input_.path, input_.size);
        file_ = file.get();
        piece.problem = open(std::move(file));
      }
    }
    if (!piece.failure.empty() || (piece.problem && is_ours())) {
      piece.path = current_.path;
      return true;
    }
  }
}

bool InputReader::next(Piece& piece) {
  if (!next_despite_damage(piece)) return false;
  piece.file = input_.path;
  piece.is_packed = current_.depth > 0;
  piece.is_editable = !piece.is_packed && input_.size;
  return true;
}

bool InputReader::next_despite_damage(Piece& piece) {
  for (;;) {
    try {
      return advance(piece);
    } catch (const DamagedContainer& damage) {
      piece.problem = make_finding(msg::broken_container, {}, escape_invalid_utf8(damage.what()));
    } catch (const std::bad_alloc&) {
      piece.problem = make_finding(msg::out_of_memory, {});
    } catch (const std::system_error& error) {
      piece.failure = error.code().message();
    }
    piece.path = current_.path;
    piece.bytes = {};
    games_.reset();
    // A zip goes on after a damaged member. An archive that cannot give its next one is over.
    bool is_repeat = false;
    if (!archives_.empty()) {
      is_repeat = is_between_members_ && archives_.back().member_failed;
      archives_.back().member_failed = true;
      if (is_between_members_) archives_.pop_back();
    }
    is_between_members_ = false;
    if (!piece.failure.empty() || (!is_repeat && is_ours())) return true;
  }
}

}  // namespace kifu
