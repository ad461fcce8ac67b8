#pragma once

#include <string>

/// What to tidy up if the run is interrupted, before it dies of the signal as the shell expects.
namespace kifu::on_interrupt {

void erase_progress_line();
/// There is one such file at a time; an empty path is none.
void remove_file(const std::string& path);

}  // namespace kifu::on_interrupt
