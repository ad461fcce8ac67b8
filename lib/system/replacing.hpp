#pragma once

#include <string>

#include "base/language.hpp"
#include "system/file_status.hpp"

/// The steps of replacing a file that each system takes in its own way. `OutputFile` puts them in order.
namespace kifu {

/// These two return the system's error number, or 0.
int sync_to_disk(int descriptor);
/// `folder` has its closing slash, or is empty.
int sync_folder(const std::string& folder);

/// The mode of a copy that only its owner may use, and no more than the file.
unsigned private_mode_like(const std::string& path);
/// Returns what could not be passed on, or nothing.
Phrase copy_permissions(int from, int to);

bool is_read_only(const std::string& path);
/// Whether another program has locked the file itself, to write it.
bool is_locked_for_writing(int descriptor);
/// A network file system may answer `status_of` from memory.
FileStatus status_by_opening(const std::string& path);

unsigned process_number();
/// About a hundredth of a second.
void wait_a_moment();

}  // namespace kifu
