#pragma once

#include <string>

#include "system/descriptor.hpp"
#include "system/interrupt.hpp"

namespace kifu {

/// Keeps other runs from replacing or moving a file, and holds Ctrl-C back meanwhile. What it locks is a file of its
/// own beside that one: SMB cannot replace a file that is open, and NFS locks only what is open for writing.
class NameLock {
 public:
  /// Waits a moment for another run. Throws `NotReplaced`.
  explicit NameLock(const std::string& path);
  NameLock(const NameLock&) = delete;
  NameLock& operator=(const NameLock&) = delete;
  ~NameLock();

 private:
  /// Returns the system's error number, or 0. `EWOULDBLOCK` stands for another run.
  int try_to_take();

  on_interrupt::Delay delay_;
  std::string path_;
  Descriptor file_;
};

}  // namespace kifu
