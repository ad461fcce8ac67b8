#include "system/file_status.hpp"

#include "system/terminal.hpp"

namespace kifu {

bool are_same_file(const std::string& one, const std::string& other) {
  const FileStatus first = status_of(one);
  return first.exists() && first.identity == status_of(other).identity;
}

OutputSet::OutputSet() {
  for (const Stream which : {Stream::output, Stream::error}) {
    if (const FileStatus stream = status_of_descriptor(static_cast<int>(which)); stream.is_regular())
      streams_.insert(stream.identity);
  }
}

void OutputSet::add(const FileIdentity& identity) {
  const std::scoped_lock lock{mutex_};
  written_.insert(identity);
}

bool OutputSet::has_written(const FileIdentity& identity) const {
  const std::scoped_lock lock{mutex_};
  return written_.contains(identity);
}

}  // namespace kifu
