#pragma once

#include <string>

/// Giving a file another name. Over a network a call can fail and still have taken effect, so these look at what has
/// happened. They return the system's error number, or 0.
namespace kifu {

/// After a failure, the file that had the name may be gone.
int move_over(const std::string& from, const std::string& to);
/// Never replaces a file: `EEXIST` if the name is taken.
int move_to_free_name(const std::string& from, const std::string& to);

}  // namespace kifu
