#include "run/pipeline/input_reader.hpp"

#include <memory>
#include <system_error>
#include <utility>

#include "base/display.hpp"

namespace kifu {
namespace {

constexpr Message<0> encrypted_container{
    rules::syntax, "this is encrypted and cannot be read; unpack the archive with its password first",
    "暗号化されているため読めません。先にパスワードを使って書庫を展開してください"};
constexpr Message<1> unknown_compression{
    rules::syntax, "this is compressed in a way that cannot be read: {}; unpack the archive with another program first",
    "対応していない方式で圧縮されています: {}。先に別のプログラムで書庫を展開してください"};

}  // namespace

bool InputReader::cut_next(RawGame& raw) {
  while (!games_ || !games_->next(raw)) {
    games_.reset();
    raw = {};
    std::unique_ptr<BufferedSource> bytes = files_.next_file();
    if (!bytes) return false;
    games_.emplace(std::move(bytes), files_.plain_name(),
                   CutOptions{options_.formats, options_.format, options_.settings.encoding});
  }
  return true;
}

bool InputReader::next_despite_damage(RawGame& raw) {
  for (;;) {
    try {
      return cut_next(raw);
    } catch (const EncryptedContainer&) {
      raw.problem = make_finding(encrypted_container, {});
    } catch (const UnknownCompression& method) {
      raw.problem = make_finding(unknown_compression, {}, escape_invalid_utf8(method.what()));
    } catch (const DamagedContainer& damage) {
      raw.problem = make_finding(msg::broken_container, {}, escape_invalid_utf8(damage.what()));
    } catch (const NestedTooDeeply&) {
      raw.problem = make_finding(msg::containers_too_deep, {}, most_container_layers);
    } catch (const std::bad_alloc&) {
      raw.problem = make_finding(msg::out_of_memory, {});
    } catch (const std::system_error& error) {
      raw.failure = error.code().message();
    }
    raw.bytes = {};
    games_.reset();
    if (files_.recover() || !raw.failure.empty()) return true;
  }
}

bool InputReader::next(RawGame& raw) {
  if (!input_.failure.empty()) {
    if (std::exchange(has_failed_, true)) return false;
    raw = {.failure = input_.failure};
  } else if (!next_despite_damage(raw)) {
    return false;
  }
  const Unpacker::Origin& origin = files_.origin();
  raw.path = origin.path;
  raw.public_start =
      input_.public_start == 0 ? 0 : escape_invalid_utf8(input_.path.substr(0, input_.public_start)).size();
  raw.relative_name = origin.relative_name;
  raw.file = input_.path;
  raw.file_version = input_.status.version;
  raw.is_packed = origin.layers > 0;
  raw.is_editable = !raw.is_packed && input_.size();
  // The last game may bring the file's replacement, which a share refuses while the file is open.
  if (raw.is_editable && raw.is_last) files_.close_file();
  return true;
}

}  // namespace kifu
